/** Measures of series that need no cluster. It fails on no figure. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { besouroTurbo } from '@banca/besouro-turbo/rules/title';
import { loadTitle } from '@banca/cli/titles/load';
import { cyberSampaStudy } from '@banca/cyber-sampa/rules/study';
import { cyberSampa } from '@banca/cyber-sampa/rules/title';
import { startOwnPostgres } from '@banca/local/servers';
import type { Database } from '@banca/runtime/db/database';
import { migrate } from '@banca/runtime/db/migrate';
import { connectPostgres } from '@banca/runtime/db/postgres';
import { titleService } from '@banca/runtime/title/service';
import { ticketVersionOf } from '@banca/sdk/series/offline';
import type { Title } from '@banca/sdk/title';
import { Command, Option } from 'commander';
import { MAX_REPLICAS, measureReplicas } from './replicas.ts';
import { sevenAlike } from './seven-alike.ts';
import { measureSizes } from './sizes.ts';

async function onPostgres(measure: (db: Database) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'banca-series-'));
  const server = await startOwnPostgres(folder, process.env);
  const db = connectPostgres(server.url, besouroTurbo.id, MAX_REPLICAS);
  try {
    await db.transact([], (tx) => tx.script('create schema besouro_turbo'));
    await migrate(db, titleService(await loadTitle(besouroTurbo.id)).migrations);
    await measure(db);
  } finally {
    await db.close();
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

const MEASURES: Record<string, () => Promise<void> | void> = {
  sizes: () => onPostgres(measureSizes),
  replicas: () => onPostgres(measureReplicas),
  'seven-alike': () => {
    const [reelSet] = Object.values(cyberSampaStudy.shipped);
    console.table([sevenAlike(ticketVersionOf(cyberSampa as Title, reelSet), 1_000_000)]);
  },
};

const { only } = new Command('npm run bench:series --')
  .addOption(new Option('--only <measure...>', 'take these alone').choices(Object.keys(MEASURES)))
  .parse()
  .opts<{ only?: string[] }>();

for (const [name, measure] of Object.entries(MEASURES)) if (!only || only.includes(name)) await measure();
