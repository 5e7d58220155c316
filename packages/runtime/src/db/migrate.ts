import { readMigrationFiles } from 'drizzle-orm/migrator';
import { assetPath } from '../assets.ts';
import type { Database } from './database.ts';

/** A folder from Banca's root, which is also the key that its applied migrations are kept under; or the two apart. */
export type Migrations = string | { key: string; folder: string };

/**
 * Applies each folder's Drizzle migrations that the schema lacks, all or none, under a lock. Drizzle's own
 * runner would race between replicas, and needs the right to create schemas.
 */
export async function migrate(db: Database, sources: readonly Migrations[]): Promise<void> {
  await db.transact(['migrations'], async (tx) => {
    await tx.script(`create table if not exists migrations (
      folder text not null, created_at bigint not null, hash text not null, primary key (folder, created_at))`);
    for (const source of sources) {
      const { key, folder } =
        typeof source === 'string' ? { key: source, folder: assetPath(source) } : source;
      const applied = await tx.query<{ at: string }>(
        'select created_at::text as at from migrations where folder = $1',
        [key],
      );
      for (const { sql, folderMillis, hash } of readMigrationFiles({ migrationsFolder: folder })) {
        if (applied.some(({ at }) => Number(at) === folderMillis)) continue;
        await tx.script(sql.join('\n'));
        await tx.query('insert into migrations values ($1, $2, $3)', [key, folderMillis, hash]);
      }
    }
  });
}
