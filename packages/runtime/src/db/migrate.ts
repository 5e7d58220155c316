import { readMigrationFiles } from 'drizzle-orm/migrator';
import { assetPath } from '../assets.ts';
import type { Database } from './database.ts';

/**
 * Applies each folder's Drizzle migrations that the schema lacks, all or none, under a lock. Drizzle's own
 * runner would race between replicas, and needs the right to create schemas.
 */
export async function migrate(db: Database, folders: readonly string[]): Promise<void> {
  await db.transact(['migrations'], async (tx) => {
    await tx.script(`create table if not exists migrations (
      folder text not null, created_at bigint not null, hash text not null, primary key (folder, created_at))`);
    for (const folder of folders) {
      const applied = await tx.query<{ at: string }>(
        'select created_at::text as at from migrations where folder = $1',
        [folder],
      );
      for (const { sql, folderMillis, hash } of readMigrationFiles({ migrationsFolder: assetPath(folder) })) {
        if (applied.some(({ at }) => Number(at) === folderMillis)) continue;
        await tx.script(sql.join('\n'));
        await tx.query('insert into migrations values ($1, $2, $3)', [folder, folderMillis, hash]);
      }
    }
  });
}
