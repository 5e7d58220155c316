import { z } from 'zod';
import {
  accountId,
  amountCents,
  cents,
  clientSeed,
  currency,
  hex256,
  instant,
  slug,
  uuid,
} from './values.ts';

export const balance = z.object({
  balanceCents: cents.describe('What can be spent'),
  reservedCents: cents,
  currency,
});
export type Balance = z.infer<typeof balance>;

export const openRound = z.object({
  roundId: uuid,
  playerId: accountId,
  game: slug,
  reservedCents: cents,
  since: instant,
});
export type OpenRound = z.infer<typeof openRound>;

export const playerSummary = balance.extend({
  playerId: accountId,
  openRounds: z.array(openRound),
  balanceUnknown: z
    .string()
    .optional()
    .describe("Why the operator's own wallet gave no balance. `balanceCents` is then 0"),
});
export type PlayerSummary = z.infer<typeof playerSummary>;

export const transferRequest = z.strictObject({ amountCents, currency: currency.optional() });
export const withdrawalRequest = transferRequest
  .extend({
    amountCents: amountCents.optional(),
    all: z
      .literal(true)
      .optional()
      .describe('In place of amountCents: all that the player can spend, even if that is nothing'),
  })
  .refine((body) => (body.amountCents === undefined) !== (body.all === undefined), {
    path: ['amountCents'],
    error: 'must be given, or else "all": true, but not both',
  });
export const transfer = z.object({
  transferId: uuid,
  amountCents: cents.optional().describe('What was moved. A wallet of version 1.0 leaves it out'),
  balanceCents: cents,
  currency,
});
export type Transfer = z.infer<typeof transfer>;

export const seedState = z.object({
  serverSeedHash: hex256,
  nextServerSeedHash: hex256,
  clientSeed,
  nonce: z.int().min(0),
  untouched: z
    .literal(true)
    .optional()
    .describe("Present until the player's first bet or rotation, while the client seed is the house's"),
});
export type SeedState = z.infer<typeof seedState>;

export const rotationRequest = z.strictObject({ clientSeed, nextServerSeedHash: hex256 });
export const rotation = seedState.omit({ untouched: true }).extend({
  revealed: z.object({ serverSeed: hex256, serverSeedHash: hex256 }),
});
export type Rotation = z.infer<typeof rotation>;

export const revealedSeed = z.object({
  serverSeed: hex256,
  serverSeedHash: hex256,
  clientSeed,
  roundCount: z.int().min(0),
  revealedAt: instant,
});
export type RevealedSeed = z.infer<typeof revealedSeed>;
