import { DEFAULT_SCOPE, scopePrefix } from '@banca/contracts/account-id';
import type { Operator } from '@banca/contracts/operator';
import type { Refusal } from '@banca/contracts/codes';
import type { Controls, Period } from '@banca/contracts/controls';
import type { AnyBet } from '@banca/contracts/round';
import { instant, int8 } from '@banca/runtime/db/columns';
import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, json, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { foldedSql, hasPrefixSql } from './near-ids.ts';
import type { RunningTotals } from './spending.ts';

export const accounts = pgTable(
  'accounts',
  {
    playerId: text('player_id').primaryKey(),
    /** The sum of the player's entries. Less the player's reservations, it is what can be spent. */
    postedCents: int8('posted_cents').notNull(),
    /** The time of the latest entry, which later ones never precede, whatever the replicas' clocks say. */
    postedAt: instant('posted_at').notNull(),
    controls: json('controls').$type<Controls>(),
    spending: json('spending').$type<RunningTotals>(),
  },
  (table) => [
    check('accounts_not_negative', sql`${table.postedCents} >= 0`),
    index('accounts_by_near_id').on(sql.raw(hasPrefixSql('player_id')), sql.raw(foldedSql('player_id'))),
  ],
);
export type Account = typeof accounts.$inferSelect;

/**
 * Kept only under a playing-time limit or a minimum time for a round. A row spans a player's currencies, whose
 * accounts lock apart: of two debits at the same moment one may be kept, which leaves the time the same.
 */
export const playClocks = pgTable('play_clocks', {
  playerId: text('player_id').primaryKey(),
  debitAt: instant('debit_at').notNull(),
  betAt: instant('bet_at'),
  /** Up to `debitAt`, in the periods of that instant. */
  playedMs: json('played_ms').$type<Record<Period, number>>().notNull(),
});
export type PlayClock = typeof playClocks.$inferSelect;

/** The last two mirror what an operator's own wallet has confirmed. */
export type PostingKind =
  'deposit' | 'withdrawal' | 'stake' | 'purchase' | 'win' | 'free_win' | 'wallet_debit' | 'wallet_credit';

/**
 * Append-only. A row is one posting with both its entries: the player's, and the opposite one of the house
 * or the cashier. Neither of those keeps a running balance, which every bet would have to lock.
 */
export const ledger = pgTable(
  'ledger',
  {
    /** The round, debit or transfer that the posting is for, so that none can be posted twice. */
    ref: uuid('ref').notNull(),
    kind: text('kind').$type<PostingKind>().notNull(),
    seq: int8('seq').generatedAlwaysAsIdentity(),
    at: instant('at').notNull(),
    roundId: uuid('round_id'),
    playerId: text('player_id').notNull(),
    playerCents: int8('player_cents').notNull(),
    counterAccount: text('counter_account').$type<'house' | 'cashier'>().notNull(),
    counterCents: int8('counter_cents').notNull(),
    /** The player's posted balance after this row. */
    postedCents: int8('posted_cents').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.ref, table.kind] }),
    index('ledger_by_player').on(table.playerId, table.at, table.seq),
    index('ledger_transfers_by_time').on(table.at).where(sql`kind in ('deposit', 'withdrawal')`),
    check(
      'ledger_balanced',
      sql`${table.playerCents} + ${table.counterCents} = 0 and ${table.playerCents} <> 0`,
    ),
  ],
);
export type Posting = typeof ledger.$inferInsert;

/** Money set aside for an open round. A stake's id is its round's; a purchase's is its debit's. */
export const reservations = pgTable(
  'holds',
  {
    id: uuid('id').primaryKey(),
    roundId: uuid('round_id').notNull(),
    playerId: text('player_id').notNull(),
    game: text('game').notNull(),
    amountCents: int8('amount_cents').notNull(),
    since: instant('since').notNull(),
    /** On a stake: the most that its title said, before the roll, that the round could win. */
    maxWinCents: int8('max_win_cents'),
    /** On a free round's stake, whose amount is zero. */
    grantId: uuid('grant_id'),
  },
  (table) => [index('holds_by_player').on(table.playerId)],
);
export type Reservation = typeof reservations.$inferInsert;

