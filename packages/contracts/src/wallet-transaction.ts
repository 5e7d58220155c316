import { z } from 'zod';
import { accountId, cents, currency, instant, slug, uuid } from './values.ts';

export const MAX_TOKEN_LENGTH = 2048;

/** The `detail` of a win or rollback that waits for staff. In the time that was lost, the round may have been paid otherwise. */
export const HELD_AFTER_RESTORE = "held after a restore: compare it with the wallet's statement first";

export const transactionKind = z
  .enum(['debit', 'credit', 'rollback', 'close'])
  .describe('A stake or purchase; a win; the undoing of a debit; the end of a round that won nothing');
export type TransactionKind = z.infer<typeof transactionKind>;

export const transactionStatus = z
  .enum(['pending', 'confirmed', 'refused', 'unknown', 'paid_by_hand'])
  .describe('Only a debit ends as `unknown`: its bet is refused, and it is rolled back');
export type TransactionStatus = z.infer<typeof transactionStatus>;

export const walletCall = z.object({
  at: instant,
  url: z.string(),
  request: z.string().describe("The body, with the operator's token hidden. The signature is not kept"),
  httpStatus: z.int().nullable().describe('Null if no reply came'),
  reply: z.string().describe('The start of the body. It is text from outside, and may be HTML'),
  durationMs: z.int().min(0),
  outcome: z.enum(['confirmed', 'refused', 'unknown']),
  detail: z.string().describe('Why it was not confirmed'),
});
export type WalletCall = z.infer<typeof walletCall>;

/** One movement at an operator's own wallet, however many calls it took. */
export const walletTransaction = z.object({
  transactionId: uuid.describe("The id that the operator's wallet knows it by"),
  referenceId: uuid.nullable().describe('The debit that a rollback undoes, or that a win is for'),
  roundId: uuid,
  playerId: accountId,
  game: slug,
  kind: transactionKind,
  status: transactionStatus,
  amountCents: cents.describe("Zero for a close, a free round's debit, and the rollback of a refused debit"),
  currency,
  attempts: z.int().min(0),
  detail: z.string().describe('Why the last call failed, or the note of whoever paid it by hand'),
  createdAt: instant,
  nextCallAt: instant.nullable(),
  completedAt: instant.nullable().describe('When it was confirmed, or marked as paid by hand'),
});
export type WalletTransaction = z.infer<typeof walletTransaction>;

export const transactionWithCalls = walletTransaction.extend({
  calls: z.array(walletCall).describe('Oldest first: the first five and the latest fifteen'),
});
export type TransactionWithCalls = z.infer<typeof transactionWithCalls>;
