import { setImmediate } from 'node:timers/promises';
import type { MathsFigures } from '@banca/contracts/maths';
import type { Theory } from '@banca/contracts/report';
import type { ParSheet, Study } from '@banca/sdk/study';

/** How long play waits for figures at a time. */
const SLICE_MS = 5;

const workings = new WeakMap<object, Promise<void>>();

async function inSlices(steps: Iterator<void>): Promise<void> {
  for (let since = performance.now(); !steps.next().done; ) {
    if (performance.now() - since < SLICE_MS) continue;
    await setImmediate();
    since = performance.now();
  }
}

/** Works out a file's slow figures between other work. Whatever the study is then asked of it is quick. */
export async function studied(study: Study, file: unknown): Promise<void> {
  if (!study.workOut || typeof file !== 'object' || file === null) return;
  const working = workings.get(file) ?? inSlices(study.workOut(file));
  workings.set(file, working);
  await working;
}

/** From the worst of the study's strategies to the best. */
export function theoryOf(study: Study, file: unknown): Theory {
  const bounds = Object.keys(study.strategies).flatMap((name) => study.player(file, name).expectedRtp);
  return {
    rtp: { low: Math.min(...bounds), high: Math.max(...bounds) },
    standardDeviation: study.parSheet(file).standardDeviation,
  };
}

/** What staff compare of a sheet, at these stakes, in the title's own amounts. */
export function figuresOf(sheet: ParSheet, stakesCents: readonly number[]): MathsFigures {
  const { variant, rtp, hitRate, topPrize, pays } = sheet;
  const highest = Math.max(0, ...stakesCents);
  return {
    variant,
    name: sheet.name ?? variant,
    mathVersion: sheet.tableVersion ?? sheet.mathVersion,
    priceCents: stakesCents.length === 1 ? highest : null,
    rtp,
    lowestRtp:
      sheet.lowestRtp ?? Math.min(rtp, ...Object.values(sheet.byStrategy ?? {}).map((each) => each.rtp)),
    hitRate,
    topPrizeCents: Math.round(topPrize.multiple * highest),
    topPrizeProbability: topPrize.probability,
    maxWinCents: Math.round((sheet.maxWinMultiple ?? topPrize.multiple) * highest),
    pays,
  };
}
