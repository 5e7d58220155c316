import type { DayTotals, Theory, TitleFigures } from '@banca/contracts/report';

type Takings = Omit<DayTotals['titles'][number], 'volumes'>;

/** What some rounds should pay, with the worst and the best choices, and the variance of what they do pay. */
export interface Expectation {
  lowCents: number;
  highCents: number;
  variance: number;
}

const BAND_DEVIATIONS = 3;
/** Below this, one large win can take an honest title outside any band worth drawing. */
export const FEWEST_ROUNDS_TO_JUDGE = 1000;

export function expectationOf(
  { rtp, standardDeviation }: Theory,
  { wageredCents, exposure }: { wageredCents: number; exposure: number },
): Expectation {
  return {
    lowCents: rtp.low * wageredCents,
    highCents: rtp.high * wageredCents,
    variance: standardDeviation ** 2 * exposure,
  };
}

/** Null if any part is unknown. */
export function addExpectations(parts: readonly (Expectation | null)[]): Expectation | null {
  const sum = { lowCents: 0, highCents: 0, variance: 0 };
  for (const part of parts) {
    if (!part) return null;
    sum.lowCents += part.lowCents;
    sum.highCents += part.highCents;
    sum.variance += part.variance;
  }
  return sum;
}

/**
 * A quantile of the gamma distribution with this mean and variance, by Wilson and Hilferty's cube. Wins are
 * skewed upward, so a symmetric band would flag many lucky days. The cube fails once the deviation is far above
 * the mean, where the band goes on widening in a straight line.
 */
function quantile(mean: number, variance: number, deviations: number): number {
  const spread = Math.sqrt(variance) / mean / 3;
  const tame = Math.min(spread, 1);
  return mean * Math.max(0, 1 - tame ** 2 + deviations * tame) ** 3 * Math.max(spread, 1);
}

function verdictOf(rounds: number, rtp: number, { low, high }: Theory['rtp']): string {
  if (rounds < FEWEST_ROUNDS_TO_JUDGE) return 'too_few_rounds';
  if (rtp > high) return 'above';
  return rtp < low ? 'below' : 'within';
}

export function addFreeRounds(days: readonly Takings[]): Takings['free'] {
  const parts = days.flatMap(({ free }) => free ?? []);
  const sum = (name: keyof NonNullable<Takings['free']>): number =>
    parts.reduce((total, part) => total + part[name], 0);
  if (parts.length === 0) return undefined;
  return {
    rounds: sum('rounds'),
    stakeCents: sum('stakeCents'),
    wageredCents: sum('wageredCents'),
    winCents: sum('winCents'),
  };
}

export function figuresOf(takings: Takings, expected: Expectation | null): TitleFigures {
  const { game, rounds, wageredCents, winCents, free, openRounds, openCents } = takings;
  const grossRevenueCents = wageredCents - winCents;
  const money = {
    game,
    rounds,
    wageredCents,
    winCents,
    grossRevenueCents,
    openRounds,
    openCents,
    ...(free && { free }),
  };
  const paidCents = wageredCents - (free?.wageredCents ?? 0);
  const actualRtp = paidCents > 0 ? (winCents - (free?.winCents ?? 0)) / paidCents : null;
  if (actualRtp === null || !expected)
    return { ...money, actualRtp, theoreticalRtp: null, rtpBand: null, verdict: null };

  const { lowCents, highCents, variance } = expected;
  const rtpBand = {
    low: quantile(lowCents, variance, -BAND_DEVIATIONS) / paidCents,
    high: quantile(highCents, variance, BAND_DEVIATIONS) / paidCents,
  };
  return {
    ...money,
    actualRtp,
    theoreticalRtp: { low: lowCents / paidCents, high: highCents / paidCents },
    rtpBand,
    verdict: verdictOf(rounds - (free?.rounds ?? 0), actualRtp, rtpBand),
  };
}
