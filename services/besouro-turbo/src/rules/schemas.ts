import {
  amountCents,
  cents,
  currency,
  gameInfo,
  mathsReview,
  MAX_SERIES_SIZE,
  prizes,
  reconciliationStatus,
  sale,
  saleLog as anySaleLog,
  seriesId,
  seriesIds,
  seriesStanding,
  slug,
  ticketsVoided,
  z,
} from 'banca/sdk';

export const CARD_COUNT = 4;
export const CELL_COUNT = 15;
export const BALL_COUNT = 30;
export const NUMBER_COUNT = 90;
/** In the original design, and so in each ticket's id. */
export const TITLE_NUMBER = 19;

const ballNumber = z.int().min(1).max(NUMBER_COUNT);
const cardIndex = z
  .int()
  .min(0)
  .max(CARD_COUNT - 1);
const shape = z
  .array(
    z
      .int()
      .min(0)
      .max(CELL_COUNT - 1),
  )
  .min(1)
  .max(CELL_COUNT);
const index = z.int().min(0);

export const ticketId = z.string().regex(/^TKT-19-\d{8}-[0-9A-F]{20}$/);

export const pattern = z.object({
  name: slug,
  multiple: z.int().min(1).max(10_000).describe('The pay, in stakes'),
  shapes: z
    .array(shape)
    .min(1)
    .max(32)
    .describe('Each is a list of cells 0 to 14, row by row; any one completes the pattern'),
});
export type Pattern = z.infer<typeof pattern>;

/** Besouro Turbo's maths file. The prize table is not in it: that belongs to a series. */
export const besouroMathsFile = z.strictObject({
  builder: z.literal(1).describe('The version of the screen builder'),
  stakesCents: z.array(amountCents.max(10_000_000).multipleOf(5)).min(1).max(32),
  patterns: z.array(pattern.strict()).min(1).max(8),
});
export type BesouroMathsFile = z.infer<typeof besouroMathsFile>;

export const prize = z.object({
  cardsMultiple: z.int().min(0).max(40_000).describe('What the four cards pay together, in stakes'),
  zBallPattern: slug
    .nullable()
    .describe('The pattern that a Z-Ball on offer completes, or null for no offer'),
});
export type Prize = z.infer<typeof prize>;

export const prizeRow = prize.extend({ tickets: z.int().min(1).max(MAX_SERIES_SIZE) });
export type PrizeRow = z.infer<typeof prizeRow>;

/** A prize table as it is published. It is written in stakes, so one file serves any stake. */
export const prizeTableFile = z.strictObject({
  name: slug,
  rows: z.array(prizeRow.strict()).min(1).max(200),
});
export type PrizeTableFile = z.infer<typeof prizeTableFile>;

export const besouroBet = z.strictObject({
  stakeCents: amountCents.describe("One of the game's stakesCents; it buys one ticket"),
});
export type BesouroBet = z.infer<typeof besouroBet>;

/** What a round took from its series. It tells nothing of what is sold or left. */
export const besouroDraw = prize.extend({ seriesId, ticketId, tableVersion: z.string(), row: index });
export type BesouroDraw = z.infer<typeof besouroDraw>;

export const beetle = z.object({
  number: ballNumber,
  trigger_after_ball: z.int().describe('8, 16 or 24: how many balls are out when it lands'),
});
export type Beetle = z.infer<typeof beetle>;

export const cardWin = z.object({ card: cardIndex, pattern: slug, cells: shape, prizeCents: cents });
export type CardWin = z.infer<typeof cardWin>;

/** In the field names of the title's original design, and in reais. */
export const ticket = z.object({
  ticket_id: ticketId,
  base_prize: z.number().describe("The whole authorised amount, a Z-Ball's prize included"),
  winning_cartela: cardIndex.nullable(),
  beetles: z.array(beetle),
  z_ball: z.object({ allowed: z.boolean(), cost: z.number(), valid_numbers: z.array(ballNumber) }),
});
export type Ticket = z.infer<typeof ticket>;

export const besouroResult = z.object({
  seriesId,
  cards: z
    .array(z.array(ballNumber).length(CELL_COUNT))
    .length(CARD_COUNT)
    .describe('Three rows of five, row by row'),
  balls: z.array(ballNumber).length(BALL_COUNT).describe('In the order drawn'),
  beetles: z.array(beetle).max(3),
  wins: z.array(cardWin).describe("Each winning card's best pattern, from balls and beetles alone"),
  zBallOffer: z
    .object({ pattern: slug, prizeCents: cents, costCents: cents, numbers: z.array(ballNumber) })
    .nullable()
    .describe('The Z-Ball that the ticket offers or offered, with its selectable numbers'),
  zBall: cardWin
    .extend({ number: ballNumber, costCents: cents })
    .nullable()
    .describe('The Z-Ball bought; it pays on top of wins'),
  ticket: ticket.nullable().describe('Null until the round ends'),
});
export type BesouroResult = z.infer<typeof besouroResult>;

export const tableFigures = z.object({
  tickets: z.int(),
  rtp: z.number().describe('Wins over all money wagered, if every Z-Ball is bought'),
  rtpWithoutZBall: z.number(),
  hitRate: z.number().describe('The share of tickets whose cards win'),
  zBallRate: z.number().describe('The share of tickets that offer a Z-Ball'),
});
export type TableFigures = z.infer<typeof tableFigures>;

export const tablePublication = tableFigures.extend({
  tableName: slug,
  tableVersion: z.string(),
  stakesCents: z.array(cents).describe('The stakes whose next series will open from the table'),
  published: z.boolean().describe('False for a dry run'),
  review: mathsReview.optional(),
});
export type TablePublication = z.infer<typeof tablePublication>;

/** What is public of a series from the moment it opens. */
export const seriesInfo = tableFigures.extend({
  seriesId,
  currency,
  stakeCents: cents,
  tableName: slug,
  tableVersion: z.string(),
  prizeTable: z.array(prizeRow.extend({ cardsCents: cents, zBallPrizeCents: cents, zBallCostCents: cents })),
  prizes: prizes
    .optional()
    .describe("What the tickets pay in all, a Z-Ball's prize included; the largest first"),
});
export type SeriesInfo = z.infer<typeof seriesInfo>;

export const reconciliation = z.object({
  ticketsSold: z.int(),
  stakesCents: cents,
  cardsPaidCents: cents,
  zBallsBought: z.int(),
  zBallsDeclined: z.int(),
  zBallsOpen: z.int().describe('Offers not answered yet; each ends by its expiry at the latest'),
  zBallCostsCents: cents,
  zBallPaidCents: cents,
  zBallDeclinedCents: cents,
  ticketsVoided,
  status: reconciliationStatus,
});
export type Reconciliation = z.infer<typeof reconciliation>;

export const series = seriesInfo.extend({
  ...seriesStanding.shape,
  reconciliation: reconciliation.nullable().describe('Null until the series has closed and been counted'),
});
export type Series = z.infer<typeof series>;

/** With this title's own form of ticket id. */
export const saleLog = anySaleLog.extend({ sales: z.array(sale.extend({ ticketId })) });

export const besouroInfo = gameInfo.extend({
  mathVersion: z.string(),
  patterns: z.array(pattern),
  series: z.array(seriesInfo.extend({ seriesIds })).describe('The series on sale, one for each stake'),
});
export type BesouroInfo = z.infer<typeof besouroInfo>;
