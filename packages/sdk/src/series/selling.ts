import type { Operator } from '@banca/contracts/operator';
import type { Route } from '@banca/contracts/route';
import type { Period, Pool, Scope, TitleServer } from '../server.ts';
import type { StorageReader } from '../storage.ts';
import type { Types } from '../title.ts';
import type { Reconciled, Tally } from './reconciliation.ts';
import type { Prizes, PrizeTable } from './schemas.ts';

export type Totals = Pick<Reconciled, 'status' | 'ticketsSold'>;

/** What the host must know of a title's prizes to sell, show and count its series. */
export interface SeriesRules<Table extends PrizeTable = PrizeTable, Own extends Totals = Totals> {
  /** Goes into each ticket's id. */
  readonly titleNumber?: number;
  /** The service side of `seriesRoutes().series`. */
  readonly route: Route;
  /** The series' public figures. They come from the table alone, so they cannot tell what is left. */
  describe(table: Table, stakeCents: number): { tickets: number; rtp: number; prizes: Prizes };
  /** Further sums for each tally, from the title's own tables: an SQL join to `sales`, and a sum for each name. */
  readonly tallied?: { join: string; sums: Readonly<Record<string, string>> };
  reconcile(
    table: Table,
    stakeCents: number,
    tallies: readonly Tally[],
    interruptedAfter: number | null,
  ): Own;
  moneyOf(reconciliation: Own): { wageredCents: number; wonCents: number };
}

/** For a title that is always sold in series, from tables that operators publish. */
export interface PublishedSeriesRules<Table extends PrizeTable, Own extends Totals>
  extends SeriesRules<Table, Own> {
  readonly stakesCents: readonly number[];
  readonly firstTable: Table;
  /** The table for an operator who has published none. It should return the same object for the same settings. */
  fit(firstTable: Table, settings: Operator): Table;
}

export interface SeriesOnSale<Table> {
  seriesId: string;
  /** Only where several are on sale at the stake: all of them. They have the same table. */
  seriesIds?: string[];
  stakeCents: number;
  tableVersion: string;
  table: Table;
}

/** What the catalogue screen needs of a title whose operators publish prize tables. */
export interface PublishedTables<Table = PrizeTable> {
  /** The table that is sold with no setting. */
  readonly usual: Table;
  /** One for each stake. */
  onSale(this: void, pool: Pool): Promise<SeriesOnSale<Table>[]>;
  /** The table of each stake's next series. */
  next(this: void, reader: StorageReader, pool: Pool): Promise<{ stakeCents: number; table: Table }[]>;
  find(this: void, reader: StorageReader, version: string): Promise<Table | undefined>;
}

export interface PublishedSeries<T extends Types, Table> extends Omit<PublishedTables<Table>, 'usual'> {
  /** For the title's server to return. */
  readonly hooks: Required<Pick<TitleServer<T>, 'tableOnSale' | 'draw' | 'evidence' | 'interrupt'>>;
  /** Any series, open or closed. Throws SERIES_NOT_FOUND. */
  named(seriesId: string): Promise<SeriesOnSale<Table>>;
  /** The table of the operator's next series at these stakes. A series that has sold nothing is replaced at once. */
  publish(scope: Scope<T>, table: Table, stakesCents: readonly number[]): Promise<void>;
  /** Every table that is on sale or waits to be, for any operator. */
  tablesInUse(): Promise<Table[]>;
  tablesSold(pool: Pool, period: Period): Promise<Table[]>;
}
