import type { SimulatedPlayer } from '../study.ts';
import { addTallies, emptyTally, type Tally, WIN_CLASSES } from './tally.ts';

export const CONFIDENCE = 0.99;
export const NORMAL_QUANTILE = 2.5758293035489004;

/** A shorter run has met too few large wins for its interval to count against the exact figure. */
export const FEWEST_ROUNDS_TO_DISAGREE = 100_000;

export type Interval = readonly [low: number, high: number];

export interface Estimate {
  rounds: number;
  rtp: number;
  confidenceInterval: Interval;
}

export interface WinClass {
  /** In stakes; `to` is not included, and is null for the last class. */
  from: number;
  to: number | null;
  probability: number;
  /** The class's share of the RTP. */
  rtp: number;
}

export interface Findings extends Estimate {
  confidence: number;
  expectedRtp: Interval;
  verdict: 'agrees' | 'disagrees' | 'inconclusive';
  stakeCents: number;
  wageredCents: number;
  winCents: number;
  hitRate: number;
  /** Of one round's win, in stakes. */
  standardDeviation: number;
  largestWinMultiple: number;
  distribution: WinClass[];
  /** The estimate after each block. */
  convergence: Estimate[];
}

/** Wagers differ from round to round, so the RTP is a ratio of sums, and its error is that of `win − rtp × wager`. */
export function estimate({ rounds, wagered, won, wageredSquares, wonSquares, products }: Tally): Estimate {
  const rtp = won / wagered;
  const residualSquares = Math.max(0, wonSquares - 2 * rtp * products + rtp * rtp * wageredSquares);
  const margin =
    (NORMAL_QUANTILE * Math.sqrt((residualSquares * rounds) / Math.max(1, rounds - 1))) / wagered;
  return { rounds, rtp, confidenceInterval: [Math.max(0, rtp - margin), rtp + margin] };
}

export function verdictOf(
  { rounds, confidenceInterval: [low, high] }: Estimate,
  expected: Interval,
): Findings['verdict'] {
  if (low <= expected[1] && high >= expected[0]) return 'agrees';
  return rounds < FEWEST_ROUNDS_TO_DISAGREE ? 'inconclusive' : 'disagrees';
}

/** `blocks` are in the run's order, which fixes the rounding of every sum. */
export function summarise(
  blocks: readonly Tally[],
  { stakeCents, expectedRtp }: Pick<SimulatedPlayer, 'stakeCents' | 'expectedRtp'>,
): Findings {
  let total = emptyTally();
  const convergence = blocks.map((block) => {
    total = addTallies(total, block);
    return estimate(total);
  });
  const final = estimate(total);
  const { rounds, wagered, won, wonSquares, wins, wonByClass } = total;
  return {
    ...final,
    confidence: CONFIDENCE,
    expectedRtp,
    verdict: verdictOf(final, expectedRtp),
    stakeCents,
    wageredCents: wagered,
    winCents: won,
    hitRate: wins.reduce((sum, count) => sum + count, 0) / rounds,
    standardDeviation: Math.sqrt(Math.max(0, wonSquares / rounds - (won / rounds) ** 2)) / stakeCents,
    largestWinMultiple: total.largestWin / stakeCents,
    distribution: WIN_CLASSES.map((from, rank) => ({
      from,
      to: WIN_CLASSES[rank + 1] ?? null,
      probability: (wins[rank] ?? 0) / rounds,
      rtp: (wonByClass[rank] ?? 0) / wagered,
    })),
    convergence,
  };
}
