import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { parentPort, type Worker } from 'node:worker_threads';
import { blockCount, type Tally } from '@banca/sdk/simulate/tally';
import type { Study } from '@banca/sdk/study';
import { type Job, type PlayedBlock, playBlocks } from './job.ts';

/** What a worker does, once it has loaded its title. */
export function serveBlocks(study: Study): void {
  parentPort?.once('message', (job: Job) => {
    for (const played of playBlocks(study, job)) parentPort?.postMessage(played);
  });
  parentPort?.postMessage('ready');
}

/** The main thread and its workers. They start loading at once, while the caller works out the exact figures. */
export class Threads {
  private readonly workers: Worker[];
  private readonly failure: Promise<never>;
  private readonly loaded: Promise<unknown>;

  /** Each worker must call `serveBlocks`. */
  constructor(count: number, startWorker: () => Worker) {
    this.workers = Array.from({ length: count - 1 }, startWorker);
    this.failure = new Promise((_, reject) => {
      for (const worker of this.workers) worker.on('error', reject);
    });
    this.loaded = Promise.all(this.workers.map((worker) => once(worker, 'message')));
    // `ready` and `play` report these; a worker may fail before either is called.
    for (const promise of [this.failure, this.loaded]) promise.catch(() => {});
  }

  async ready(): Promise<void> {
    await this.loaded;
  }

  /** The tally of each block, in the run's order. Call `ready` first. */
  async play(
    study: Study,
    order: Omit<Job, 'nextBlock'>,
    onProgress: (rounds: number) => void,
  ): Promise<Tally[]> {
    const job = { ...order, nextBlock: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)) };
    const tallies = new Array<Tally>(blockCount(job));
    let rounds = 0;
    let finish = (): void => {};
    const finished = new Promise<void>((resolve) => {
      finish = resolve;
    });
    const collect = ({ block, tally }: PlayedBlock): void => {
      tallies[block] = tally;
      rounds += tally.rounds;
      onProgress(rounds);
      if (rounds === job.rounds) finish();
    };

    for (const worker of this.workers) worker.on('message', collect).postMessage(job);
    for (const played of playBlocks(study, job)) {
      collect(played);
      await Promise.race([this.failure, setImmediate()]);
    }
    await Promise.race([this.failure, finished]);
    return tallies;
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }
}
