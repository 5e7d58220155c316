import { readMigrationFiles } from 'drizzle-orm/migrator';
import { assetPath } from '../assets.ts';
import type { Logger } from '../log.ts';
import type { Database, Transaction } from './database.ts';

/** A folder from Banca's root, which is also the key that its applied migrations are kept under; or the two apart. */
export type Migrations = string | { key: string; folder: string };

/** The longest that a timer can be set for, which is 24 days. */
const NO_LIMIT_MS = 2 ** 31 - 1;

/*
 * The lock is none of the players', since other replicas play on. Waiting for it has no limit. Waiting for a table has
 * a short one, as their play queues behind the wait. A migration reads whole tables, which other statements must not.
 */
const TAKE_TURN = `set local statement_timeout = 0; set local lock_timeout = 0;
  select pg_advisory_xact_lock(hashtext(current_schema()), -2);
  set local lock_timeout = 3000; set local enable_seqscan = on; set local work_mem = '64MB';
  create table if not exists migrations (
    folder text not null, created_at bigint not null, hash text not null, primary key (folder, created_at))`;

/** Runs the work when no other replica is migrating, given what has been applied. */
function inTurn<T>(db: Database, work: (tx: Transaction, applied: string[]) => Promise<T>): Promise<T> {
  return db.transact([], async (tx) => {
    await tx.script(TAKE_TURN, NO_LIMIT_MS);
    const rows = await tx.query<{ id: string }>("select folder || ' ' || created_at as id from migrations");
    return work(
      tx,
      rows.map(({ id }) => id),
    );
  });
}

/**
 * Applies the Drizzle migrations that the schema lacks. Each has its own transaction, so that no table stays locked
 * while a later one runs. Drizzle's own runner would race between replicas, and needs the right to create schemas.
 */
export async function migrate(db: Database, sources: readonly Migrations[], log?: Logger): Promise<void> {
  const atStart = await inTurn(db, async (_tx, applied) => applied);
  for (const source of sources) {
    const { key, folder } = typeof source === 'string' ? { key: source, folder: assetPath(source) } : source;
    const files = readMigrationFiles({ migrationsFolder: folder });
    for (const [number, { sql, folderMillis, hash }] of files.entries()) {
      const id = `${key} ${folderMillis}`;
      if (atStart.includes(id)) continue;
      await inTurn(db, async (tx, applied) => {
        if (applied.includes(id)) return;
        const startedAt = performance.now();
        await tx.script(sql.join('\n'), NO_LIMIT_MS);
        await tx.query('insert into migrations values ($1, $2, $3)', [key, folderMillis, hash]);
        log?.info({ folder: key, number, millis: Math.round(performance.now() - startedAt) }, 'migrated');
      });
    }
  }
}
