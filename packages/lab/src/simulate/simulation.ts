import type { Worker } from 'node:worker_threads';
import { type Findings, summarise } from '@banca/sdk/simulate/statistics';
import { blockCount } from '@banca/sdk/simulate/tally';
import type { ParSheet, Study } from '@banca/sdk/study';
import { findSubject, type ReadFiles, type SubjectOptions } from './sheets.ts';
import { findStrategy } from './subject.ts';
import { Threads } from './threads.ts';

export interface SimulationOptions extends SubjectOptions {
  rounds?: number;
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
  /** From the first round to the last; the threads are started and the exact figures worked out before. */
  seconds: number;
  /** The processor time of all threads in those seconds, which a busy machine does not stretch. */
  cpuSeconds: number;
  roundsPerSecond: number;
}

export async function simulate(
  study: Study,
  readFiles: ReadFiles,
  options: SimulationOptions,
  startWorker: () => Worker,
  onProgress: (done: number, total: number) => void,
): Promise<{ file: unknown; sheet: ParSheet; simulation: Simulation }> {
  const { game } = study;
  const strategy = findStrategy(study, options.strategy);
  const { rounds = study.usualRounds, seed } = options;
  const threadCount = Math.min(options.threads, blockCount({ rounds, seed }));
  const threads = new Threads(threadCount, startWorker);
  try {
    const { file, sheet } = await findSubject(study, readFiles, options);
    await threads.ready();
    const [started, cpuBefore] = [performance.now(), process.cpuUsage()];
    const blocks = await threads.play(study, { file, strategy, rounds, seed }, (done) =>
      onProgress(done, rounds),
    );
    const seconds = (performance.now() - started) / 1000;
    const { user, system } = process.cpuUsage(cpuBefore);
    const { variant, mathVersion } = sheet;
    const findings = summarise(blocks, study.player(file, strategy));
    const speed = {
      threads: threadCount,
      seconds,
      cpuSeconds: (user + system) / 1e6,
      roundsPerSecond: Math.round(rounds / seconds),
    };
    return { file, sheet, simulation: { game, variant, mathVersion, strategy, seed, ...speed, ...findings } };
  } finally {
    await threads.close();
  }
}
