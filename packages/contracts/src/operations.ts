import { z } from 'zod';
import { mathsReview } from './maths.ts';
import { anyBet, round } from './round.ts';
import { deadLetter } from './topics.ts';
import { accountId, currency, instant, nextCursor, pageQuery, plainText, slug, uuid } from './values.ts';

export const operatorAction = z.object({
  id: uuid,
  at: instant,
  actor: z.string(),
  action: z.string(),
  subject: z.string(),
  currency: currency
    .optional()
    .describe("Of a player's account, where that is not the default operator's in BRL"),
  before: z.unknown(),
  after: z.unknown(),
});
export type OperatorAction = z.infer<typeof operatorAction>;
export const operatorLogQuery = z.strictObject({
  ...pageQuery,
  actor: plainText(128).optional(),
  action: plainText(64).optional(),
  subject: plainText(128).optional(),
});
export const operatorLogPage = z.object({ entries: z.array(operatorAction), nextCursor });

export const deadLetterEntry = deadLetter
  .pick({ id: true, time: true, service: true, topic: true, position: true, cause: true })
  .extend({
    fault: z
      .enum(['too_large', 'unreadable', 'invalid', 'failed'])
      .optional()
      .describe(
        'Kept only in part; not a JSON object; against its contract; or sound, and its handler threw',
      ),
    preview: z.string().describe('The start of the message, with anything that could be a digest masked'),
    replayedAt: instant.nullable(),
  });
export type DeadLetterEntry = z.infer<typeof deadLetterEntry>;
export const deadLetterPage = z.object({ deadLetters: z.array(deadLetterEntry), nextCursor });

export const setAside = z
  .object({ since: instant, cause: z.string(), failures: z.int().min(1) })
  .describe('Only on a round that its title keeps failing to play, which staff may void');
export type SetAside = z.infer<typeof setAside>;

export const voidRequest = z.strictObject({ reason: plainText(200).describe('For the operator log') });

export const stuckRound = z.object({
  roundId: uuid,
  playerId: accountId,
  game: slug,
  waitingFor: z.enum(['roll', 'expiry', 'purchase', 'settlement']),
  since: instant,
  setAside: setAside.optional(),
});
export type StuckRound = z.infer<typeof stuckRound>;

export const roundFile = z.object({
  playerId: accountId,
  requestId: z.string(),
  bet: anyBet,
  round,
  setAside: setAside.optional(),
});
export type RoundFile = z.infer<typeof roundFile>;

export const publication = z.object({
  variant: z.string(),
  mathVersion: z.string(),
  rtp: z.number(),
  published: z.boolean(),
  review: mathsReview.optional(),
});
export type Publication = z.infer<typeof publication>;
