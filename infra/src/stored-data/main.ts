import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newSecret } from '@banca/local/secrets';
import { assetPath } from '@banca/runtime/assets';
import { newPglite } from '@banca/local/pglite';
import type { PGlite } from '@electric-sql/pglite';
import { pgDump } from '@electric-sql/pglite-tools/pg_dump';
import { writeFixture } from './fixture.ts';
import { play } from './play.ts';
import { startSystem } from './system.ts';

/** pg_dump leaves roles out, and adds comments and commands that only psql reads. */
async function dumpOf(database: PGlite): Promise<string> {
  const roles = await database.query<{ rolname: string }>(
    "select rolname from pg_roles where rolname like 'banca%' order by 1",
  );
  const dump = await (await pgDump({ pg: database })).text();
  return [
    ...roles.rows.map(({ rolname }) => `CREATE ROLE ${rolname};`),
    ...dump.split('\n').filter((line) => !/^(--|\\|$)/.test(line)),
    '',
  ].join('\n');
}

const env = {
  BANCA_OPERATOR_KEY: newSecret(),
  BANCA_SERVICE_KEY: newSecret(),
  BANCA_SEED_KEY: newSecret(),
  BANCA_WALLET_KEY: newSecret(),
};
const database = await newPglite();
const losses = new Map<string, () => void>();
const system = await startSystem({
  database,
  env: { ...env, BANCA_BESOURO_TURBO_TABLE: join(import.meta.dirname, 'prize-table.json') },
  startAt: '2025-06-02T15:00:00.000Z',
  delivers({ topic, key }) {
    const onLoss = losses.get(`${String(key)} ${topic}`);
    onLoss?.();
    return onLoss === undefined;
  },
});
const story = await play(
  system,
  { database, env },
  (playerId, topic) => new Promise((resolve) => void losses.set(`${playerId} ${topic}`, resolve)),
).finally(() => system.stop());

const { version } = JSON.parse(readFileSync(assetPath('package.json'), 'utf8')) as { version: string };
console.log(`Wrote ${writeFixture(version, await dumpOf(database), story)}`);
await database.close();
