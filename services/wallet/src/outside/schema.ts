import type { Refusal } from '@banca/contracts/codes';
import type { Message } from '@banca/contracts/topics';
import type { TransactionKind, TransactionStatus, WalletCall } from '@banca/contracts/wallet-transaction';
import { instant, int8 } from '@banca/runtime/db/columns';
import { sql } from 'drizzle-orm';
import { index, integer, json, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';

/** A win or rollback that the operator's wallet has not confirmed. */
export const IS_OWED = "status in ('pending', 'refused') and kind <> 'debit' and amount_cents > 0";

/** Each movement at an operator's own wallet. The row is committed before its first call is made. */
export const transactions = pgTable(
  'wallet_transactions',
  {
    id: uuid('id').primaryKey(),
    operator: text('operator').notNull(),
    playerId: text('player_id').notNull(),
    game: text('game').notNull(),
    roundId: uuid('round_id').notNull(),
    /** Its place in the round, from 0. The wallet hears of a round's transactions in this order. */
    step: integer('step').notNull(),
    kind: text('kind').$type<TransactionKind>().notNull(),
    /** The reservation that it is for or undoes: the round's id, or a purchase's. */
    ref: uuid('ref').notNull(),
    referenceId: uuid('reference_id'),
    amountCents: int8('amount_cents').notNull(),
    grantId: uuid('grant_id'),
    /** The operator's token, sealed. A win can fall due long after its session. */
    token: text('token'),
    status: text('status').$type<TransactionStatus>().notNull(),
    /** What the player is told of a debit that failed. */
    refusal: json('refusal').$type<Refusal>(),
    /** From a first attempt only, since the reply to a repeat can carry an old balance. */
    balanceCents: int8('balance_cents'),
    attempts: integer('attempts').notNull(),
    detail: text('detail').notNull(),
    calls: json('calls').$type<WalletCall[]>().notNull(),
    createdAt: instant('created_at').notNull(),
    /** When to call next or, during a call, when any replica may take the caller for dead. */
    dueAt: instant('due_at'),
    completedAt: instant('completed_at'),
  },
  (table) => [
    index('wallet_transactions_by_round').on(table.roundId),
    index('wallet_transactions_by_time').on(table.operator, table.createdAt),
    index('wallet_transactions_due').on(table.operator, table.dueAt).where(sql`due_at is not null`),
    index('wallet_transactions_owed').on(table.operator).where(sql.raw(IS_OWED)),
  ],
);
export type TransactionRow = typeof transactions.$inferSelect;

export type WalletMessage = Message<
  'stake.requested' | 'purchase.requested' | 'zball.debited' | 'round.resolved'
>;

/** Messages that await a call, and that nothing would send again after a crash. One stays until its answer is published. */
export const waitingMessages = pgTable(
  'waiting_messages',
  {
    id: uuid('id').primaryKey(),
    playerId: text('player_id').notNull(),
    roundId: uuid('round_id').notNull(),
    message: json('message').$type<WalletMessage>().notNull(),
    dueAt: instant('due_at').notNull(),
  },
  (table) => [index('waiting_messages_by_round').on(table.roundId)],
);
export type WaitingMessage = typeof waitingMessages.$inferSelect;

/** The token of a player's latest launch of each title, sealed. */
export const tokens = pgTable(
  'wallet_tokens',
  {
    playerId: text('player_id').notNull(),
    game: text('game').notNull(),
    token: text('token'),
    at: instant('at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.game] })],
);
export type TokenRow = typeof tokens.$inferSelect;

/** Each operator's `WalletKeys`, sealed. */
export const walletKeys = pgTable('wallet_keys', {
  operator: text('operator').primaryKey(),
  sealed: text('sealed').notNull(),
});
