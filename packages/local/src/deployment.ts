import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { TitleAddress } from '@banca/contracts/services';
import { databaseUrl, type Env, wholeNumber } from '@banca/runtime/config';
import type { Database } from '@banca/runtime/db/database';
import { connectPglite } from '@banca/runtime/db/pglite';
import { connectPostgres } from '@banca/runtime/db/postgres';
import { lockDataFolder } from './data-folder.ts';
import { databaseUrlFor, provision } from './provision.ts';
import { passwordSetting, withSecrets } from './secrets.ts';

/** A deployment's storage, opened by a command and not by its services. */
export interface Deployment {
  /** With its secrets and, unless it is a sandbox, its servers. */
  env: Env;
  /** Only for a sandbox. */
  sandboxDir?: string;
  database(service: string): Promise<Database>;
  close(): Promise<void>;
}

function changedAt(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** If a folder has run both ways, this takes the later. */
export function kindOfFolder(dataDir: string): 'sandbox' | 'kafka' {
  const sandbox = changedAt(join(dataDir, 'pglite/global/pg_control'));
  const kafka = changedAt(join(dataDir, 'cluster.json'));
  if (sandbox + kafka === 0)
    throw new Error(`${dataDir} holds no data of Banca; give --data DIR or set DATABASE_URL`);
  return sandbox > kafka ? 'sandbox' : 'kafka';
}

/** Connects under each service's own role where its password is set, and else as DATABASE_URL says. */
export function liveDeployment(env: Env): Deployment {
  const opened: Database[] = [];
  return {
    env,
    async database(service) {
      const url = env[passwordSetting(service)] ? databaseUrlFor(env, service) : databaseUrl(env);
      const db = connectPostgres(url, service, wholeNumber(env, 'BANCA_DB_POOL_SIZE', 4, 2, 200));
      opened.push(db);
      return db;
    },
    async close() {
      await Promise.all(opened.map((db) => db.close()));
    },
  };
}

/** A folder of `banca start`, which must not be running. Its servers run until `close`. */
export async function openFolder(
  dataDir: string,
  given: Env,
  titles: readonly TitleAddress[],
): Promise<Deployment> {
  const kind = kindOfFolder(dataDir);
  const undo: (() => unknown)[] = [lockDataFolder(dataDir)];
  async function close(): Promise<void> {
    for (const step of undo.splice(0).reverse()) await step();
  }
  try {
    const secrets = withSecrets(given, dataDir, titles);
    if (kind === 'sandbox') {
      const pglite = await (await import('@electric-sql/pglite')).PGlite.create(join(dataDir, 'pglite'));
      undo.push(() => pglite.close());
      return {
        env: secrets,
        sandboxDir: dataDir,
        database: (service) => connectPglite(pglite, service),
        close,
      };
    }
    const servers = await (await import('./servers.ts')).startServers(dataDir, given);
    undo.push(() => servers.stop());
    const live = liveDeployment({
      ...secrets,
      KAFKA_BROKERS: servers.brokers,
      DATABASE_URL: servers.databaseUrl,
    });
    undo.push(() => live.close());
    await provision(live.env, titles);
    return { ...live, close };
  } catch (error) {
    await close();
    throw error;
  }
}
