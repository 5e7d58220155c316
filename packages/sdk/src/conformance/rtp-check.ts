import { estimate, NORMAL_QUANTILE } from '../simulate/statistics.ts';
import { addTallies, blockCount, emptyTally, playBlock, type Run } from '../simulate/tally.ts';
import type { ParSheet, Study } from '../study.ts';
import { count } from './play-checks.ts';

/** Every variant and strategy is a comparison of its own, so a 99% interval would often fail a sound title. */
const STANDARD_ERRORS = 4.5;
const ROUNDING = 1e-9;

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

/** Returns the margin of the comparison. */
function compare(study: Study, file: unknown, sheet: ParSheet, strategy: string, run: Run): number {
  const subject = `${sheet.variant}, played by ${strategy}`;
  const [low, high] = study.player(file, strategy).expectedRtp;
  const expected = low === high ? percent(low) : `${percent(low)} to ${percent(high)}`;
  const isFirst = strategy === Object.keys(study.strategies)[0];
  const exact = sheet.byStrategy?.[strategy];
  for (const stated of [exact?.rtp, isFirst ? sheet.rtp : undefined]) {
    if (stated !== undefined && !(stated >= low - ROUNDING && stated <= high + ROUNDING))
      throw new Error(
        `${subject}: the PAR sheet says ${percent(stated)}, but the player expects ${expected}`,
      );
  }

  let tally = emptyTally();
  for (let block = 0; block < blockCount(run); block++)
    tally = addTallies(tally, playBlock(study.player(file, strategy), run, block));
  const { rtp, confidenceInterval } = estimate(tally);
  // A run that missed the rarest prizes understates its own error, so the exact deviation is the floor.
  const standardError = Math.max(
    (confidenceInterval[1] - rtp) / NORMAL_QUANTILE,
    (exact ?? sheet).standardDeviation / Math.sqrt(run.rounds),
  );
  const margin = STANDARD_ERRORS * standardError + ROUNDING;
  if (!(rtp >= low - margin && rtp <= high + margin))
    throw new Error(
      `${subject}: ${count(run.rounds)} rounds returned ${percent(rtp)} ± ${percent(margin)}, but the exact RTP is ${expected}`,
    );
  return margin;
}

/** Shares `rounds` among every variant and strategy. */
export function checkRtp(study: Study, { seed, rounds }: Run): string {
  const files = Object.values(study.shipped);
  const strategies = Object.keys(study.strategies);
  const runs = files.length * strategies.length;
  if (runs === 0) throw new Error('the study must ship a file and name a strategy');
  const each = Math.ceil(rounds / runs);
  const margins = files.flatMap((file) => {
    const sheet = study.parSheet(file);
    return strategies.map((strategy) =>
      compare(study, file, sheet, strategy, { seed: `${seed}:${sheet.variant}:${strategy}`, rounds: each }),
    );
  });
  return `each variant and strategy (${runs}) returned its exact RTP over ${count(each)} rounds, to within ${(Math.max(...margins) * 100).toFixed(2)} points`;
}
