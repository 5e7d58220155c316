import type { Rotation } from '@banca/contracts/account';
import { instant, int8 } from '@banca/runtime/db/columns';
import { boolean, json, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';

/** Each player's seeds in use. The server seeds are sealed; see vault.ts. */
export const seeds = pgTable('seeds', {
  playerId: text('player_id').primaryKey(),
  serverSeedHash: text('server_seed_hash').notNull(),
  sealedSeed: text('sealed_seed').notNull(),
  nextServerSeedHash: text('next_server_seed_hash').notNull(),
  nextSealedSeed: text('next_sealed_seed').notNull(),
  clientSeed: text('client_seed').notNull(),
  /** The next to be spent. */
  nonce: int8('nonce').notNull(),
});
export type SeedRow = typeof seeds.$inferSelect;

/** Append-only. These seeds are public, so they are kept in the clear and outlive the key. */
export const revealedSeeds = pgTable(
  'revealed_seeds',
  {
    serverSeedHash: text('server_seed_hash').primaryKey(),
    playerId: text('player_id').notNull(),
    serverSeed: text('server_seed').notNull(),
    clientSeed: text('client_seed').notNull(),
    roundCount: int8('round_count').notNull(),
    revealedAt: instant('revealed_at').notNull(),
    successorHash: text('successor_hash').notNull(),
    /** The answer to the rotation, for a repeat of it. */
    rotation: json('rotation').$type<Rotation>().notNull(),
  },
  (table) => [uniqueIndex('revealed_seeds_by_successor').on(table.successorHash)],
);

/** Append-only: the nonce that each round spent. */
export const rolls = pgTable('rolls', {
  roundId: uuid('round_id').primaryKey(),
  playerId: text('player_id').notNull(),
  serverSeedHash: text('server_seed_hash').notNull(),
  nonce: int8('nonce').notNull(),
});
export type RollRow = typeof rolls.$inferSelect;

/** One row, by which a restore is noticed; see restore-guard.ts. */
export const marks = pgTable('marks', {
  id: text('id').primaryKey(),
  count: int8('count').notNull(),
  tableId: text('table_id').notNull(),
  /** When a running service last wrote it, and which key that service seals with. */
  at: instant('at').notNull(),
  keyId: text('key_id'),
  isRestored: boolean('is_restored').notNull(),
});
export type MarkRow = typeof marks.$inferSelect;
