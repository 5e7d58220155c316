import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ServiceName } from '@banca/contracts/services';
import { type Env, settingOf } from '@banca/runtime/config';
import { lockDataFolder } from './data-folder.ts';
import { readIfThere } from './lock.ts';
import { queryOnce } from './postgres.ts';

interface ClusterRecord {
  /** Under the auditor's role, which reads every schema and writes none. */
  auditorUrl: string;
  /** Whether the database lives in this data folder, and so runs only while something starts it. */
  ownsDatabase: boolean;
}

export function recordCluster(dataDir: string, record: ClusterRecord): void {
  const file = join(dataDir, 'cluster.json');
  writeFileSync(`${file}.new`, `${JSON.stringify(record, null, 2)}\n`, { mode: 0o600 });
  renameSync(`${file}.new`, file);
}

/** The ports are picked anew at each start, so an outside gateway reads them from a file that a shell can load. */
export function recordAddresses(dataDir: string, env: Env, services: readonly ServiceName[]): void {
  const lines = [
    'KAFKA_BROKERS',
    'KAFKA_PREFIX',
    ...services.map((service) => settingOf(service, 'URL')),
  ].map((name) => `${name}='${(env[name] ?? '').replaceAll("'", "'\\''")}'\n`);
  writeFileSync(join(dataDir, 'addresses.env'), lines.join(''));
}

/**
 * The auditor's way into the database of a folder that `start --kafka` has used, or undefined for any other
 * folder. If the folder's own PostgreSQL is not running, it runs until `close`.
 */
export async function openClusterDatabase(
  dataDir: string,
  env: Env,
): Promise<{ url: string; close(): Promise<void> } | undefined> {
  const text = readIfThere(join(dataDir, 'cluster.json'));
  if (text === undefined) return undefined;
  const { auditorUrl, ownsDatabase } = JSON.parse(text) as ClusterRecord;
  if (
    !ownsDatabase ||
    (await queryOnce(auditorUrl, 'select').then(
      () => true,
      () => false,
    ))
  ) {
    return { url: auditorUrl, close: async () => undefined };
  }
  const { startOwnPostgres } = await import('./servers.ts');
  const unlock = lockDataFolder(dataDir);
  const server = await startOwnPostgres(dataDir, env).catch((error: unknown) => {
    unlock();
    throw error;
  });
  const url = new URL(auditorUrl);
  url.host = new URL(server.url).host;
  return {
    url: url.href,
    async close(): Promise<void> {
      await server.stop();
      unlock();
    },
  };
}
