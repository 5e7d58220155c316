/* `banca/sdk/server`: for a title with routes, tables or settings of its own. */

import type { MathsReview, Withdrawal } from '@banca/contracts/maths';
import type { Publication } from '@banca/contracts/operations';
import type { Theory } from '@banca/contracts/report';
import type { Action } from '@banca/contracts/round';
import type { Parsed, Route } from '@banca/contracts/route';
import type { Description, MathsVersion } from './definition.ts';
import type { Words } from './fair.ts';
import type { PrizeTable } from './series/schemas.ts';
import type { PublishedSeries, PublishedSeriesRules, Totals } from './series/selling.ts';
import type { PublishedTables } from './series/selling.ts';
import type { Change, Storage, StorageReader, StorageWriter } from './storage.ts';
import type { Basis, Types } from './title.ts';

export type { Theory };
export type * from './series/selling.ts';
export * from './storage.ts';

/** One operator's players in one currency. What players share, such as a series, they share within a pool alone. */
export interface Pool {
  /** Opaque, and empty for the default operator in BRL. */
  id: string;
  operator: string;
}

/** Every amount that a title's server is given or returns is the title's own; the host applies a currency's scale. */
export interface RoundFacts<T extends Types> {
  roundId: string;
  pool: Pool;
  bet: T['Bet'];
  createdAt: string;
}

/** Where a bet would buy its ticket. The stake and the maths are as the bet names them, and not yet checked. */
export interface SeenShelf {
  pool: Pool;
  stakeCents: number;
  mathVersion: string;
}

/** A paid action. */
export interface Purchase {
  debitId: string;
  amountCents: number;
  action: Action;
  at: string;
}

export interface FinishedRound<T extends Types> extends RoundFacts<T> {
  state: T['State'];
  purchases: readonly Purchase[];
}

export interface Period {
  startsAt: string;
  endsAt: string;
}

/** What a route may do on behalf of its caller. */
export interface Scope<T extends Types> {
  pool: Pool;
  /** Its entries in the operator log name the caller. */
  storage: Storage;
  /** A version for each variant on sale. */
  mathsInPlay(): Promise<readonly [MathsVersion<T>, ...MathsVersion<T>[]]>;
  /** Checks the file with the title's study and, unless it is a dry run, puts it in play. Throws MathsError. */
  publishMaths(file: unknown, dryRun: boolean): Promise<Publication>;
  /** For a title's own way of publishing: what this file would replace. It refuses what the operator may not sell. */
  reviewMaths(file: unknown, stakesCents?: readonly number[]): Promise<MathsReview>;
  withdrawMaths(variant: string): Promise<Withdrawal>;
  /** What the player's next bet under this version could build on. */
  basisOf(playerId: string, version: MathsVersion<T>): Promise<Basis<T['Memory']> | null>;
}

export interface Call<R extends Route, T extends Types> extends Scope<T> {
  params: Parsed<R, 'params'>;
  query: Parsed<R, 'query'>;
  body: Parsed<R, 'body'>;
  /** For a reply about another pool than the caller's: its amounts are shown in that pool's currency. */
  answerFor(this: void, poolId: string): void;
}

export interface Settings {
  /** Play money and small series. */
  readonly isSandbox: boolean;
  /** One of the title's own settings: for the title `dice`, `LIMIT` is BANCA_DICE_LIMIT. */
  setting(suffix: string): string | undefined;
  readJsonFile(path: string): Promise<unknown>;
}

/** What Banca lends a title's server. */
export interface Host<T extends Types> extends Settings {
  readonly storage: Storage;
  readonly log: Record<'info' | 'warn' | 'error', (fields: object, message: string) => void>;
  /** The time, as ISO text in UTC. */
  now(): string;
  /** Serves the `service` side of one of `api.routes`. The handler refuses by throwing Refused. */
  route<R extends Route>(route: R, handle: (call: Call<R, T>) => Promise<Parsed<R, 'reply'>>): void;
  /** Runs the work again and again, with a pause between runs, on every replica. */
  every(name: string, pauseMs: number, work: () => Promise<void>): void;
  gauge(name: string, help: string, read: () => Promise<number>): void;
  /** For a title that declares `isAlwaysSeries`: opens its first series, and serves its `seriesRoutes`. */
  sellSeries<Table extends PrizeTable, Own extends Totals>(
    rules: PublishedSeriesRules<Table, Own>,
  ): Promise<PublishedSeries<T, Table>>;
}

/** Where a title departs from what every title gets. */
export interface TitleServer<T extends Types> {
  /** Files to start with in place of the declared ones, which the server has checked. */
  maths?: readonly unknown[];
  /** In place of the rules' own, to reuse what checking a file has worked out. */
  readMaths?(this: void, file: unknown): T['Maths'];
  /** In place of the declaration's, for a description that needs storage. */
  describe?(
    this: void,
    inPlay: readonly [MathsVersion<T>, ...MathsVersion<T>[]],
    pool: Pool,
    /** For a replay: the series that the round was sold from. */
    seriesId?: string,
  ): Promise<Description>;
  /** For a title whose operators publish prize tables, and not maths files. */
  tables?: PublishedTables;
  /** For the daily report, where the study's figures for the maths file are not those of play. */
  theory?(version: MathsVersion<T>, period: Period, pool: Pool): Theory | Promise<Theory>;
  /** In place of `publishMaths`, for `POST /v1/games/{game}/maths`. */
  publish?(file: unknown, dryRun: boolean, scope: Scope<T>): Promise<Publication>;
  /** The version of the prize table on sale there, if any. A bet that names another gets STALE_MATHS. */
  tableOnSale?(this: void, reader: StorageReader, shelf: SeenShelf): Promise<string | undefined>;
  /** One draw for each newly rolled round, in order, stored with the roll. `words` is a copy of the round's own stream. */
  draw?(
    this: void,
    writer: StorageWriter,
    rounds: readonly (RoundFacts<T> & { words: Words })[],
  ): Promise<T['Draw'][]>;
  /** The changes are stored with the rounds' results. */
  finished?(this: void, rounds: readonly FinishedRound<T>[]): Change[];
  /** After a restore from backup: closes whatever `draw` was drawing from, and returns how many it closed. */
  interrupt?: () => Promise<number>;
  /** The number that a paid action marked. With this, each purchase is posted at once, by `zball.debited`. */
  markedNumber?(this: void, purchase: Purchase): number;
  /** Proof of a round's draw, for its verification record. */
  evidence?(this: void, round: RoundFacts<T> & { draw: T['Draw'] }): Promise<unknown>;
}

/** The default export of a title's server module. It runs once in each replica, after the migrations. */
export type CreateServer<T extends Types> = {
  // A method's parameters are compared loosely, which lets titles of different types share a list.
  create(host: Host<T>): TitleServer<T> | Promise<TitleServer<T>>;
}['create'];
