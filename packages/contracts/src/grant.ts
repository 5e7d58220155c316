import { z } from 'zod';
import { anyBet } from './round.ts';
import { amountCents, cents, currency, instant, slug, uuid } from './values.ts';

export const MAX_FREE_ROUNDS = 10_000;

export const grantTerms = {
  count: z.int().min(1).max(MAX_FREE_ROUNDS),
  expiresAt: instant.refine((text) => text < '3000', 'must be before the year 3000'),
};

/** Free rounds of one bet, for one account. */
export const grant = z.object({
  grantId: uuid,
  game: slug,
  stakeCents: amountCents,
  currency,
  bet: anyBet.describe(
    "`stakeCents` and the title's fields. A bet that names the grant must agree with them",
  ),
  status: z.enum(['active', 'used_up', 'expired', 'cancelled']),
  count: z.int().describe('How many were given'),
  played: z.int().describe('With the one that is open, if any'),
  remaining: z.int().describe('Zero unless the grant is active'),
  winCents: cents.describe('What its settled rounds have won'),
  createdAt: instant,
  expiresAt: instant,
});
export type Grant = z.infer<typeof grant>;
