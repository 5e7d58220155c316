import { accountOf } from '@banca/contracts/account-id';
import { type Refusal, refuse } from '@banca/contracts/codes';
import type { Theory } from '@banca/contracts/report';
import type { Description, MathsVersion } from '@banca/sdk/definition';
import { figuresOfTable, meanOver, type PlannedTable } from '@banca/sdk/series/planned';
import { demoSeriesId } from '@banca/sdk/series/stock';
import { TicketMaths, type Tickets } from '@banca/sdk/series/tickets';
import type { Host, Period, Pool } from '@banca/sdk/server';
import { MathsError, type Types } from '@banca/sdk/title';
import type { Transaction } from '../../db/database.ts';
import type { InPlay } from '../betting.ts';
import type { Hooks } from '../hooks.ts';
import type { Served } from '../maths-store.ts';
import { poolOf } from '../pools.ts';
import { readerOf, writerOf } from '../storage.ts';
import { unspokenTickets } from './earlier.ts';
import { type Describe, describeSeries, type Offered } from './planned-description.ts';
import { PlannedSeller } from './planned-seller.ts';
import { tablesSold } from './report.ts';
import { series } from './schema.ts';
import { offerSeries, sellTickets, tableOnShelf } from './selling.ts';
import { runSeries, type SeriesHooks } from './serving.ts';
import { prepared } from './not-prepared.ts';
import { type TicketVersion, TicketVersions } from './ticket-versions.ts';

const UPKEEP_PAUSE_MS = 1000;

type Version = MathsVersion<Types>;

/** A stake, and the maths that its series is sold under. */
interface Stocked {
  maths: TicketVersion;
  stakeCents: number;
}

/** Whether an earlier series takes the bets for a variant at a stake. A variant with one price has one series at a time. */
function standsIn(earlier: Stocked, latest: TicketVersion, stakeCents: number): boolean {
  return (
    earlier.maths.variant === latest.variant &&
    (earlier.stakeCents === stakeCents || latest.stakesCents.length === 1)
  );
}

/** Sells a game of chance as tickets, for each operator whose `draw` is `series`. */
export class PlannedSeries {
  readonly hooks: SeriesHooks;
  private readonly served: Served<Types>;
  private readonly host: Host<Types>;
  private readonly tickets: Tickets;
  private readonly versions: TicketVersions;
  private readonly seller: PlannedSeller;

  constructor(served: Served<Types>, host: Host<Types>, tickets: Tickets) {
    this.served = served;
    this.host = host;
    this.tickets = tickets;
    this.versions = new TicketVersions(served, tickets);
    this.seller = new PlannedSeller(served, this.versions);
    this.hooks = runSeries(host, this.seller);
    host.every('upkeep of planned series', UPKEEP_PAUSE_MS, async () => {
      for (const { id: operator, draw, currencies } of served.operators.all())
        for (const { code: currency } of draw === 'series' ? currencies : [])
          await prepared(() => this.seller.retireUnsold(poolOf({ operator, currency })));
    });
  }

  ordinaryOf(version: string): string {
    return this.versions.ordinaryOf(version);
  }

  /** The maths for a pool's bets in this batch. It may throw NotPrepared. */
  async inPlay(tx: Transaction, pool: Pool): Promise<InPlay<Types>> {
    const latest = await this.seller.latest(tx, pool.operator);
    const earlier: (Stocked & { unspoken: number })[] = [];
    for (const shelf of await this.seller.sellingOut(tx, pool, latest))
      earlier.push({
        maths: this.versions.get(shelf.mathVersion),
        stakeCents: shelf.stakeCents,
        unspoken: await unspokenTickets(tx, shelf),
      });
    return {
      get: (variant, stakeCents): Version | Refusal | undefined => {
        const maths = latest.find((each) => each.variant === variant);
        if (!maths) return undefined;
        const selling = earlier.find((each) => each.unspoken > 0 && standsIn(each, maths, stakeCents));
        if (selling) {
          selling.unspoken--;
          return selling.maths;
        }
        const table = maths.tableOf(this.seller.sizeFor(pool.operator));
        return table instanceof MathsError ? refuse('GAME_DISABLED', `seriesSize: ${table.message}`) : maths;
      },
    };
  }

  /** Called after `inPlay`, so a version that is not in hand is not on sale. */
  readonly tableOnSale: Hooks<Types>['tableOnSale'] = async (tx, shelf) => {
    if (this.versions.ordinaryOf(shelf.mathVersion) === shelf.mathVersion) return undefined;
    const isSold = this.versions.get(shelf.mathVersion).stakesCents.includes(shelf.stakeCents);
    return isSold ? tableOnShelf(readerOf(tx), this.seller, shelf, this.host.now()) : undefined;
  };

  /** A round is a ticket if its bet was accepted as one, whatever its operator has chosen since. */
  readonly draw: Hooks<Types>['draw'] = async (tx, rolled) => {
    const buying = rolled.filter(
      ({ row }) => this.served.catalogue.get(row.mathVersion).maths instanceof TicketMaths,
    );
    if (buying.length === 0) return [];
    const buyers = buying.map(({ row, words }) => ({
      roundId: row.id,
      pool: poolOf(accountOf(row.playerId)),
      stakeCents: row.bet.stakeCents / (row.scale ?? 1),
      mathVersion: row.mathVersion ?? '',
      words,
    }));
    for (const operator of new Set(buyers.map(({ pool }) => pool.operator)))
      await this.seller.latest(tx, operator);
    const draws = await sellTickets(writerOf(tx), this.seller, this.host.now(), buyers);
    const byRound = new Map(buyers.map(({ roundId }, index) => [roundId, draws[index]]));
    return rolled.map(({ row }) => byRound.get(row.id) ?? null);
  };

