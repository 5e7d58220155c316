import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { lockDataFolder } from '@banca/local/data-folder';
import { openClusterDatabase } from '@banca/local/cluster-record';
import { readIfThere } from '@banca/local/lock';
import { askForCopy } from '@banca/local/sandbox-copy';
import { type AuditedTitle, auditDatabase, auditPglite, type Checkpointing } from '@banca/audit/audit';
import { seedKeysOf } from '@banca/audit/seeds';
import type { AuditReport } from '@banca/audit/report';

type Env = Readonly<Record<string, string | undefined>>;

export interface FolderReport extends AuditReport {
  /** Which of the folder's databases was audited. */
  source: 'sandbox' | 'kafka';
}

function changedAt(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

async function openSandbox(dataDir: string): Promise<{ folder: string; release(): void }> {
  try {
    return { folder: join(dataDir, 'pglite'), release: lockDataFolder(dataDir) };
  } catch (inUse) {
    const copy = await askForCopy(dataDir);
    if (!copy) throw inUse;
    return { folder: copy, release: () => rmSync(copy, { recursive: true, force: true }) };
  }
}

async function auditSandbox(
  dataDir: string,
  seedKey: string | undefined,
  titles: readonly AuditedTitle[],
  checkpointing: Checkpointing | undefined,
): Promise<AuditReport> {
  const { PGlite } = await import('@electric-sql/pglite');
  const sandbox = await openSandbox(dataDir);
  try {
    const pglite = await PGlite.create(sandbox.folder);
    return await auditPglite(pglite, seedKey, titles, checkpointing).finally(() => pglite.close());
  } finally {
    sandbox.release();
  }
}

/** Audits a folder of `banca start`, running or not. If it has run both ways, this takes the later. */
export async function auditFolder(
  dataDir: string,
  env: Env,
  titles: readonly AuditedTitle[],
  checkpointing?: Checkpointing,
): Promise<FolderReport> {
  const kept = JSON.parse(readIfThere(join(dataDir, 'secrets.json')) ?? '{}') as Env;
  const seedKey = seedKeysOf({ ...env, BANCA_SEED_KEY: env.BANCA_SEED_KEY || kept.BANCA_SEED_KEY });
  if (changedAt(join(dataDir, 'pglite/global/pg_control')) > changedAt(join(dataDir, 'cluster.json')))
    return { source: 'sandbox', ...(await auditSandbox(dataDir, seedKey, titles, checkpointing)) };
  const database = await openClusterDatabase(dataDir, env);
  if (!database) throw new Error(`${dataDir} holds no data of Banca; give --data DIR or set DATABASE_URL`);
  try {
    return { source: 'kafka', ...(await auditDatabase(database.url, seedKey, titles, checkpointing)) };
  } finally {
    await database.close();
  }
}
