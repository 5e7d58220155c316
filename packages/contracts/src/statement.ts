import { z } from 'zod';
import { accountId, calendarDate, cents, currency, instant, nextCursor, slug, uuid } from './values.ts';

export const posting = z.object({
  ref: uuid.describe('The round, purchase or transfer that the posting is for'),
  kind: z
    .string()
    .describe(
      "deposit, withdrawal, stake, purchase, win or free_win (a free round's); with an operator's own wallet, wallet_debit and wallet_credit too",
    ),
  at: instant,
  roundId: uuid.nullable(),
  game: slug.nullable(),
  amountCents: z.int().describe('Negative when it leaves the player'),
  postedCents: cents.describe("The player's balance after the posting, with any money held for open rounds"),
});
export type StatementPosting = z.infer<typeof posting>;

export const statement = z.object({
  playerId: accountId,
  currency,
  from: calendarDate.nullable(),
  to: calendarDate.nullable(),
  openingCents: cents,
  depositedCents: cents,
  withdrawnCents: cents,
  wageredCents: cents,
  winCents: cents.describe('With those of free rounds'),
  closingCents: cents,
  postings: z.array(posting).describe('One page, newest first. The totals are for the whole period'),
  nextCursor,
});
export type Statement = z.infer<typeof statement>;
