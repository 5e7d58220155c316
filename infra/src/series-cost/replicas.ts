import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { readMaths } from '@banca/besouro-turbo/rules/maths';
import { SHIPPED_MATHS, SHIPPED_TABLES } from '@banca/besouro-turbo/rules/shipped';
import { seriesRules } from '@banca/besouro-turbo/server/series';
import { DEFAULT_SETTINGS } from '@banca/contracts/operator';
import type { Database } from '@banca/runtime/db/database';
import { poolOf } from '@banca/runtime/title/pools';
import { Lanes } from '@banca/runtime/title/series/open-series';
import { publishedSeller } from '@banca/runtime/title/series/published';
import { offerSeries, sellTickets } from '@banca/runtime/title/series/selling';
import { storageOf } from '@banca/runtime/title/storage';
import { DigestWords, sha256Hex } from '@banca/sdk/fair';
import { latencyOf } from '../bench/load.ts';

export const MAX_REPLICAS = 8;
const BATCH_SIZE = 250;
/** The rest of a batch's work, at 0.2 ms a ticket. It is slept, as if each replica had a core of its own. */
const HOLD_MS = 50;
const SECONDS = 4;
const STAKES = [50, 100, 200, 500, 1000];
const RUNS = [
  [1, 1],
  [4, 1],
  [4, 4],
  [MAX_REPLICAS, 1],
  [MAX_REPLICAS, 4],
  [MAX_REPLICAS, MAX_REPLICAS],
] as const;

const now = (): string => new Date().toISOString();

async function run(db: Database, replicas: number, seriesPerStake: number): Promise<object> {
  const storage = storageOf(db);
  const seller = {
    ...publishedSeller(seriesRules(readMaths(SHIPPED_MATHS), SHIPPED_TABLES.production)),
    lanes: new Lanes({ settingsOf: () => ({ ...DEFAULT_SETTINGS, seriesPerStake }) }),
  };
  const pool = poolOf({ operator: `run-${replicas}-${seriesPerStake}`, currency: 'BRL' });
  const shelves = STAKES.map((stakeCents) => ({ pool, stakeCents }));
  await offerSeries(storage, seller, shelves, now());

  const salesMs: number[] = [];
  const startedAt = performance.now();
  async function sellBatches(): Promise<void> {
    while (performance.now() - startedAt < 1000 * SECONDS) {
      const buyers = shelves.flatMap((shelf) =>
        Array.from({ length: BATCH_SIZE / STAKES.length }, () => {
          const roundId = randomUUID();
          return { ...shelf, roundId, words: new DigestWords(sha256Hex(roundId)) };
        }),
      );
      await storage.update([], async (writer) => {
        const askedAt = performance.now();
        await sellTickets(writer, seller, now(), buyers);
        salesMs.push(performance.now() - askedAt);
        await sleep(HOLD_MS);
      });
    }
  }
  await Promise.all(Array.from({ length: replicas }, sellBatches));
  return {
    replicas,
    'series for a stake': seriesPerStake,
    'tickets a second': Math.round((1000 * salesMs.length * BATCH_SIZE) / (performance.now() - startedAt)),
    'p50 wait for tickets, ms': Math.round(latencyOf(salesMs).p50Ms),
  };
}

/** Concurrent transactions stand in for replicas, and sell Besouro Turbo's tickets at the same five stakes. */
export async function measureReplicas(db: Database): Promise<void> {
  const results = [];
  for (const [replicas, seriesPerStake] of RUNS) results.push(await run(db, replicas, seriesPerStake));
  console.table(results);
}
