import { sql } from 'drizzle-orm';
import { boolean, index, json, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from './db/columns.ts';

/* Every service has these tables, each in its own schema. */

export const operatorLog = pgTable(
  'operator_log',
  {
    id: uuid('id').primaryKey(),
    at: instant('at').notNull(),
    actor: text('actor').notNull(),
    action: text('action').notNull(),
    subject: text('subject').notNull(),
    before: json('before'),
    after: json('after'),
    /** Null is `default`. */
    operator: text('operator'),
    currency: text('currency'),
  },
  (table) => [
    index('operator_log_by_time').on(table.at, table.id),
    index('operator_log_by_operator').on(table.operator, table.at, table.id).where(sql`operator is not null`),
  ],
);

export const deadLetters = pgTable(
  'dead_letters',
  {
    id: uuid('id').primaryKey(),
    time: instant('time').notNull(),
    topic: text('topic').notNull(),
    position: text('position').notNull(),
    cause: text('cause').notNull(),
    keyBase64: text('key_base64').notNull(),
    valueBase64: text('value_base64').notNull(),
    truncated: boolean('truncated').notNull(),
    replayedAt: instant('replayed_at'),
  },
  (table) => [index('dead_letters_by_time').on(table.time, table.id)],
);
