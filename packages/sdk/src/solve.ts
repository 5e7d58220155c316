import { MathsError } from './title.ts';

/** Every stated RTP is met within this. */
export const RTP_TOLERANCE = 0.0005;

export interface Prize {
  /** In stakes. */
  multiple: number;
  /** How common it is to begin with, on any scale. */
  weight: number;
}

const STEEPEST_TILT = 1000;

/** Shares out `total` in proportion to weight × (1 + multiple)^tilt. */
function tilted(prizes: readonly Prize[], total: number, tilt: number): number[] {
  // In logarithms, so that no power overflows.
  const logs = prizes.map(({ multiple, weight }) => Math.log(weight) + tilt * Math.log1p(multiple));
  const largest = Math.max(...logs);
  const weights = logs.map((log) => Math.exp(log - largest));
  const sum = weights.reduce((a, b) => a + b, 0);
  return weights.map((weight) => (total * weight) / sum);
}

export function paidBy(prizes: readonly Pick<Prize, 'multiple'>[], counts: readonly number[]): number {
  return prizes.reduce((sum, { multiple }, index) => sum + multiple * (counts[index] ?? 0), 0);
}

function tiltThatPays(prizes: readonly Prize[], total: number, paid: number): number {
  let [low, high] = [-STEEPEST_TILT, STEEPEST_TILT];
  for (let step = 0; step < 60; step++) {
    const middle = (low + high) / 2;
    if (paidBy(prizes, tilted(prizes, total, middle)) < paid) low = middle;
    else high = middle;
  }
  return low;
}

/**
 * A whole count of at least one for each prize, adding up to `total` and paying as near `paid` stakes as it can.
 * One exponent tilts all the weights, so neighbouring prizes keep their proportions. Counts are rounded from the
 * dearest down, and the cheaper prizes make up for each rounding.
 */
export function solveCounts(prizes: readonly Prize[], total: number, paid: number): number[] {
  const order = prizes.map((prize, index) => ({ ...prize, index })).sort((a, b) => b.multiple - a.multiple);
  const counts = prizes.map(() => 0);
  let [left, owed] = [total, paid];
  order.forEach(({ index, multiple }, place) => {
    const rest = order.slice(place);
    const [wanted = 0] = tilted(rest, left, tiltThatPays(rest, left, owed));
    const count = Math.max(1, Math.min(Math.round(wanted), left - rest.length + 1));
    counts[index] = count;
    left -= count;
    owed -= count * multiple;
  });
  return counts;
}

export function checkSolved(rtp: number, target: number): void {
  const percent = (share: number): string => `${Number((share * 100).toFixed(4))}%`;
  if (!(Math.abs(rtp - target) <= RTP_TOLERANCE))
    throw new MathsError(
      `these prizes cannot return ${percent(target)}; the nearest found is ${percent(rtp)}`,
    );
}
