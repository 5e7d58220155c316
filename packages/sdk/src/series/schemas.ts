import { cents, currency, hex256, instant, nextCursor, widened } from '@banca/contracts/values';
import { z } from 'zod';

/** The close hashes one line for each page of sales, and must stay short. */
export const MAX_SERIES_SIZE = 100_000_000;
export const SALES_PER_PAGE = 1000;

const index = z.int().min(0);

const SERIES_ID_RULE = 'must be a stake in centavos, a hyphen and a serial number';
export const seriesId = widened(
  z.string().regex(/^[1-9]\d{0,12}-[1-9]\d{0,8}$/, SERIES_ID_RULE),
  z.string().regex(/^[1-9]\d{0,12}-[0-9a-f]{16}-[1-9]\d{0,8}$/, SERIES_ID_RULE),
  SERIES_ID_RULE,
);
export const seriesIds = z
  .array(seriesId)
  .optional()
  .describe(
    'Only where several are on sale at the stake: all of them. They have one table, and the server picks',
  );
export const ticketId = z.string().regex(/^TKT-(\d+-)?\d{8}-[0-9A-F]{20}$/);

/** A prize table, written in stakes so that one serves any stake. A row's other fields are its prize. */
export interface PrizeTable<Row extends { tickets: number } = { tickets: number }> {
  name: string;
  rows: Row[];
}

/** What a round took from its series, beside its row's prize. It tells nothing of what is sold or left. */
export const ticketDraw = z.looseObject({ seriesId, ticketId, tableVersion: z.string(), row: index });
export type TicketDraw = z.infer<typeof ticketDraw>;

export const prizes = z
  .array(z.object({ prizeCents: cents, tickets: z.int() }))
  .describe('The whole prize table, the largest prize first, with losing tickets at 0');
export type Prizes = z.infer<typeof prizes>;

export const reconciliationStatus = z.enum(['offers_open', 'balanced', 'mismatch']);
export const ticketsVoided = z
  .int()
  .optional()
  .describe('Sold to rounds that were voided and refunded; in no other figure');

/** Where a series stands. Every title's series has these fields. */
export const seriesStanding = z.object({
  status: z.enum(['open', 'closed']),
  openedAt: instant,
  closedAt: instant.nullable(),
  interrupted: z
    .object({ ticketsSold: z.int() })
    .optional()
    .describe(
      'Only on a series that closed early: by a restore from backup, or replaced before its first sale',
    ),
  logHash: hex256.nullable().describe("The Merkle root of the sale log's pages; null until the close"),
});
export type SeriesStanding = z.infer<typeof seriesStanding>;

export const sale = z.object({
  position: index.describe('How many tickets of the series were sold before this one'),
  ticketId,
  pick: index.describe("The round's first integer below the number of unsold tickets"),
  row: index.describe('The row of the prize table that the pick fell in'),
});
export type Sale = z.infer<typeof sale>;

export const saleLog = z.object({ seriesId, sales: z.array(sale), nextCursor });

export const salePage = z.object({
  unsold: z.array(index).describe("For each row of the table, the tickets left before the page's first sale"),
  sales: z.array(sale).min(1).max(SALES_PER_PAGE),
});
export type SalePage = z.infer<typeof salePage>;

const saleProof = z.object({
  logHash: hex256,
  page: salePage,
  path: z.array(hex256).max(32),
  interruptedAfter: index.optional().describe('The length of the log, if a restore cut it short'),
});
export type SaleProof = z.infer<typeof saleProof>;

/** A verification record's `evidence`. The table's other fields are kept, since its version is their hash. */
export const ticketEvidence = z.object({
  table: z.looseObject({ name: z.string(), rows: z.array(z.looseObject({ tickets: z.int().min(1) })) }),
  log: saleProof.nullable(),
});
export type TicketEvidence = { table: PrizeTable; log: SaleProof | null };

const liveSeries = z.object({
  seriesId,
  status: z.literal('open'),
  stakeCents: cents,
  tickets: z.int(),
  openedAt: instant,
  rtp: z.number().describe('As planned'),
});

const closedSeries = liveSeries.extend({
  status: z.literal('closed'),
  closedAt: instant,
  ending: z.enum(['sold_out', 'replaced', 'interrupted']),
  tableVersion: z.string(),
  logHash: hex256,
  totals: z
    .object({
      status: reconciliationStatus,
      ticketsSold: z.int(),
      wageredCents: cents.describe('The price of the tickets, and all that was bought in their rounds'),
      wonCents: cents,
      rtp: z.number().nullable().describe('As paid; null if nothing was sold'),
    })
    .nullable()
    .describe('Null until the series has been counted'),
});

export const seriesReport = z.object({
  currency,
  series: z.array(z.discriminatedUnion('status', [liveSeries, closedSeries])).describe('Newest first'),
  nextCursor,
});
export type SeriesReport = z.infer<typeof seriesReport>;
