import { setImmediate } from 'node:timers/promises';
import type { MathsVersion } from '@banca/sdk/definition';
import type { Chance } from '@banca/sdk/series/plan';
import { type PlannedTable, planTickets } from '@banca/sdk/series/planned';
import { makeTicketFile, TicketMaths, type Tickets } from '@banca/sdk/series/tickets';
import { MathsError, type Types } from '@banca/sdk/title';
import { rowsWhere, saveRows } from '../../db/batch.ts';
import { studied } from '../figures.ts';
import type { Served } from '../maths-store.ts';
import { NotPrepared } from './not-prepared.ts';
import { ticketMaths } from './schema.ts';

type Version = MathsVersion<Types>;

/** A version that is sold as tickets, with the ordinary one that it was made from. */
export interface TicketVersion extends Version {
  ordinary: Version;
  stakesCents: readonly number[];
  /** The table for a series of this size, or why there can be none. */
  tableOf(size: number): PlannedTable | MathsError;
}

/** The versions that sell a title's maths as tickets. Each is made once in a deployment, and stored. */
export class TicketVersions {
  private readonly served: Served<Types>;
  private readonly tickets: Tickets;
  private readonly ready = new Map<string, TicketVersion>();
  private readonly preparing = new Map<string, Promise<TicketVersion>>();

  constructor(served: Served<Types>, tickets: Tickets) {
    this.served = served;
    this.tickets = tickets;
  }

  /** Takes the name of either version. For use inside a transaction. */
  get(version: string): TicketVersion {
    const found = this.ready.get(version);
    if (found) return found;
    throw Object.assign(new NotPrepared(), { prepare: () => this.prepare(version) });
  }

  /** The name of the ordinary version, for a version that is in hand. */
  ordinaryOf(version: string): string {
    return this.ready.get(version)?.ordinary.version ?? version;
  }

  prepare(version: string): Promise<TicketVersion> {
    const started =
      this.preparing.get(version) ??
      this.load(version).catch((error: unknown) => {
        this.preparing.delete(version);
        throw error;
      });
    this.preparing.set(version, started);
    return started;
  }

  /** Stores nothing, so it serves a dry run too. */
  async make(ordinary: Version): Promise<TicketVersion> {
    const known = this.ready.get(ordinary.version);
    if (known) return known;
    const steps = makeTicketFile(this.served.title.rules, ordinary.file);
    let step = steps.next();
    for (; !step.done; step = steps.next()) await setImmediate();
    return this.planned(this.served.catalogue.read(step.value), ordinary);
  }

  private async stored(version: string): Promise<Version> {
    const { context, catalogue } = this.served;
    await context.db.read((reader) => catalogue.fetch(reader, [version]));
    return catalogue.get(version);
  }

  private async load(name: string): Promise<TicketVersion> {
    const named = await this.stored(name);
    const loaded =
      named.maths instanceof TicketMaths
        ? await this.planned(named, await this.stored(named.maths.ordinaryVersion))
        : await this.loadFor(named);
    this.ready.set(name, loaded).set(loaded.version, loaded);
    return loaded;
  }

  private async loadFor(ordinary: Version): Promise<TicketVersion> {
    const { context, catalogue } = this.served;
    const id = `${ordinary.version} ${this.tickets.builder}`;
    const { rows } = await context.db.read((reader) =>
      reader.load({ rows: rowsWhere(ticketMaths, ticketMaths.id, [id]) }),
    );
    if (rows[0]) return this.planned(await this.stored(rows[0].version), ordinary);
    const made = await this.make(ordinary);
    await context.db.transact([], async (tx) => {
      await catalogue.store(tx, [made]);
      await tx.write([saveRows(ticketMaths, [{ id, version: made.version }])]);
    });
    return made;
  }

  private async planned(own: Version, ordinary: Version): Promise<TicketVersion> {
    await studied(this.served.title.study, ordinary.file);
    const chances: Chance<object>[] = this.tickets.chances(
      ordinary.maths,
      (own.maths as TicketMaths).library,
    );
    const tables = new Map<number, PlannedTable | MathsError>();
    function plan(size: number): PlannedTable | MathsError {
      try {
        return planTickets(own, chances, size).table;
      } catch (error) {
        if (error instanceof MathsError) return error;
        throw error;
      }
    }
    return {
      ...own,
      ordinary,
      stakesCents: this.tickets.stakesOf(ordinary.maths),
      tableOf(size) {
        const table = tables.get(size) ?? plan(size);
        tables.set(size, table);
        return table;
      },
    };
  }
}