  /** The maths that each variant and stake is sold under now. It may throw NotPrepared. */
  private async shelvesOf(pool: Pool): Promise<{ latest: TicketVersion[]; shelves: Stocked[] }> {
    const { seller, versions } = this;
    await seller.retireUnsold(pool);
    const { latest, earlier } = await this.served.context.db.read(async (reader) => {
      const all = await seller.latest(reader, pool.operator);
      const selling = await seller.sellingOut(reader, pool, all);
      return {
        latest: all,
        earlier: selling.map(({ stakeCents, mathVersion }) => ({
          stakeCents,
          maths: versions.get(mathVersion),
        })),
      };
    });
    const shelves = new Set<Stocked>();
    for (const maths of latest) {
      const own = earlier.filter((each) => each.maths.variant === maths.variant);
      const canOpen = !(maths.tableOf(seller.sizeFor(pool.operator)) instanceof MathsError);
      for (const stakeCents of new Set([...maths.stakesCents, ...own.map((each) => each.stakeCents)])) {
        const selling = own.find((each) => standsIn(each, maths, stakeCents));
        if (selling || canOpen) shelves.add(selling ?? { stakeCents, maths });
      }
    }
    return { latest, shelves: [...shelves] };
  }

  /** The ordinary versions behind the series on sale. */
  async versionsOnSale(pool: Pool): Promise<Version[]> {
    const { shelves } = await prepared(() => this.shelvesOf(pool));
    return shelves.map(({ maths }) => maths.ordinary);
  }

  /** The ordinary version that a bet would be played under, which may be an earlier one. */
  async versionFor(pool: Pool, variant: string, stakeCents: number): Promise<Version | undefined> {
    const { shelves } = await prepared(() => this.shelvesOf(pool));
    const own = shelves.filter(({ maths }) => maths.variant === variant);
    return (own.find((each) => each.stakeCents === stakeCents) ?? own[0])?.maths.ordinary;
  }

  /** What is on sale to a pool now. */
  describe(describe: Describe, pool: Pool): Promise<Description> {
    const { seller, host } = this;
    return prepared(async () => {
      const { latest, shelves } = await this.shelvesOf(pool);
      const onSale = await offerSeries(
        host.storage,
        seller,
        shelves.map(({ stakeCents, maths }) => ({ pool, stakeCents, mathVersion: maths.version })),
        host.now(),
      );
      const offered = onSale.map((each) => this.offered({ ...each, table: each.table as PlannedTable }));
      return describeSeries(this.tickets, describe, latest, offered);
    });
  }

  /** For a replay: one version, with the series that the round was sold from. */
  async describePast(describe: Describe, pool: Pool, version: string, seriesId = ''): Promise<Description> {
    const { seller } = this;
    const maths = await this.versions.prepare(version);
    const offered = await this.host.storage.read(async (reader) => {
      const [found] = await reader.find(series, 'id', [seriesId]);
      if (found?.mathVersion === version) {
        const { stakeCents, tableVersion } = found;
        return [
          {
            seriesId,
            stakeCents,
            tableVersion,
            table: (await seller.tables.get(reader, tableVersion)) as PlannedTable,
          },
        ];
      }
      // A demo's series is not stored.
      const table = await seller.nextTable(reader, { pool, stakeCents: 0, mathVersion: version });
      const tableVersion = seller.tables.versionOf(table);
      return maths.stakesCents.map((stakeCents) => ({
        seriesId: demoSeriesId(stakeCents),
        stakeCents,
        tableVersion,
        table,
      }));
    });
    return describeSeries(
      this.tickets,
      describe,
      [maths],
      offered.map((each) => this.offered(each)),
    );
  }

  /** Spans the tables that were on sale under a version. Null if none was. */
  async theory(version: string, period: Period, pool: Pool): Promise<Theory | null> {
    const tables = (await this.host.storage.read((reader) =>
      tablesSold(reader, this.seller, pool, period, version),
    )) as PlannedTable[];
    if (tables.length === 0) return null;
    const rtps = tables.map((table) => figuresOfTable(table).rtp);
    const variances = tables.map((table, index) =>
      meanOver(table, ({ multiple }) => (multiple - (rtps[index] ?? 0)) ** 2),
    );
    return {
      rtp: { low: Math.min(...rtps), high: Math.max(...rtps) },
      standardDeviation: Math.sqrt(Math.max(...variances)),
    };
  }

  /** Throws MathsError for maths that the operator could not sell. */
  async checkSellable(ordinary: Version, seriesSize: number): Promise<void> {
    const table = (await this.versions.make(ordinary)).tableOf(seriesSize);
    if (table instanceof MathsError) throw new MathsError(`this operator sells series, and ${table.message}`);
  }

  private offered(onSale: Omit<Offered, 'maths'>): Offered {
    return { ...onSale, maths: this.versions.get(onSale.table.mathVersion) };
  }
}
