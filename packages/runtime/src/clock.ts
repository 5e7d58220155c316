import type { Database } from './db/database.ts';
import type { Logger } from './log.ts';

/** A host's clock that is this close to the database's is used as it is. */
const TOLERANCE_MS = 1000;
const DATABASE_TIME = 'select (extract(epoch from clock_timestamp()) * 1000)::float8 as ms';

export interface Clock {
  /** In epoch milliseconds. */
  now: () => number;
  /** Asks the database for the time. */
  check: () => Promise<void>;
}

/**
 * The time by the database's clock, which all services share. Going by their own, one host that is a minute out
 * would expire every bet that it met. Between checks it runs on the monotonic clock, which nobody can set.
 */
export function createClock(db: Pick<Database, 'read'>, log: Logger): Clock {
  let originMs = Date.now() - performance.now();
  let wasWrong = false;
  const errorMs = (): number => Math.round(Date.now() - performance.now() - originMs);

  return {
    now() {
      const error = errorMs();
      return Date.now() - (Math.abs(error) > TOLERANCE_MS ? error : 0);
    },
    async check() {
      const askedAt = performance.now();
      const [row] = await db.read((reader) => reader.query<{ ms: number }>(DATABASE_TIME));
      if (!row) return;
      // It was read at some moment between the question and the answer, so a slow answer moves nothing.
      originMs = Math.min(Math.max(originMs, row.ms - performance.now()), row.ms - askedAt);
      const aheadMs = errorMs();
      const isWrong = Math.abs(aheadMs) > TOLERANCE_MS;
      if (isWrong && !wasWrong)
        log.warn({ aheadMs }, "this host's clock is wrong, or the database's is; going by the database's");
      wasWrong = isWrong;
    },
  };
}
