import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Child, defineChild } from '@banca/local/child';
import type { Cluster } from '@banca/local/cluster';
import { freePort } from '@banca/local/ports';
import { queryOnce } from '@banca/local/postgres';
import { SHARED_CORES_FLAG } from '@banca/local/replica';
import { assetPath } from '@banca/runtime/assets';
import { build } from 'esbuild';
import { COMMONJS_GLOBALS } from '../../build/bundle.ts';
import { withFastSpreads } from '../../build/spreads.ts';
import { DEPOSIT_CENTS, type Target } from '../load.ts';

/** Inside the checkout, where the titles' loader finds Banca's version. */
const BUNDLE = assetPath('node_modules/.cache/banca/monolith.mjs');

const EMPTY = [
  ...['rounds', 'answered_actions', 'memories'].map((table) => `flip.${table}`),
  ...['accounts', 'ledger', 'holds'].map((table) => `wallet.${table}`),
  ...['sales', 'sale_pages', 'beetle_markings', 'z_ball_transactions'].map(
    (table) => `besouro_turbo.${table}`,
  ),
  'seed.seeds',
];
const COPIED = ['prize_tables', 'stocks', 'series'].map((table) => `besouro_turbo.${table}`);

const copyOf = (table: string): string => table.replace(/^\w+/, 'monolith');

/** Tables of the same shape as Banca's, on the same server, and funded players. Call before Banca sells a ticket. */
export async function prepareMonolith({ databaseUrl }: Cluster, playerCount: number): Promise<void> {
  await queryOnce(
    databaseUrl,
    [
      'create schema monolith',
      ...[...EMPTY, ...COPIED].map((table) => `create table ${copyOf(table)} (like ${table} including all)`),
      ...COPIED.map((table) => `insert into ${copyOf(table)} select * from ${table}`),
      `insert into monolith.accounts (player_id, posted_cents, posted_at)
       select 'player-' || n, ${DEPOSIT_CENTS}, now() from generate_series(0, ${playerCount - 1}) n`,
    ].join(';'),
  );
  await build({
    entryPoints: [join(import.meta.dirname, 'main.ts')],
    outfile: BUNDLE,
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: ['esbuild', 'pg-native'],
    banner: { js: COMMONJS_GLOBALS },
    logLevel: 'error',
  });
  writeFileSync(BUNDLE, withFastSpreads(readFileSync(BUNDLE, 'utf8')));
}

export async function startMonolith(
  cluster: Cluster,
  playerCount: number,
  poolSize: number,
): Promise<Target & { child: Child }> {
  const { dataDir, env } = cluster;
  const port = await freePort();
  const child = defineChild({
    name: 'monolith',
    program: process.execPath,
    args: [SHARED_CORES_FLAG, BUNDLE, String(port), String(poolSize)],
    env: { DATABASE_URL: cluster.databaseUrl, BANCA_SEED_KEY: env.BANCA_SEED_KEY },
    logFile: join(dataDir, 'logs/monolith.log'),
    pidFile: join(dataDir, 'pids/monolith.pid'),
    isReady: async (output) => (await output()).includes('started'),
  });
  await child.restart();
  const tokens = Array.from({ length: playerCount }, (_, index) => `player-${index}`);
  return { url: `http://127.0.0.1:${port}`, tokens, child };
}

/** What the baseline's ledger took and paid for rounds, beside what its rounds say. The two must agree. */
export async function monolithBalances({ databaseUrl }: Cluster): Promise<boolean> {
  const { rows } = await queryOnce(
    databaseUrl,
    `select (select sum(player_cents) from monolith.ledger where kind <> 'purchase')
          = (select sum(win_cents - cost_cents) from monolith.rounds where stage = 'resolved') as agrees`,
  );
  return (rows[0] as { agrees: boolean | null }).agrees === true;
}
