import type { Refusal } from '@banca/contracts/codes';
import type { Action, AnyBet, Offer, TakenAction } from '@banca/contracts/round';
import type { Purchase } from '@banca/contracts/topics';
import type { Basis } from '@banca/sdk/title';
import { sql } from 'drizzle-orm';
import { boolean, index, json, pgTable, primaryKey, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { instant, int8 } from '../db/columns.ts';
import type { Stage } from './stages.ts';

/* Every title has these tables, each in its own schema. */

export interface ActionRequest {
  /** Derived from the round and the action's requestId. It is the debit's id too. */
  id: string;
  action: Action;
  inReplyTo: string;
  /** The time of its record on the bus. One that an earlier release stored has none. */
  sentAt?: string;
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

/** The title has thrown on this round, or the wallet will not pay it. */
export interface Failure {
  count: number;
  since: string;
  cause: string;
  /** No longer retried, but for once a day and at each start. Staff may void it. */
  isSetAside: boolean;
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
    /** When the bet was sent, while it awaits its stake; when the offer was made, while there is one. */
    waitingSince: instant('waiting_since'),
    failure: json('failure').$type<Failure>(),
    /** What the title's amounts are multiplied by in the round's currency. Null is 1. */
    scale: int8('scale'),
    /** A free round. Its cost is zero, so a replica that knows no grants cannot charge it. */
    grantId: uuid('grant_id'),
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
  /** The operator has taken the variant off sale. `version` was the last on sale. */
  isWithdrawn: boolean('is_withdrawn').notNull().default(false),
});

/** When the title last saw each part that an offer depends on. */
export const heartbeats = pgTable('heartbeats', {
  part: text('part').primaryKey(),
  seenAt: instant('seen_at').notNull(),
});

/** Kept for as long as an open offer could be owed the time. */
export const outages = pgTable(
  'outages',
  {
    part: text('part').notNull(),
    from: instant('from').notNull(),
    until: instant('until').notNull(),
  },
  (table) => [primaryKey({ columns: [table.part, table.from] })],
);
