/** Measures what Cyber Sampa's hold quotes cost, and what they do to another player's rounds. It fails on no figure. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Cluster, startCluster } from '@banca/local/cluster';
import { quoteHolds } from '@banca/cyber-sampa/rules/hold';
import { readMaths } from '@banca/cyber-sampa/rules/maths';
import { spin } from '@banca/cyber-sampa/rules/reels';
import { SHIPPED_REEL_SET } from '@banca/cyber-sampa/rules/shipped';
import { seededWords } from '@banca/sdk/simulate/generator';
import { assetPath } from '@banca/runtime/assets';
import { ROUTES as CYBER_SAMPA_ROUTES } from '@banca/cyber-sampa/rules/routes';
import { type Latency, latencyOf } from '../bench/load.ts';
import { envForOwnServers } from '../system/own-servers.ts';
import { Operator } from '../system/client.ts';
import { TITLES } from '../system/titles.ts';

const SPIN = { game: 'cyber-sampa', stakeCents: 100 };
const FUNDS_CENTS = 100_000_000;
const TURNS = 12;
const WARM_UP_TURNS = 2;
const CALLS_A_TURN = 50;
/** Keeps the asker under a player's rate limit. */
const PAUSE_MS = 8;

async function timesOf(work: () => unknown, pauseMs = 0): Promise<number[]> {
  const times: number[] = [];
  while (times.length < CALLS_A_TURN) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
    if (pauseMs > 0) await sleep(pauseMs);
  }
  return times;
}

async function measure(cluster: Cluster): Promise<Record<string, Latency>> {
  const operator = new Operator(cluster);
  const [asker, spinner] = [await operator.player(FUNDS_CENTS), await operator.player(FUNDS_CENTS)];
  await asker.play(SPIN);
  const maths = readMaths(SHIPPED_REEL_SET);
  const words = seededWords('quotes');
  const { game, stakeCents } = SPIN;
  const ask = (): Promise<unknown> =>
    asker.call(CYBER_SAMPA_ROUTES.quotes.gateway, { params: { game }, query: { stakeCents } });
  const rounds = (): Promise<number[]> => timesOf(() => spinner.play(SPIN));

  async function roundsBesideQuotes(): Promise<number[]> {
    const played = rounds();
    const ended = played.then(() => true);
    while (!(await Promise.race([ended, sleep(PAUSE_MS, false)]))) await ask();
    return played;
  }

  const runs = Object.entries({
    'pricing every hold': () => timesOf(() => quoteHolds(maths, spin(maths.reels, words), stakeCents)),
    'a call for quotes': () => timesOf(ask, PAUSE_MS),
    'a round, alone': rounds,
    'a round, beside quotes': roundsBesideQuotes,
  }).map(([name, run]) => ({ name, run, times: new Array<number>() }));
  // They take turns, so that whatever else the machine does weighs on all alike.
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { run, times } of runs) {
      const taken = await run();
      if (turn >= WARM_UP_TURNS) times.push(...taken);
    }
  }
  return Object.fromEntries(runs.map(({ name, times }) => [name, latencyOf(times)]));
}

const dataDir = mkdtempSync(join(tmpdir(), 'banca-quotes-'));
const cluster = await startCluster({
  titles: TITLES,
  dataDir,
  entry: assetPath('dist/banca.js'),
  host: '127.0.0.1',
  port: 0,
  env: envForOwnServers(),
});
try {
  for (const [name, { p50Ms, p99Ms }] of Object.entries(await measure(cluster)))
    console.log(`${name.padEnd(24)} p50 ${p50Ms.toFixed(2)} ms, p99 ${p99Ms.toFixed(2)} ms`);
} finally {
  await cluster.stop();
  rmSync(dataDir, { recursive: true, force: true });
}
