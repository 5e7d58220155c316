import type { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { createDatabase, type Database, type DriverConnection, type Orm } from './database.ts';
import { PLANNER_SETTINGS, roleOf, schemaOf } from './roles.ts';

/** One service's share of the sandbox's single connection, under its own role and schema. */
export async function connectPglite(pglite: PGlite, service: string): Promise<Database> {
  const schema = schemaOf(service);
  const role = roleOf('banca', service);
  const { rows } = await pglite.query('select 1 from pg_roles where rolname = $1', [role]);
  if (rows.length === 0)
    await pglite.exec(`create role ${role}; create schema ${schema} authorization ${role}`);
  const settings = Object.entries({ ...PLANNER_SETTINGS, role, search_path: schema }).map(
    ([name, value]) => `set_config('${name}', '${value}', true)`,
  );

  function session<T>(work: (connection: DriverConnection) => Promise<T>): Promise<T> {
    return pglite.transaction(async (tx) => {
      await tx.exec(`select ${settings.join(', ')}`);
      let orm: Orm | undefined;
      const query = async <Row>(text: string, params: readonly unknown[] = []): Promise<Row[]> =>
        (await tx.query<Row>(text, [...params])).rows;
      return work({
        get orm() {
          // Drizzle only calls `query`, which a transaction has too.
          orm ??= drizzle({ client: tx as unknown as PGlite });
          return orm;
        },
        query,
        readAhead: query,
        writeBehind: query,
        script: async (text) => {
          await tx.exec(text);
        },
      });
    });
  }

  // Transactions take turns on the one connection, so there is nothing for locks to do.
  return createDatabase(schema, {
    session,
    transaction: (_locks, work) => session(work),
    checkWritable: () => session((connection) => connection.script('select 1')),
    close: async () => {},
  });
}
