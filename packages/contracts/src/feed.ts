import { z } from 'zod';
import { round } from './round.ts';
import { amountCents, cents, currency, instant, playerId, uuid } from './values.ts';

const feedRound = round
  .pick({ roundId: true, game: true, currency: true, stakeCents: true, wageredCents: true, grantId: true })
  .extend({
    status: z.literal('settled'),
    mathVersion: z.string(),
    winCents: cents,
    balanceCents: cents
      .nullable()
      .describe("What could be spent just after it. Null where the operator's own wallet keeps the money"),
    settledAt: instant,
  });

const feedTransfer = z.object({
  transferId: uuid,
  kind: z.enum(['deposit', 'withdrawal']),
  currency,
  amountCents,
  balanceCents: cents.describe('What could be spent just after it'),
});

const event = z.object({
  id: uuid.describe("The round's or the transfer's"),
  time: instant.describe('When the money was posted, which decides its day in reports'),
  playerId,
  requestId: z
    .string()
    .nullable()
    .describe("The Idempotency-Key of the bet or the transfer. Null for what version 1.0's services handled"),
});

export const feedEvent = z.discriminatedUnion('type', [
  event.extend({ type: z.literal('round.settled'), round: feedRound }),
  event.extend({ type: z.literal('transfer'), transfer: feedTransfer }),
]);
export type FeedEvent = z.infer<typeof feedEvent>;

export const feedPage = z.object({
  events: z.array(feedEvent),
  nextCursor: z.string().describe('Never null, and good for ever'),
});
export type FeedPage = z.infer<typeof feedPage>;

/** A cursor is the count of the operator's events before it, then a check on the last of them. */
export const FIRST_CURSOR = '0';
export const feedCursor = z
  .string()
  .regex(/^(0?|[1-9]\d{0,14}\.[0-9a-f]{12})$/, 'must be the nextCursor of an earlier page');

export function eventsBefore(cursor: string): number {
  return Number(cursor.split('.')[0]);
}
