import { bigint, numeric, pgTable, primaryKey, smallint, text, timestamp, uuid } from 'drizzle-orm/pg-core';

const AS_NUMBER = { mode: 'number' } as const;
const AS_TEXT = { mode: 'string', withTimezone: true } as const;

/* The first migrations also make the tables of series, which are Banca's to change.
 * These two keep the names of the title's original design, and its amounts in reais. */

export const beetleMarkings = pgTable(
  'beetle_markings',
  {
    markingId: bigint('marking_id', AS_NUMBER).generatedAlwaysAsIdentity(),
    roundId: uuid('round_id').notNull(),
    numberMarked: smallint('number_marked').notNull(),
    triggerBallIndex: smallint('trigger_ball_index').notNull(),
    timestamp: timestamp('timestamp', AS_TEXT).notNull(),
  },
  (table) => [primaryKey({ columns: [table.roundId, table.triggerBallIndex] })],
);

export const zBallTransactions = pgTable('z_ball_transactions', {
  /** The debitId of `zball.debited`. */
  zBallId: uuid('z_ball_id').primaryKey(),
  roundId: uuid('round_id').notNull().unique(),
  cost: numeric('cost', { precision: 14, scale: 2 }).notNull(),
  selectedNumber: smallint('selected_number').notNull(),
  resultingPattern: text('resulting_pattern').notNull(),
  prizeAmount: numeric('prize_amount', { precision: 14, scale: 2 }).notNull(),
  timestamp: timestamp('timestamp', AS_TEXT).notNull(),
});
