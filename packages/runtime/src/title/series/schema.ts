import type { Tally } from '@banca/sdk/series/reconciliation';
import type { PrizeTable } from '@banca/sdk/series/schemas';
import type { Totals } from '@banca/sdk/series/selling';
import type { Unsold } from '@banca/sdk/series/stock';
import type { Pool } from '@banca/sdk/server';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  smallint,
  text,
  timestamp,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';

/* Every title that sells series has these tables, in its own schema. */

const AS_NUMBER = { mode: 'number' } as const;
const AS_TEXT = { mode: 'string', withTimezone: true } as const;

export const prizeTables = pgTable('prize_tables', {
  version: text('version').primaryKey(),
  file: json('file').$type<PrizeTable>().notNull(),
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

/** The same for every other pool or lane, and for planned series, made when first wanted. */
export const poolStocks = pgTable('pool_stocks', {
  /** The stake, the pool and, for a planned series, the maths version, parted by spaces; then any lane after the first. */
  id: text('id').primaryKey(),
  /** Random, and part of each series' id: a sale log is public, but no one can count another's sales by guessing. */
  code: text('code').notNull(),
  stakeCents: bigint('stake_cents', AS_NUMBER).notNull(),
  serial: integer('serial').notNull(),
  tableVersion: text('table_version').notNull(),
  /** Secret, as in `stocks`. Empty while no series is on sale. */
  unsold: json('unsold').$type<Unsold>().notNull(),
});

/** The table that an operator other than `default` has chosen for a stake, in all its currencies. */
export const chosenTables = pgTable('chosen_tables', {
  /** The stake, a space and the operator. */
  id: text('id').primaryKey(),
  tableVersion: text('table_version').notNull(),
});

/** The version that sells a maths version as tickets. It is slow to make, so it is made once. */
export const ticketMaths = pgTable('ticket_maths', {
  /** The ordinary version, a space and the builder's number. */
  id: text('id').primaryKey(),
  version: text('version').notNull(),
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
    reconciliation: json('reconciliation').$type<Totals>(),
    /** When the reconciliation became final. */
    reconciledAt: timestamp('reconciled_at', AS_TEXT),
    /** How many tickets it had sold when it closed early. Null for any other. */
    interruptedAfter: integer('interrupted_after'),
    /** Null in the default pool. */
    pool: json('pool').$type<Pool>(),
    /** The version that a planned series is played under. Null for one from a published table. */
    mathVersion: text('math_version'),
    /** Which of a stake's series on sale it is. Null for the first. */
    lane: smallint('lane'),
  },
  (table) => [
    index('series_to_reconcile')
      .on(table.closedAt)
      .where(sql`closed_at is not null and reconciled_at is null`),
    index('series_on_sale').on(table.mathVersion).where(sql`closed_at is null`),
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
