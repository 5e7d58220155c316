import { int8 } from '@banca/runtime/db/columns';
import { pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';

/* Both tables hold only ids, of settlements and transfers, and many to a row: a busy round costs them 16 bytes. */

/** Events that have no place in the feed yet. Triggers fill it, so that a wallet of version 1.0 does too. */
export const feedQueue = pgTable(
  'feed_queue',
  {
    operator: text('operator').notNull(),
    seq: int8('seq').generatedAlwaysAsIdentity(),
    ids: uuid('ids').array().notNull(),
  },
  (table) => [primaryKey({ columns: [table.operator, table.seq] })],
);

/** Append-only: each operator's events in their final order, with no gap between rows. */
export const feed = pgTable(
  'feed',
  {
    operator: text('operator').notNull(),
    eventsBefore: int8('events_before').notNull(),
    ids: uuid('ids').array().notNull(),
  },
  (table) => [primaryKey({ columns: [table.operator, table.eventsBefore] })],
);
