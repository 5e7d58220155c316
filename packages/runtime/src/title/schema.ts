import type { Refusal } from '@banca/contracts/codes';
import type { Action, AnyBet, Offer, TakenAction } from '@banca/contracts/round';
import type { Purchase } from '@banca/contracts/topics';
import type { Basis } from '@banca/sdk/title';
import { sql } from 'drizzle-orm';
import { boolean, index, json, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { instant, int8 } from '../db/columns.ts';

/* Every title has these tables, each in its own schema. */

/** Waiting for the roll, for the player, for the wallet to hold a purchase; or over. */
export type Stage = 'staking' | 'offered' | 'buying' | 'resolved' | 'refused';

export interface ActionRequest {
  /** Derived from the round and the action's requestId. It is the debit's id too. */
  id: string;
  action: Action;
  inReplyTo: string;
}

export interface Attempt extends ActionRequest {
  costCents: number;
  /** Actions that came while the wallet had not answered. */
  waiting: ActionRequest[];
}

export interface MadePurchase extends Purchase {
  action: Action;
  at: string;
  inReplyTo: string;
}

export const rounds = pgTable(
  'rounds',
  {
    id: uuid('id').primaryKey(),
    playerId: text('player_id').notNull(),
    requestId: text('request_id').notNull(),
    stage: text('stage').$type<Stage>().notNull(),
    mathVersion: text('math_version'),
    bet: json('bet').$type<AnyBet>().notNull(),
    basis: json('basis').$type<Basis<unknown>>(),
    costCents: int8('cost_cents').notNull(),
    balanceCents: int8('balance_cents'),
    serverSeedHash: text('server_seed_hash'),
    clientSeed: text('client_seed'),
    nonce: int8('nonce'),
    /** Kept only while the round is open. */
    digests: json('digests').$type<string[]>(),
    draw: json('draw'),
    offers: json('offers').$type<readonly Offer[]>(),
    offerExpiresAt: instant('offer_expires_at'),
    attempt: json('attempt').$type<Attempt>(),
    actions: json('actions').$type<TakenAction[]>().notNull(),
    purchases: json('purchases').$type<MadePurchase[]>().notNull(),
    result: json('result').$type<Record<string, unknown>>(),
    winCents: int8('win_cents'),
    refusal: json('refusal').$type<Refusal>(),
    /** The request that a re-sent message or an expiry answers. */
    inReplyTo: text('in_reply_to').notNull(),
    createdAt: instant('created_at').notNull(),
    /** When the round next needs attention. Null once it is over. */
    dueAt: instant('due_at'),
  },
  (table) => [
    index('rounds_history').on(table.playerId, table.createdAt, table.id),
    uniqueIndex('rounds_open').on(table.playerId).where(sql`due_at is not null`),
  ],
);
export type RoundRow = typeof rounds.$inferSelect;

/** Actions that have had their answer, so that a retry gets the same one. */
export const answeredActions = pgTable('answered_actions', {
  id: uuid('id').primaryKey(),
  roundId: uuid('round_id').notNull(),
  action: json('action').$type<Action>().notNull(),
  refusal: json('refusal').$type<Refusal>(),
});
export type AnsweredAction = typeof answeredActions.$inferSelect;

export const memories = pgTable('memories', {
  playerId: text('player_id').primaryKey(),
  roundId: uuid('round_id').notNull(),
  mathVersion: text('math_version').notNull(),
  memory: json('memory').notNull(),
});
export type MemoryRow = typeof memories.$inferSelect;

export const mathVersions = pgTable('math_versions', {
  version: text('version').primaryKey(),
  file: json('file').notNull(),
  publishedAt: instant('published_at').notNull(),
});

/** The version that new bets are played under. */
export const catalogue = pgTable('catalogue', {
  variant: text('variant').primaryKey(),
  version: text('version').notNull(),
  /** An operator's choice outlasts the files that the service starts with. */
  byOperator: boolean('by_operator').notNull(),
});
