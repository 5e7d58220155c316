import type { Round } from '@banca/contracts/round';
import { z } from 'zod';

const centsByRound = z.record(z.string(), z.int());

/** What this tab has played in one session. Times are the device's, in milliseconds. */
export const tallySchema = z.object({
  sessionId: z.string(),
  startedAt: z.number(),
  /** When the last reality check was answered. */
  checkedAt: z.number(),
  wageredCents: z.int(),
  wonCents: z.int(),
  /** Rounds that have started and not been seen to end, with what has been counted as wagered. */
  open: centsByRound,
  /** Wins that the operator's wallet has yet to confirm. */
  unpaid: centsByRound,
});
export type Tally = z.infer<typeof tallySchema>;

export function newTally(sessionId: string, now: number): Tally {
  return { sessionId, startedAt: now, checkedAt: now, wageredCents: 0, wonCents: 0, open: {}, unpaid: {} };
}

/** A round counts once, however often it is shown. One from before the session counts for nothing. */
export function withRound(before: Tally, round: Round, isShown: boolean): Tally {
  const { roundId, status, winCents } = round;
  const tally = structuredClone(before);
  delete tally.unpaid[roundId];
  if (isShown && winCents > 0 && round.paidAt === null) tally.unpaid[roundId] = winCents;

  const counted = before.open[roundId];
  if (isShown && counted === undefined) return tally;
  const wageredCents = status === 'refused' ? 0 : round.wageredCents;
  tally.wageredCents += wageredCents - (counted ?? 0);
  tally.open[roundId] = wageredCents;
  if (isShown && (status === 'settled' || status === 'refused')) {
    tally.wonCents += winCents;
    delete tally.open[roundId];
  }
  return tally;
}
