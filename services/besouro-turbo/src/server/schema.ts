import type { Pool } from 'banca/sdk/server';
import type { PrizeTableFile, Reconciliation } from '../rules/schemas.ts';
import type { Tally } from '../rules/reconciliation.ts';
import type { Unsold } from '../rules/series.ts';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  index,
  integer,
  json,
  numeric,
  pgTable,
  primaryKey,
  smallint,
  text,
  timestamp,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';

const AS_NUMBER = { mode: 'number' } as const;
const AS_TEXT = { mode: 'string', withTimezone: true } as const;

export const prizeTables = pgTable('prize_tables', {
  version: text('version').primaryKey(),
  file: json('file').$type<PrizeTableFile>().notNull(),
  publishedAt: timestamp('published_at', AS_TEXT).notNull(),
});

/** What is on sale at each stake in the default pool. The row outlives its series, so whoever waits for its lock finds the next one. */
export const stocks = pgTable('stocks', {
  stakeCents: bigint('stake_cents', AS_NUMBER).primaryKey(),
  serial: integer('serial').notNull(),
  tableVersion: text('table_version').notNull(),
  /** Secret: no reply, log line or metric may show it. */
  unsold: json('unsold').$type<Unsold>().notNull(),
  nextTableVersion: text('next_table_version').notNull(),
  /** An operator's choice outlasts the table that the service starts with. */
  byOperator: boolean('by_operator').notNull(),
});

/** The same for every other pool, made when first wanted. Its next table is looked up when it sells out. */
export const poolStocks = pgTable('pool_stocks', {
  /** The stake, a space and the pool. */
  id: text('id').primaryKey(),
  /** Random, and part of each series' id: a sale log is public, but no one can count another's sales by guessing. */
  code: text('code').notNull(),
  stakeCents: bigint('stake_cents', AS_NUMBER).notNull(),
  serial: integer('serial').notNull(),
  tableVersion: text('table_version').notNull(),
  /** Secret, as in `stocks`. */
  unsold: json('unsold').$type<Unsold>().notNull(),
});

/** The table that an operator other than `default` has chosen for a stake, in all its currencies. */
export const chosenTables = pgTable('chosen_tables', {
  /** The stake, a space and the operator. */
  id: text('id').primaryKey(),
  tableVersion: text('table_version').notNull(),
});

export const series = pgTable(
  'series',
  {
    id: text('id').primaryKey(),
    stakeCents: bigint('stake_cents', AS_NUMBER).notNull(),
    tableVersion: text('table_version').notNull(),
    openedAt: timestamp('opened_at', AS_TEXT).notNull(),
    closedAt: timestamp('closed_at', AS_TEXT),
    logHash: text('log_hash'),
    reconciliation: json('reconciliation').$type<Reconciliation>(),
    /** When the reconciliation became final. */
    reconciledAt: timestamp('reconciled_at', AS_TEXT),
    /** How many tickets it had sold when a restore closed it. Null for any other. */
    interruptedAfter: integer('interrupted_after'),
    /** Null in the default pool. */
    pool: json('pool').$type<Pool>(),
  },
  (table) => [
    index('series_to_reconcile')
      .on(table.closedAt)
      .where(sql`closed_at is not null and reconciled_at is null`),
  ],
);
export type SeriesRow = typeof series.$inferSelect;

export const sales = pgTable(
  'sales',
  {
    roundId: uuid('round_id').primaryKey(),
    seriesId: text('series_id').notNull(),
    position: integer('position').notNull(),
    ticketId: text('ticket_id').notNull(),
    pick: integer('pick').notNull(),
    row: smallint('prize_row').notNull(),
  },
  (table) => [uniqueIndex('sales_in_order').on(table.seriesId, table.position)],
);
export type SaleRow = typeof sales.$inferSelect;

/** Each page of a sale log is hashed as it fills, so that closing a series never reads all its sales. */
export const salePages = pgTable(
  'sale_pages',
  {
    seriesId: text('series_id').notNull(),
    page: integer('page').notNull(),
    unsold: json('unsold').$type<Unsold>().notNull(),
    hash: text('hash').notNull(),
    /** What the page's rounds took and paid; counted after the close. */
    tallies: json('tallies').$type<Tally[]>(),
    hasOpenOffers: boolean('has_open_offers'),
  },
  (table) => [primaryKey({ columns: [table.seriesId, table.page] })],
);

/* These two keep the names of the title's original design, and its amounts in reais. */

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