/** Append-only: one row for each round that is paid. */
export const settlements = pgTable(
  'settlements',
  {
    roundId: uuid('round_id').primaryKey(),
    playerId: text('player_id').notNull(),
    game: text('game').notNull(),
    mathVersion: text('math_version').notNull(),
    stakeCents: int8('stake_cents').notNull(),
    wageredCents: int8('wagered_cents').notNull(),
    winCents: int8('win_cents').notNull(),
    balanceCents: int8('balance_cents').notNull(),
    settledAt: instant('settled_at').notNull(),
    grantId: uuid('grant_id'),
    /** The bet's Idempotency-Key, if its title sent it. */
    requestId: text('request_id'),
  },
  (table) => [index('settlements_by_time').on(table.settledAt)],
);
export type SettlementRow = typeof settlements.$inferSelect;

/** Settled rounds that were open as a quarter of an hour turned: what the daily report needs of a past midnight. */
export const carriedRounds = pgTable(
  'carried_rounds',
  {
    roundId: uuid('round_id').primaryKey(),
    playerId: text('player_id').notNull(),
    game: text('game').notNull(),
    reservedCents: int8('held_cents').notNull(),
    since: instant('since').notNull(),
    settledAt: instant('settled_at').notNull(),
  },
  (table) => [index('carried_rounds_by_time').on(table.settledAt)],
);
export type CarriedRound = typeof carriedRounds.$inferSelect;

/** Reservations that were refused, so that a retry after a deposit is refused too. */
export const refusals = pgTable('refusals', {
  id: uuid('id').primaryKey(),
  refusal: json('refusal').$type<Refusal>().notNull(),
  /** A demo's alone, so that the purge finds it. */
  playerId: text('player_id'),
});
export type RefusalRow = typeof refusals.$inferInsert;

/** Free rounds. A row changes only under its account's lock. */
export const grants = pgTable(
  'grants',
  {
    id: uuid('id').primaryKey(),
    playerId: text('player_id').notNull(),
    game: text('game').notNull(),
    bet: json('bet').$type<AnyBet>().notNull(),
    count: integer('count').notNull(),
    /** Rounds that are open or settled. */
    played: integer('played').notNull(),
    winCents: int8('win_cents').notNull(),
    createdAt: instant('created_at').notNull(),
    expiresAt: instant('expires_at').notNull(),
    cancelledAt: instant('cancelled_at'),
  },
  (table) => [
    index('grants_by_player').on(table.playerId, table.createdAt, table.id),
    check('grants_not_overspent', sql`${table.played} between 0 and ${table.count}`),
  ],
);
export type GrantRow = typeof grants.$inferSelect;

/** Each account of play money, until every service has purged it. */
export const demos = pgTable(
  'demos',
  {
    playerId: text('player_id').primaryKey(),
    operator: text('operator').notNull(),
    openedAt: instant('opened_at').notNull(),
    /** Some services may have forgotten it already, so the audit leaves it out. */
    isPurging: boolean('is_purging').notNull(),
  },
  (table) => [index('demos_by_time').on(table.openedAt)],
);

/** Each deposit or withdrawal that was asked for, with its answer. */
export const transfers = pgTable('transfers', {
  id: uuid('id').primaryKey(),
  playerId: text('player_id').notNull(),
  kind: text('kind').$type<'deposit' | 'withdrawal'>().notNull(),
  amountCents: int8('amount_cents').notNull(),
  balanceCents: int8('balance_cents').notNull(),
  refusal: json('refusal').$type<Refusal>(),
  /** The Idempotency-Key. Version 1.0 kept none. */
  requestId: text('request_id'),
  /** The whole balance was asked for, so the amount is what there was, and may be zero. */
  isAll: boolean('is_all'),
});
export type TransferRow = typeof transfers.$inferSelect;

/** The scope is a title's id or `*` for all play, after the operator's prefix. */
export const switches = pgTable('switches', {
  scope: text('scope').primaryKey(),
  enabled: boolean('enabled').notNull(),
});
export const ALL_PLAY = '*';

export function switchScope(operator: string, target: string): string {
  return scopePrefix({ ...DEFAULT_SCOPE, operator }) + target;
}

/** `default` has a row only once it is changed. */
export const operators = pgTable('operators', {
  id: text('id').primaryKey(),
  /** With no secret. */
  settings: json('settings').$type<Partial<Operator>>().notNull(),
  /** Rises with each change, so that the sum over all rows tells whether any has changed. */
  revision: int8('revision').notNull(),
});
export type OperatorRow = typeof operators.$inferSelect;

// So that this one file gives drizzle-kit every table.
export { tokens, transactions, waitingMessages, walletKeys } from './outside/schema.ts';
export { feed, feedQueue } from './feed/schema.ts';
