import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { causeOf, type Logger } from '../log.ts';
import type { Delivery, Subscriber } from './bus.ts';
import { backoffMs, MAX_BATCH_RECORDS } from './limits.ts';

/** Up to MAX_BATCH_RECORDS consecutive records of one partition. */
export interface Slice {
  records: readonly Delivery[];
  /** False once the partition may belong to another member, or this one is stopping. */
  wanted(): boolean;
  acknowledge(): void;
}

export interface Merger {
  /** True once the slice has been handled, false if it stopped being wanted first. */
  submit(slice: Slice): Promise<boolean>;
  idle(): Promise<void>;
}

type Waiting = Slice & { settle(handled: boolean): void };

/** Turns the partitions of a fetch into one handler call at a time, and repeats a call that fails. */
export function createMerger(subscriber: Subscriber, log: Logger): Merger {
  let queue: Waiting[] = [];
  let draining: Promise<void> | undefined;

  function dropUnwanted(): void {
    queue = queue.filter((slice) => {
      if (slice.wanted()) return true;
      slice.settle(false);
      return false;
    });
  }

  async function drain(): Promise<void> {
    let failures = 0;
    while (queue.length > 0) {
      await (failures === 0 ? nextTurn() : sleep(backoffMs(failures)));
      dropUnwanted();
      const batch: Delivery[] = [];
      let count = 0;
      for (const { records } of queue) {
        if (batch.length + records.length > MAX_BATCH_RECORDS) break;
        batch.push(...records);
        count++;
      }
      if (count === 0) break;
      try {
        await subscriber.handle(batch);
      } catch (error) {
        failures++;
        log.warn(
          { group: subscriber.group, cause: causeOf(error), failures },
          'batch failed and will come again',
        );
        continue;
      }
      failures = 0;
      for (const slice of queue.splice(0, count)) {
        slice.acknowledge();
        slice.settle(true);
      }
    }
    draining = undefined;
  }

  return {
    submit: (slice) =>
      new Promise((settle) => {
        queue.push({ ...slice, settle });
        draining ??= drain();
      }),
    idle: async () => draining,
  };
}
