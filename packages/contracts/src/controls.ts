import { z } from 'zod';
import { cents, instant, MAX_AMOUNT_CENTS, slug } from './values.ts';

/** The end of a permanent exclusion. A later one is stored as this. */
export const FOR_EVER = '9999-12-31T23:59:59.000Z';

export const PERIODS = ['day', 'week', 'month'] as const;
export type Period = (typeof PERIODS)[number];

/** Playing time runs from a debit until this long after the latest. */
export const CLOCK_RUNS_ON_MS = 5 * 60 * 1000;
export const MAX_PLAY_MINUTES = 31 * 24 * 60;

const limitCents = cents.max(MAX_AMOUNT_CENTS).nullable();
// Optional so that a gateway can read a wallet of version 1.0.0 during an upgrade.
const limitMinutes = z.int().min(0).max(MAX_PLAY_MINUTES).nullable().optional();

/** Null is no limit. Loss is net of wins, over calendar periods in the operator's zone; weeks start on Monday. */
export const limits = z.object({
  stakeCents: limitCents.describe("The most for one debit: a stake, a hold's price or a Z-Ball"),
  dayStakeCents: limitCents.describe('The most for all debits of a day together'),
  weekStakeCents: limitCents,
  monthStakeCents: limitCents,
  dayLossCents: limitCents,
  weekLossCents: limitCents,
  monthLossCents: limitCents,
  dayPlayMinutes: limitMinutes.describe('Playing time runs from a debit until five minutes after the latest'),
  weekPlayMinutes: limitMinutes,
  monthPlayMinutes: limitMinutes,
  excludedUntil: instant.nullable().describe('9999-12-31T23:59:59Z is for ever'),
});
export type Limits = z.infer<typeof limits>;
export type LimitName = keyof Limits;

/** An end is stored in UTC, where a year before 0000 would not be read back. */
export const limitsChange = limits
  .partial()
  .extend({
    cancel: z
      .array(limits.keyof())
      .max(20)
      .optional()
      .describe('Limits whose waiting loosening is withdrawn. Those in force stay as they are'),
    expected: limits
      .partial()
      .strict()
      .optional()
      .describe(
        'Limits as the caller last saw them. If another is in force, nothing changes: LIMITS_CHANGED',
      ),
  })
  .strict()
  .refine(({ excludedUntil }) => !excludedUntil?.startsWith('0000-01-01'), {
    path: ['excludedUntil'],
    message: 'must be after 0000-01-01',
  });
export type LimitsChange = z.infer<typeof limitsChange>;

export const controls = z.object({
  enabled: z.boolean(),
  limits,
  // Optional so that a gateway can read a wallet of version 1.0.0 during an upgrade.
  excluded: z.boolean().optional().describe('Whether an exclusion is in force now'),
  pending: z
    .array(z.object({ change: limits.partial(), from: instant }))
    .describe('Loosenings that wait out their 24 hours'),
});
export type Controls = z.infer<typeof controls>;

export const limitUsage = z.object({
  usage: z
    .array(
      z.object({
        limit: limits.keyof(),
        used: z
          .int()
          .describe("In the limit's unit, with money held for open rounds. A net win is below zero"),
        resetsAt: instant,
      }),
    )
    .describe('One for each limit by period that is in force'),
});
export type LimitUsage = z.infer<typeof limitUsage>;

export const switchChange = z.strictObject({ enabled: z.boolean() });
export const switches = z.object({ enabled: z.boolean(), disabledGames: z.array(slug) });
export type Switches = z.infer<typeof switches>;
