import { z } from 'zod';
import { refusal } from './codes.ts';
import {
  amountCents,
  cents,
  clientSeed,
  currency,
  hex256,
  instant,
  plainText,
  slug,
  uuid,
} from './values.ts';

const fieldName = z.string().regex(/^[A-Za-z]\w{0,31}$/);

/** Flat and small, so that any title's action can be stored and compared as it came. */
export const action = z
  .object({ type: slug })
  .catchall(z.union([z.number(), plainText(64), z.boolean()]))
  .refine(
    (value) =>
      Object.keys(value).length <= 8 && Object.keys(value).every((key) => fieldName.safeParse(key).success),
    'must have at most 8 fields, with plain names',
  );
export type Action = z.infer<typeof action>;

export const offer = z.object({ action, costCents: cents });
export type Offer = z.infer<typeof offer>;

export const takenAction = z.object({
  action,
  costCents: cents,
  by: z.enum(['player', 'expiry']),
  at: instant,
});
export type TakenAction = z.infer<typeof takenAction>;

export const fairness = z.object({ serverSeedHash: hex256, clientSeed, nonce: z.int().min(0) });
export type Fairness = z.infer<typeof fairness>;

/** A further digest for a round: the same formula on `serverSeed + seedSuffix` and `nonce + nonceOffset`. */
export const stream = z.object({
  // The suffix cannot be empty, or an offset would give away the digest of a later round.
  seedSuffix: z.string().regex(/^_[a-z]{1,16}$/),
  nonceOffset: z.int().min(0).max(1),
});
export type Stream = z.infer<typeof stream>;

export const roundStatus = z.enum(['pending', 'awaiting_action', 'settled', 'refused']);
export type RoundStatus = z.infer<typeof roundStatus>;

/** What every title's bet has. The title checks the rest. */
export const anyBet = z.looseObject({ stakeCents: amountCents });
export type AnyBet = z.infer<typeof anyBet>;

/** A condition on a bet and no part of it: it is not stored, and a retry may name another. */
export const seenMaths = plainText(128)
  .optional()
  .describe('The maths version that the player saw. If another is in play, the bet gets STALE_MATHS');

export const seenTable = plainText(128)
  .optional()
  .describe(
    'Beside mathVersion, where rounds are tickets: the prize table that the player saw. If another is on sale at this stake, the bet gets STALE_MATHS',
  );

export const spentGrant = uuid.optional().describe('Makes the bet a free round of this grant');

export const round = z.object({
  roundId: uuid,
  game: slug,
  mathVersion: z.string().nullable().describe('Null for a bet refused before it was priced'),
  status: roundStatus,
  currency,
  stakeCents: cents,
  wageredCents: cents.describe("All that was debited: the stake or a hold's price, plus purchases"),
  grantId: uuid.optional().describe('Only on a free round, which wagers nothing but its purchases'),
  winCents: cents.describe('Zero until the round is settled'),
  balanceCents: cents.nullable().describe('What could be spent just after the round last moved money'),
  offers: z.array(offer).describe('The legal actions and their prices, while the round is awaiting_action'),
  offerExpiresAt: instant.nullable().describe("When the title's free default will be taken for the player"),
  actions: z.array(takenAction).describe('Those taken, by the player or by expiry'),
  result: z.looseObject({}).nullable().describe("The title's own fields; null before the roll"),
  fairness: fairness.nullable().describe('Null before the roll'),
  createdAt: instant,
  settledAt: instant.nullable(),
  paidAt: instant
    .nullable()
    .optional()
    .describe("When the win reached the player. Null on a settled round while the operator's wallet owes it"),
  refusal: refusal.optional().describe('Only on a refused round'),
});
export type Round = z.infer<typeof round>;

/** An earlier round that a bet builds on, and what the title kept of it. */
export const basis = z.object({ roundId: uuid, memory: z.unknown() });

const playedRound = z.object({
  round,
  serverSeed: hex256,
  bet: anyBet,
  basis: basis.nullable(),
  draw: z.unknown().describe("What the round took from the title's shared pool, or null"),
});
export type PlayedRound = z.infer<typeof playedRound>;

export const RECORD_FORMAT = 'banca.round/1' as const;

/** All that is needed to check a round offline. */
export const verificationRecord = playedRound.extend({
  format: z.literal(RECORD_FORMAT),
  scale: z
    .int()
    .min(1)
    .optional()
    .describe("The round's amounts are those of the maths times this; 1 if left out"),
  maths: z.unknown().describe('The maths file whose hash is round.mathVersion'),
  basisRound: playedRound.nullable(),
  evidence: z.unknown().describe("The title's proof of the draw, or null"),
});
export type VerificationRecord = z.infer<typeof verificationRecord>;
