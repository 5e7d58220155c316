import type { Context } from '@banca/runtime/context';
import { integerSubject, type RngSubject } from '@banca/sdk/tools';
import { readSample } from './sample-file.ts';
import { draws, fairRounds } from './source.ts';
import { examine, FEWEST_OUTCOMES, type Finding, MOST_OUTCOMES } from './statistics.ts';

/** A quarter of all words must be skipped for this range, so a plain modulo would fail at once. */
const MODULO_BIAS = integerSubject('modulo-bias', 3 * 2 ** 30, 16);

export interface TestPlan {
  count: number;
  roundsPerSeed: number;
  /** Without it, every scaling that the titles use is tested. */
  range?: number;
  perRound?: number;
  file?: string;
}

export interface SampleReport {
  name: string;
  range: number;
  perRound: number;
  count: number;
  findings: Finding[];
}

export interface RngReport extends Record<Finding['assessment'], number> {
  samples: SampleReport[];
}

function sampleReport(name: string, range: number, perRound: number, sample: Uint32Array): SampleReport {
  return { name, range, perRound, count: sample.length, findings: examine(sample, range, perRound) };
}

async function samplesOf(
  plan: TestPlan,
  randomBytes: Context['randomBytes'],
  ofTitles: readonly RngSubject[],
): Promise<SampleReport[]> {
  const { count, roundsPerSeed, range, perRound, file } = plan;
  if (range === undefined && (file !== undefined || perRound !== undefined))
    throw new Error('a file and --per-round each need --range');
  if (range !== undefined && file !== undefined)
    return [sampleReport('file', range, perRound ?? 1, await readSample(file, range))];
  if (count < FEWEST_OUTCOMES || count > MOST_OUTCOMES)
    throw new Error(`--count must be from ${FEWEST_OUTCOMES} to ${MOST_OUTCOMES}`);
  const subjects =
    range === undefined ? [...ofTitles, MODULO_BIAS] : [integerSubject('custom', range, perRound ?? 1)];
  return subjects.map((subject) => {
    const next = draws(fairRounds(randomBytes, roundsPerSeed), subject.perRound, subject.scaling);
    return sampleReport(subject.name, subject.range, subject.perRound, new Uint32Array(count).map(next));
  });
}

export async function testOutcomes(
  plan: TestPlan,
  randomBytes: Context['randomBytes'],
  ofTitles: readonly RngSubject[],
): Promise<RngReport> {
  const samples = await samplesOf(plan, randomBytes, ofTitles);
  const total = (assessment: Finding['assessment']): number =>
    samples.flatMap((sample) => sample.findings).filter((each) => each.assessment === assessment).length;
  return { samples, passed: total('passed'), weak: total('weak'), failed: total('failed') };
}

function findingLine({ test, statistic, degreesOfFreedom, lag, pValue, assessment }: Finding): string {
  const name = `${test}${degreesOfFreedom ? `, ${degreesOfFreedom} d.f.` : ''}${lag ? `, lag ${lag}` : ''}`;
  const value = statistic.toFixed({ 'chi-square': 1, runs: 0, 'serial-correlation': 6 }[test]);
  return `  ${name.padEnd(28)}${value.padStart(12)}  p = ${pValue.toFixed(6)}  ${assessment.toUpperCase()}`;
}

export function reportText({ samples, passed, weak, failed }: RngReport): string {
  return [
    ...samples.flatMap(({ name, range, perRound, count, findings }) => [
      `${name}: ${count} outcomes below ${range}, ${perRound} from each round`,
      ...findings.map(findingLine),
    ]),
    `${passed} passed, ${weak} weak, ${failed} failed`,
  ].join('\n');
}
