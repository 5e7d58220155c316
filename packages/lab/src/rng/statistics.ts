// oxlint-disable-next-line typescript/triple-slash-reference -- an import cannot bring in ambient modules
/// <reference path="./jstat.d.ts" />
import jStat from 'jstat';

/** dieharder's thresholds, so that one reading serves both reports. */
const WEAK_BELOW = 0.005;
const FAILED_BELOW = 0.000_001;

export const FEWEST_OUTCOMES = 1000;
export const MOST_OUTCOMES = 100_000_000;
const MOST_CLASSES = 100_000;
const FEWEST_EXPECTED_IN_CLASS = 10;
/** With fewer classes, a perfect fit happens by chance too often to count against a source. */
const FEWEST_CLASSES_TO_BE_TOO_EVEN = 10;

export interface Finding {
  test: 'chi-square' | 'runs' | 'serial-correlation';
  /** Chi-square's value, the number of runs, or the correlation. */
  statistic: number;
  degreesOfFreedom?: number;
  lag?: number;
  pValue: number;
  assessment: 'passed' | 'weak' | 'failed';
}

function judged(finding: Omit<Finding, 'assessment'>): Finding {
  // Written so that a p-value that is not a number fails.
  if (finding.pValue >= WEAK_BELOW) return { ...finding, assessment: 'passed' };
  return { ...finding, assessment: finding.pValue >= FAILED_BELOW ? 'weak' : 'failed' };
}

export function chiSquareTail(statistic: number, degreesOfFreedom: number): number {
  return 1 - jStat.chisquare.cdf(statistic, degreesOfFreedom);
}

function twoSided(z: number): number {
  return Number.isFinite(z) ? chiSquareTail(z * z, 1) : 0;
}

/** Is every value equally common? A range too wide for the sample is cut into classes of neighbours. */
export function chiSquare(sample: Uint32Array, range: number): Finding {
  const classes = Math.min(range, MOST_CLASSES, Math.floor(sample.length / FEWEST_EXPECTED_IN_CLASS));
  const counts = new Uint32Array(classes);
  for (const value of sample) {
    const index = Math.floor((value * classes) / range);
    counts[index] = (counts[index] ?? 0) + 1;
  }
  const firstOf = (index: number): number => Math.ceil((index * range) / classes);
  const statistic = counts.reduce((sum, count, index) => {
    const expected = (sample.length * (firstOf(index + 1) - firstOf(index))) / range;
    return sum + (count - expected) ** 2 / expected;
  }, 0);
  const tail = chiSquareTail(statistic, classes - 1);
  const pValue = classes < FEWEST_CLASSES_TO_BE_TOO_EVEN ? tail : 2 * Math.min(tail, 1 - tail);
  return judged({ test: 'chi-square', statistic, degreesOfFreedom: classes - 1, pValue });
}

/** Wald and Wolfowitz's test: do values cross the middle of the range as often as chance would have it? */
export function runs(sample: Uint32Array, range: number): Finding {
  let statistic = 0;
  let highs = 0;
  let wasHigh: boolean | undefined;
  for (const value of sample) {
    const isHigh = value >= range / 2;
    if (isHigh) highs += 1;
    if (isHigh !== wasHigh) statistic += 1;
    wasHigh = isHigh;
  }
  const mean = 1 + (2 * highs * (sample.length - highs)) / sample.length;
  const variance = ((mean - 1) * (mean - 2)) / (sample.length - 1);
  return judged({ test: 'runs', statistic, pValue: twoSided((statistic - mean) / Math.sqrt(variance)) });
}

/** Does a value say anything of the one `lag` later? Uses the mean and variance that a fair source has. */
export function serialCorrelation(sample: Uint32Array, range: number, lag: number): Finding {
  const mean = (range - 1) / 2;
  const pairs = sample.length - lag;
  let sum = 0;
  for (let index = 0; index < pairs; index++)
    sum += ((sample[index] ?? 0) - mean) * ((sample[index + lag] ?? 0) - mean);
  const statistic = sum / pairs / ((range * range - 1) / 12);
  return judged({
    test: 'serial-correlation',
    statistic,
    lag,
    pValue: twoSided(statistic * Math.sqrt(pairs)),
  });
}

/** A lag of `perRound` compares each draw with the same draw of the next round. */
export function examine(sample: Uint32Array, range: number, perRound: number): Finding[] {
  const lags = [...new Set([1, 2, perRound])].filter((lag) => lag <= sample.length / 2);
  return [
    chiSquare(sample, range),
    runs(sample, range),
    ...lags.map((lag) => serialCorrelation(sample, range, lag)),
  ];
}
