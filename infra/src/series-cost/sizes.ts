import { randomBytes, randomUUID } from 'node:crypto';
import { seriesRules } from '@banca/besouro-turbo/server/series';
import { publishedSeller, publishFirstTable } from '@banca/runtime/title/series/published';
import { sellTickets } from '@banca/runtime/title/series/selling';
import { DEFAULT_POOL } from '@banca/runtime/title/series/stock';
import { type BesouroDraw, type PrizeTableFile } from '@banca/besouro-turbo/rules/schemas';
import { readMaths } from '@banca/besouro-turbo/rules/maths';
import { readPrizeTable, sizeOf } from '@banca/besouro-turbo/rules/prize-table';
import { SHIPPED_MATHS, SHIPPED_TABLES } from '@banca/besouro-turbo/rules/shipped';
import { besouroTurbo } from '@banca/besouro-turbo/rules/title';
import { DigestWords } from '@banca/sdk/fair';
import type { Database } from '@banca/runtime/db/database';
import { storageOf } from '@banca/runtime/title/storage';

const BATCH_SIZE = 250;
const BATCHES = 200;
const maths = readMaths(SHIPPED_MATHS);
const seller = publishedSeller(seriesRules(maths, SHIPPED_TABLES.production));
const { production, sandbox } = SHIPPED_TABLES;

const now = (): string => new Date().toISOString();
const freshWords = (): DigestWords => new DigestWords(randomBytes(32).toString('hex'));
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

function timesLarger(times: number): PrizeTableFile {
  return {
    name: `times-${times}`,
    rows: production.rows.map((row) => ({ ...row, tickets: row.tickets * times })),
  };
}

/** Microseconds for each ticket of one batch: to sell and commit it, and to build its screen. */
async function playBatch(db: Database, stakeCents: number): Promise<{ sale: number; screen: number }> {
  const bet = { stakeCents };
  const buyers = Array.from({ length: BATCH_SIZE }, () => ({
    roundId: randomUUID(),
    pool: DEFAULT_POOL,
    stakeCents,
    words: freshWords(),
  }));
  const streams = buyers.map(freshWords);
  const start = performance.now();
  const draws = await storageOf(db).update([], (writer) => sellTickets(writer, seller, now(), buyers));
  const sold = performance.now();
  for (const [index, words] of streams.entries())
    besouroTurbo.open(maths, { bet, basis: null, draw: draws[index] as BesouroDraw }, [words, words]);
  const each = 1000 / BATCH_SIZE;
  return { sale: (sold - start) * each, screen: (performance.now() - sold) * each };
}

/** What a series costs to open and to sell from, by its size. */
export async function measureSizes(db: Database): Promise<void> {
  // As a service does when it starts, this builds the screen builder's index.
  readPrizeTable(maths, production);

  const runs = [];
  for (const [stakeCents, table] of [
    [25, sandbox],
    [50, production],
    [100, timesLarger(10)],
  ] as const) {
    const start = performance.now();
    await publishFirstTable(storageOf(db), seller, readPrizeTable(maths, table), [stakeCents], now());
    const batches: { sale: number; screen: number }[] = [];
    runs.push({ stakeCents, tickets: sizeOf(table), openMs: performance.now() - start, batches });
  }
  // The sizes take turns, so that whatever else the machine does weighs on all alike.
  for (let batch = 0; batch < BATCHES; batch++)
    for (const { stakeCents, batches } of runs) batches.push(await playBatch(db, stakeCents));

  console.table(
    runs.map(({ tickets, openMs, batches }) => ({
      tickets,
      'open, ms': Math.round(openMs),
      'sale, µs a ticket': Math.round(median(batches.map(({ sale }) => sale))),
      'screen, µs a ticket': Math.round(median(batches.map(({ screen }) => screen))),
    })),
  );
}
