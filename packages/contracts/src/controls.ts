import { z } from 'zod';
import { cents, instant, MAX_AMOUNT_CENTS, slug } from './values.ts';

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
  excludedUntil: instant.nullable(),
});
export type Limits = z.infer<typeof limits>;

/** An end is stored in UTC, where a year outside four digits would not be read back. */
export const limitsChange = limits
  .partial()
  .strict()
  .refine(({ excludedUntil }) => !/^(0000-01-01|9999-12-31)/.test(excludedUntil ?? ''), {
    path: ['excludedUntil'],
    message: 'must be after 0000-01-01 and before 9999-12-31',
  });
export type LimitsChange = z.infer<typeof limitsChange>;

export const controls = z.object({
  enabled: z.boolean(),
  limits,
  pending: z
    .array(z.object({ change: limits.partial(), from: instant }))
    .describe('Loosenings that wait out their 24 hours'),
});
export type Controls = z.infer<typeof controls>;

export const switchChange = z.strictObject({ enabled: z.boolean() });
export const switches = z.object({ enabled: z.boolean(), disabledGames: z.array(slug) });
export type Switches = z.infer<typeof switches>;
