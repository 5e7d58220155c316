import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { causeOf } from '../log.ts';
import { OutageError } from '../outage.ts';
import { type Connection, createDatabase, type Database, type Orm, plainError } from './database.ts';
import { PLANNER_SETTINGS, schemaOf } from './roles.ts';

const CONNECT_TIMEOUT_MS = 2000;
const MAX_WAITING_FOR_CONNECTION = 2000;
/** A server that has gone silent never answers its own timeouts, so the client keeps one too. */
const SILENCE_TIMEOUT_MS = 60_000;

const SESSION_SETTINGS = {
  ...PLANNER_SETTINGS,
  // A frozen process must not keep its players' locks from the replica that takes over.
  idle_in_transaction_session_timeout: '5000',
  tcp_user_timeout: '10000',
  lock_timeout: '10000',
};

const statementNames = new Map<string, string>();

function nameOf(text: string): string {
  const name = statementNames.get(text) ?? `s${statementNames.size}`;
  statementNames.set(text, name);
  return name;
}

/** pg's own timeout, which has no code. The server may wake later, but the work was not at fault. */
function isSilence(error: unknown): boolean {
  return causeOf(plainError(error)) === 'Query read timeout';
}

function connectionOf(client: pg.PoolClient): Connection {
  let orm: Orm | undefined;
  return {
    get orm() {
      orm ??= drizzle(client);
      return orm;
    },
    query: async <Row>(text: string, params: readonly unknown[] = []) =>
      (await client.query({ name: nameOf(text), text, values: [...params] })).rows as Row[],
    script: async (text) => {
      await client.query(text);
    },
  };
}

export function connectPostgres(url: string, service: string, poolSize = 8): Database {
  const schema = schemaOf(service);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: `banca-${service}`,
    options: Object.entries({ ...SESSION_SETTINGS, search_path: schema })
      .map(([name, value]) => `-c ${name}=${value}`)
      .join(' '),
    max: poolSize,
    idleTimeoutMillis: 60_000,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: SILENCE_TIMEOUT_MS,
    keepAlive: true,
  });
  // Without listeners, a lost connection is an uncaught exception. The next query reports it instead.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  async function session<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    if (pool.waitingCount > MAX_WAITING_FOR_CONNECTION)
      throw new OutageError('database: too many are waiting for a connection');
    const client = await pool.connect().catch((error: unknown) => {
      throw new OutageError(`database: ${causeOf(error) || 'no connection'}`);
    });
    let isSound = true;
    try {
      return await work(connectionOf(client));
    } catch (error) {
      // The rollback doubles as a probe: if it fails too, the connection was the cause, whatever the error says.
      isSound =
        !isSilence(error) &&
        (await client.query('rollback').then(
          () => true,
          () => false,
        ));
      throw isSound ? error : new OutageError(`database: connection lost: ${causeOf(plainError(error))}`);
    } finally {
      client.release(!isSound);
    }
  }

  return createDatabase(schema, {
    session,
    transaction: (opening, work) =>
      session(async (connection) => {
        // Each load must see what was committed while it waited for its locks, whatever the server's default.
        await connection.script(`begin isolation level read committed; ${opening}`);
        const outcome = await work(connection);
        await connection.script('commit');
        return outcome;
      }),
    close: () => pool.end(),
  });
}
