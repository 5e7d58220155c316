import pg from 'pg';
import { ConfigError } from '../config.ts';
import { causeOf } from '../log.ts';
import { OutageError } from '../outage.ts';
import { createDatabase, type Database, type DriverConnection, plainError, sqlStateOf } from './database.ts';
import { runStatements, runTransaction } from './pipeline.ts';
import { PLANNER_SETTINGS, schemaOf } from './roles.ts';
import { watchForSilence } from './silent-server.ts';
import { createWriteProbe } from './write-probe.ts';

const CONNECT_TIMEOUT_MS = 2000;
const KEEPALIVE_MS = 2000;
const MAX_WAITING_FOR_CONNECTION = 2000;
/** A server that has gone silent never answers its own timeouts, so the client keeps one too. */
const SILENCE_TIMEOUT_MS = 60_000;

const SESSION_SETTINGS = {
  ...PLANNER_SETTINGS,
  // A frozen process must not keep its players' locks from the replica that takes over.
  idle_in_transaction_session_timeout: '5000',
  tcp_user_timeout: '10000',
  // Nor may one that is cut off keep its connections, of which the server has only so many.
  tcp_keepalives_idle: '10',
  tcp_keepalives_interval: '2',
  lock_timeout: '10000',
};

/** Work under locks goes by key, and the server would plan it anew for every small batch. */
const KEEP_PLANS = 'set local plan_cache_mode = force_generic_plan;';

const READ_ONLY = '25006';
const DISK_FULL = '53100';

/** pg's own timeout, which has no code. The server may wake later, but the work was not at fault. */
function isSilence(error: unknown): boolean {
  return causeOf(plainError(error)) === 'Query read timeout';
}

/** Behind a transaction pooler, neither settings nor prepared statements outlast a transaction. */
function keepsSessions(url: string): boolean {
  const mode = new URL(url).searchParams.get('pool_mode') ?? 'session';
  if (mode !== 'session' && mode !== 'transaction')
    throw new ConfigError('pool_mode in DATABASE_URL must be session or transaction');
  return mode === 'session';
}

export function connectPostgres(url: string, service: string, poolSize = 8): Database {
  const schema = schemaOf(service);
  const hasSessions = keepsSessions(url);
  // Not as startup options, which PgBouncer refuses and the URL's own would replace.
  const settings = Object.entries({ ...SESSION_SETTINGS, search_path: schema })
    .map(([name, value]) => `set ${hasSessions ? 'session' : 'local'} ${name} = '${value}';`)
    .join(' ');
  // Each load must see what was committed while it waited for its locks, whatever the server's default.
  const begin = `begin isolation level read committed; ${hasSessions ? '' : settings}`;
  const silence = watchForSilence();
  const pool = new pg.Pool({
    connectionString: url,
    application_name: `banca-${service}`,
    max: poolSize,
    idleTimeoutMillis: 60_000,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: SILENCE_TIMEOUT_MS,
    stream: silence.newSocket,
    keepAlive: true,
    // When an address moves to another server, only a packet sent there shows that the connection is gone.
    keepAliveInitialDelayMillis: KEEPALIVE_MS,
    pipeline: true,
  });
  // Without listeners, a lost connection is an uncaught exception. The next query reports it instead.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  /** Goes up when a connection proves read-only. After a failover its fellows are too, so all of them are dropped. */
  let generation = 0;
  const generations = new WeakMap<pg.PoolClient, number>();
  const probe = createWriteProbe(transaction);

  async function checkOut(): Promise<pg.PoolClient> {
    if (pool.waitingCount > MAX_WAITING_FOR_CONNECTION)
      throw new OutageError('database: too many are waiting for a connection');
    for (;;) {
      const client = await pool.connect().catch((error: unknown) => {
        throw new OutageError(`database: ${causeOf(error) || 'no connection'}`);
      });
      if ((generations.get(client) ?? generation) === generation) return client;
      client.release(true);
    }
  }

  async function withClient<T>(work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
    const client = await checkOut();
    const stopWatching = silence.during();
    let isSound = true;
    try {
      if (!generations.has(client)) {
        if (hasSessions) await client.query(settings);
        generations.set(client, generation);
      }
      return await work(client);
    } catch (error) {
      const state = sqlStateOf(error);
      if (state === READ_ONLY) generation++;
      if (state === DISK_FULL) probe.noteDiskFull();
      // The rollback doubles as a probe: if it fails too, the connection was the cause, whatever the error says.
      isSound =
        !isSilence(error) &&
        (await client.query('rollback').then(
          () => true,
          () => false,
        ));
      throw isSound ? error : new OutageError(`database: connection lost: ${causeOf(plainError(error))}`);
    } finally {
      stopWatching();
      client.release(!isSound);
    }
  }

  function transaction<T>(opening: string, work: (connection: DriverConnection) => Promise<T>): Promise<T> {
    const plans = hasSessions && opening !== '' ? KEEP_PLANS : '';
    return withClient((client) => runTransaction(client, hasSessions, begin + plans + opening, work));
  }

  return createDatabase(schema, {
    session: (work) =>
      hasSessions ? withClient((client) => runStatements(client, work)) : transaction('', work),
    transaction,
    checkWritable: probe.check,
    close: () => pool.end(),
  });
}
