import type { Role } from '@banca/contracts/permissions';
import { instant } from '@banca/runtime/db/columns';
import { index, json, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';

export const sessions = pgTable(
  'sessions',
  {
    id: uuid('id').primaryKey(),
    /** The token itself is never stored. */
    tokenHash: text('token_hash').notNull().unique(),
    /** The account's id, which names the operator and the currency too. */
    playerId: text('player_id').notNull(),
    game: text('game'),
    locale: text('locale').$type<'pt-BR' | 'en'>(),
    returnUrl: text('return_url'),
    depositUrl: text('deposit_url'),
    createdAt: instant('created_at').notNull(),
    expiresAt: instant('expires_at').notNull(),
  },
  (table) => [index('sessions_by_expiry').on(table.expiresAt)],
);
export type SessionRow = typeof sessions.$inferSelect;

export const operatorKeys = pgTable('operator_keys', {
  id: uuid('id').primaryKey(),
  /** The key itself is never stored. */
  keyHash: text('key_hash').notNull().unique(),
  operator: text('operator').notNull(),
  name: text('name').notNull(),
  role: text('role').$type<Role>().notNull(),
  createdAt: instant('created_at').notNull(),
  revokedAt: instant('revoked_at'),
});
export type KeyRow = typeof operatorKeys.$inferSelect;

/** What a dialect's launch calls must remember for an operator, such as its campaigns of free rounds. */
export const dialectRecords = pgTable(
  'dialect_records',
  {
    operator: text('operator').notNull(),
    kind: text('kind').notNull(),
    id: text('id').notNull(),
    value: json('value').notNull(),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.operator, table.kind, table.id] })],
);

export const replayLinks = pgTable(
  'replay_links',
  {
    /** The token itself is never stored. */
    tokenHash: text('token_hash').primaryKey(),
    operator: text('operator').notNull(),
    game: text('game').notNull(),
    roundId: uuid('round_id').notNull(),
    expiresAt: instant('expires_at').notNull(),
  },
  (table) => [index('replay_links_by_expiry').on(table.expiresAt)],
);
