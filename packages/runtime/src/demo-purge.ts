import type { Database } from './db/database.ts';

/** A table that is append-only with no exception holds no demo, and refuses even a delete of nothing. */
const OWNED_TABLES = `select c.relname as name, bool_or(a.attname = 'player_id') as "hasPlayer"
  from pg_class c join pg_attribute a on a.attrelid = c.oid
  where c.relnamespace = (select oid from pg_namespace where nspname = current_schema())
    and c.relkind in ('r', 'p') and a.attname in ('player_id', 'round_id')
    and not exists (select from pg_trigger where tgrelid = c.oid and tgfoid = 'refuse_change'::regproc)
  group by 1 order by 1`;

const OF_PLAYERS = 'player_id = any($1::text[])';
const OF_ROUNDS = `round_id::uuid in (select id from rounds where ${OF_PLAYERS})`;

/**
 * Deletes demos from every table of the service that has a `player_id` or, in a title, a `round_id`. Going by the
 * columns reaches the tables of a title from outside too. No player's lock is taken, as these demos are over.
 */
export function purgeDemos(db: Database, accountIds: readonly string[]): Promise<void> {
  return db.transact(['purge of demos'], async (tx) => {
    // What lets a row out of an append-only table; a trigger still refuses any that is not a demo's.
    await tx.query("select set_config('banca.purging', 'demos', true)");
    const tables = await tx.query<{ name: string; hasPlayer: boolean }>(OWNED_TABLES);
    const isTitle = tables.some(({ name }) => name === 'rounds');
    for (const byPlayer of isTitle ? [false, true] : [true]) {
      // One statement, so that foreign keys between the tables set no order.
      const steps = tables
        .filter(({ hasPlayer }) => hasPlayer === byPlayer)
        .map(
          ({ name }, index) =>
            `step${index} as (delete from "${name.replaceAll('"', '""')}" where ${byPlayer ? OF_PLAYERS : OF_ROUNDS})`,
        );
      if (steps.length > 0) await tx.query(`with ${steps.join(', ')} select 1`, [accountIds]);
    }
  });
}
