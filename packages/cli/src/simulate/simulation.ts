import { type Findings, summarise } from '@banca/games/simulate/statistics';
import { blockCount } from '@banca/games/simulate/tally';
import type { ParSheet } from '@banca/games/study';
import { findMaths, findStrategy, findStudy, type SubjectOptions } from './subject.ts';
import { Threads } from './threads.ts';

export interface SimulationOptions extends SubjectOptions {
  rounds: number;
  threads: number;
  seed: string;
  strategy?: string;
}

export interface Simulation extends Findings {
  game: string;
  variant: string;
  mathVersion: string;
  strategy: string;
  seed: string;
  threads: number;
  /** From the first round to the last; the exact figures are worked out before. */
  seconds: number;
  roundsPerSecond: number;
}

export async function simulate(
  game: string,
  options: SimulationOptions,
  onProgress: (rounds: number) => void,
): Promise<{ sheet: ParSheet; simulation: Simulation }> {
  const study = findStudy(game);
  const strategy = findStrategy(study, options.strategy);
  const file = findMaths(study, options);
  const { rounds, seed } = options;
  const threadCount = Math.min(options.threads, blockCount({ rounds, seed }));
  const threads = new Threads(threadCount);
  try {
    const sheet = study.parSheet(file);
    const started = performance.now();
    const blocks = await threads.play({ game, file, strategy, rounds, seed }, onProgress);
    const seconds = (performance.now() - started) / 1000;
    const { variant, mathVersion } = sheet;
    const findings = summarise(blocks, study.player(file, strategy));
    const speed = { threads: threadCount, seconds, roundsPerSecond: Math.round(rounds / seconds) };
    return { sheet, simulation: { game, variant, mathVersion, strategy, seed, ...speed, ...findings } };
  } finally {
    await threads.close();
  }
}
