import { blockCount, playBlock, type Run, type Tally } from '@banca/sdk/simulate/tally';
import type { Study } from '@banca/sdk/study';

/** What every thread of a simulation is given. */
export interface Job extends Run {
  file: unknown;
  strategy: string;
  /** In shared memory: the number of the first block that no thread has taken. */
  nextBlock: Int32Array;
}

export interface PlayedBlock {
  block: number;
  tally: Tally;
}

/** Takes and plays blocks until none is left, so that a slow or late thread holds no other up. */
export function* playBlocks(study: Study, job: Job): Generator<PlayedBlock> {
  for (;;) {
    const block = Atomics.add(job.nextBlock, 0, 1);
    if (block >= blockCount(job)) return;
    yield { block, tally: playBlock(study.player(job.file, job.strategy), job, block) };
  }
}
