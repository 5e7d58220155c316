import { z } from 'zod';
import { cents, instant, MAX_AMOUNT_CENTS, slug } from './values.ts';

/** The end of a permanent exclusion. A later one is stored as this. */
export const FOR_EVER = '9999-12-31T23:59:59.000Z';

const limitCents = cents.max(MAX_AMOUNT_CENTS).nullable();

/** Null is no limit. Loss is net of wins, over calendar periods in America/Sao_Paulo; weeks start on Monday. */
export const limits = z.object({
  stakeCents: limitCents.describe("The most for one debit: a stake, a hold's price or a Z-Ball"),
  dayStakeCents: limitCents.describe('The most for all debits of a day together'),
  weekStakeCents: limitCents,
  monthStakeCents: limitCents,
  dayLossCents: limitCents,
  weekLossCents: limitCents,
  monthLossCents: limitCents,
  excludedUntil: instant.nullable().describe('9999-12-31T23:59:59Z is for ever'),
});
export type Limits = z.infer<typeof limits>;

/** An end is stored in UTC, where a year before 0000 would not be read back. */
export const limitsChange = limits
  .partial()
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

export const switchChange = z.strictObject({ enabled: z.boolean() });
export const switches = z.object({ enabled: z.boolean(), disabledGames: z.array(slug) });
export type Switches = z.infer<typeof switches>;
