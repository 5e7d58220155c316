import { z } from 'zod';
import { calendarDate, cents, currency, instant, slug, timeZone } from './values.ts';

export const MAX_REPORT_DAYS = 92;

const interval = z.object({ low: z.number(), high: z.number() });

const freeRounds = z.object({
  rounds: z.int(),
  stakeCents: cents.describe('What the rounds would have cost, and no one paid'),
  wageredCents: cents.describe('Purchases in them, paid in cash'),
  winCents: cents,
});

const takings = z.object({
  game: slug,
  rounds: z.int().describe('Rounds settled in the period'),
  wageredCents: cents,
  winCents: cents,
  free: freeRounds
    .optional()
    .describe('The part of those that was free rounds, if any was. No RTP counts it'),
  openRounds: z.int().describe("Rounds open at the period's end, or now if it has not ended"),
  openCents: cents.describe('The money wagered in those rounds'),
});

export const titleFigures = takings.extend({
  grossRevenueCents: z.int().describe('Wagers less wins'),
  actualRtp: z.number().nullable().describe('Of paid rounds; null with none'),
  theoreticalRtp: interval
    .nullable()
    .describe('From the worst choices to the best. Null with no rounds, or while the title is down'),
  rtpBand: interval.nullable().describe('Where chance can be expected to put actualRtp, at this volume'),
  verdict: z.string().nullable().describe('within, above, below, or too_few_rounds to say'),
});
export type TitleFigures = z.infer<typeof titleFigures>;

const ledgerDay = z.object({
  houseCents: z.int().describe("The sum of the day's entries in the house account"),
  purchasesBroughtForwardCents: cents.describe("Posted for rounds that were open at the day's start"),
  purchasesCarriedForwardCents: cents.describe("Posted for rounds that were open at the day's end"),
  depositedCents: cents,
  withdrawnCents: cents,
});

export const reportDay = z.object({
  date: calendarDate,
  ended: z.boolean(),
  titles: z.array(titleFigures),
  ledger: ledgerDay.extend({
    differenceCents: z
      .int()
      .describe(
        'House, plus brought forward, less carried forward, less gross revenue: zero if it reconciles',
      ),
  }),
});
export type ReportDay = z.infer<typeof reportDay>;

export const dailyReport = z.object({
  from: calendarDate,
  to: calendarDate,
  timeZone,
  currency,
  reconciled: z.boolean().describe('Every day agrees with the ledger'),
  days: z.array(reportDay),
  totals: z.array(titleFigures).describe('Each title over all the days'),
});
export type DailyReport = z.infer<typeof dailyReport>;

/** The wallet's side of one day. It has no figure for a stake or a series, which would show what is left. */
export const dayTotals = z.object({
  date: calendarDate,
  startsAt: instant,
  endsAt: instant,
  currency,
  titles: z.array(
    takings.extend({
      volumes: z.array(
        z.object({
          mathVersion: z.string(),
          wageredCents: cents,
          exposure: z
            .number()
            .describe('The sum over rounds of stake times wager, which scales the variance'),
        }),
      ),
    }),
  ),
  ledger: ledgerDay,
});
export type DayTotals = z.infer<typeof dayTotals>;

export const theory = z.object({
  rtp: interval.describe('From the worst choices to the best'),
  standardDeviation: z.number().describe("Of one round's win, in stakes"),
});
export type Theory = z.infer<typeof theory>;
