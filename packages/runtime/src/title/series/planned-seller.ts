import { DEFAULT_SETTINGS } from '@banca/contracts/operator';
import type { PlannedTable } from '@banca/sdk/series/planned';
import { MAX_SERIES_SIZE } from '@banca/sdk/series/schemas';
import type { Pool } from '@banca/sdk/server';
import { MathsError, type Types } from '@banca/sdk/title';
import type { Reader } from '../../db/database.ts';
import type { Served } from '../maths-store.ts';
import { scopeOfPool } from '../pools.ts';
import { writerOf } from '../storage.ts';
import { closeUnsold } from './closing.ts';
import { type EarlierSeries, earlierSeries } from './earlier.ts';
import { FRESH_MS, Lanes } from './open-series.ts';
import { PLANNED_RULES } from './planned-rules.ts';
import { type Seller, type Shelf, stockIdOf } from './stock.ts';
import { Tables } from './tables.ts';
import type { TicketVersion, TicketVersions } from './ticket-versions.ts';

/** Which versions an operator sells, and the tables that their series open from. */
export class PlannedSeller implements Seller {
  readonly rules = PLANNED_RULES;
  readonly tables = new Tables();
  readonly lanes: Lanes;
  private readonly served: Served<Types>;
  private readonly versions: TicketVersions;
  private readonly latestOf = new Map<string, string[]>();
  private readonly earlierOf = new Map<string, { key: string; readAt: number; series: EarlierSeries[] }>();

  constructor(served: Served<Types>, versions: TicketVersions) {
    this.served = served;
    this.versions = versions;
    this.lanes = new Lanes(served.operators);
  }

  sizeFor(operator: string): number {
    return (this.served.operators.settingsOf(operator) ?? DEFAULT_SETTINGS).seriesSize;
  }

  /** A bet is refused at a size that cannot be planned, but a round that was accepted before must get a ticket. */
  async nextTable(_reader: unknown, { pool, mathVersion = '' }: Shelf): Promise<PlannedTable> {
    const maths = this.versions.get(mathVersion);
    for (const size of [this.sizeFor(pool.operator), DEFAULT_SETTINGS.seriesSize, MAX_SERIES_SIZE]) {
      const table = maths.tableOf(size);
      if (!(table instanceof MathsError)) return table;
    }
    throw new Error(`no series can be planned for ${mathVersion}`);
  }

  async goesOn(_reader: unknown, { pool, mathVersion = '' }: Shelf): Promise<boolean> {
    return this.latestOf.get(pool.operator)?.includes(mathVersion) ?? false;
  }

  /** The operator's latest maths, one version for each variant. */
  async latest(reader: Reader, operator: string): Promise<TicketVersion[]> {
    const ordinary = await this.served.catalogue.current(reader, operator);
    const latest = [...ordinary.values()].map(({ version }) => this.versions.get(version));
    this.latestOf.set(
      operator,
      latest.map(({ version }) => version),
    );
    return latest;
  }

  /** The stakes and earlier maths whose series have sold, and so must sell out. Oldest first. */
  async sellingOut(
    reader: Reader,
    pool: Pool,
    latest: readonly TicketVersion[],
  ): Promise<Required<Omit<Shelf, 'lane'>>[]> {
    const shelves = (await this.earlier(reader, pool, latest))
      .filter(({ sold }) => sold > 0)
      .map(({ stakeCents, mathVersion }) => ({ pool, stakeCents, mathVersion }));
    return [...new Map(shelves.map((shelf) => [stockIdOf(shelf), shelf])).values()];
  }

  /** A demo has none. */
  private async earlier(
    reader: Reader,
    pool: Pool,
    latest: readonly TicketVersion[],
    isExact = false,
  ): Promise<EarlierSeries[]> {
    if (scopeOfPool(pool.id).demo) return [];
    const names = latest.map(({ version }) => version);
    const [key, readAt] = [names.join(), Date.parse(this.served.context.now())];
    const known = this.earlierOf.get(pool.id);
    if (!isExact && known?.key === key && Math.abs(readAt - known.readAt) < FRESH_MS) return known.series;
    const series = await earlierSeries(reader, pool, names);
    this.earlierOf.set(pool.id, { key, readAt, series });
    return series;
  }

  /** Closes each series that has sold nothing and whose maths have been replaced or withdrawn. */
  async retireUnsold(pool: Pool): Promise<void> {
    const { context, catalogue } = this.served;
    const unsold = async (reader: Reader): Promise<Shelf[]> =>
      (await this.earlier(reader, pool, await this.latest(reader, pool.operator), true))
        .filter(({ sold }) => sold === 0)
        .map(({ stakeCents, mathVersion, lane }) => ({ pool, stakeCents, mathVersion, lane }));
    if ((await context.db.read(unsold)).length === 0) return;
    // It may be this replica that is behind.
    catalogue.forget();
    await context.db.transact([], async (tx) =>
      closeUnsold(writerOf(tx), this, await unsold(tx), context.now()),
    );
  }
}
