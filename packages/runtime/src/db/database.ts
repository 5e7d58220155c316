import { DrizzleQueryError } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import { causeOf } from '../log.ts';
import { OutageError } from '../outage.ts';
import { type Change, type Loaded, type Lookup, loadStatement, writeStatement } from './batch.ts';
import { lockSql } from './locks.ts';

export type Orm = PgDatabase<PgQueryResultHKT>;

export interface Connection {
  readonly orm: Orm;
  /** One statement, prepared once per connection, so its text must not vary with its data. */
  query<Row>(text: string, params?: readonly unknown[]): Promise<Row[]>;
  /** Any number of statements, without parameters. `limitMs` replaces the time that the server has to answer. */
  script(text: string, limitMs?: number): Promise<void>;
}

export interface DriverConnection extends Connection {
  /** As `query`, for one that only reads. It may be sent before the transaction's opening is answered. */
  readAhead: Connection['query'];
  /** May resolve before it is answered, so that the commit travels with it. Its failure then fails the transaction. */
  writeBehind(text: string, params: readonly unknown[]): Promise<unknown>;
}

export interface Driver {
  /** Runs `opening`, then the work, in one transaction. */
  transaction<T>(opening: string, work: (connection: DriverConnection) => Promise<T>): Promise<T>;
  session<T>(work: (connection: DriverConnection) => Promise<T>): Promise<T>;
  checkWritable(): Promise<void>;
  close(): Promise<void>;
}

export interface Transaction extends Connection {
  load<Lookups extends Record<string, Lookup<unknown>>>(lookups: Lookups): Promise<Loaded<Lookups>>;
  /** Later statements see it. If it fails, so does the transaction, but maybe only at its end. */
  write(changes: readonly Change[]): Promise<void>;
}

export type Reader = Omit<Transaction, 'write'>;

/**
 * One service's schema. Work must not call another service or the database itself while it holds a
 * connection: the sandbox has only one.
 */
export interface Database {
  /** One transaction, under the locks of the keys: as a rule, player ids. They are held from its first statement on. */
  transact<T>(lockKeys: Iterable<string>, work: (tx: Transaction) => Promise<T>): Promise<T>;
  read<T>(work: (reader: Reader) => Promise<T>): Promise<T>;
  /** Rejects if a write would fail: the server is away, read-only or out of disk. */
  checkWritable(): Promise<void>;
  close(): Promise<void>;
}

/** Connection, rollback, resources, shutdown, system errors; a lock or idle timeout; a read-only standby. */
const RETRYABLE_STATES = /^(08|28|40|53|57|58|55P03|25P03|25006|3D000)/;

/** A prepared statement is missing, or is there already: a pooler has moved the client to another connection. */
const POOLER_STATES = /^(26000|42P05)/;

export function sqlStateOf(error: unknown): string | undefined {
  const cause = error instanceof DrizzleQueryError ? error.cause : error;
  return cause instanceof Error && 'severity' in cause && 'code' in cause ? String(cause.code) : undefined;
}

/** Sorts a driver's error into an outage or a fault, and drops Drizzle's wrapper, which quotes the parameters. */
export function plainError(error: unknown): unknown {
  const cause = error instanceof DrizzleQueryError ? error.cause : error;
  const state = sqlStateOf(cause);
  if (state === undefined) return cause;
  const message = `database: ${causeOf(cause)} (SQLSTATE ${state})`;
  if (POOLER_STATES.test(state))
    return new OutageError(
      `${message}; behind a transaction pooler, add pool_mode=transaction to DATABASE_URL`,
    );
  return RETRYABLE_STATES.test(state) ? new OutageError(message) : new Error(message);
}

function rethrow(error: unknown): never {
  throw plainError(error);
}

function withBatches(connection: DriverConnection): Transaction {
  return {
    get orm() {
      return connection.orm;
    },
    query: (text, params) => connection.query(text, params),
    script: (text, limitMs) => connection.script(text, limitMs),

    async load<Lookups extends Record<string, Lookup<unknown>>>(lookups: Lookups) {
      const wanted = Object.entries(lookups).filter(([, lookup]) => !lookup.isEmpty);
      const { text, params } = loadStatement(wanted);
      const [found] =
        wanted.length === 0 ? [] : await connection.readAhead<Record<string, unknown[] | null>>(text, params);
      return Object.fromEntries(
        Object.keys(lookups).map((name) => [name, found?.[name] ?? []]),
      ) as Loaded<Lookups>;
    },

    async write(changes) {
      const wanted = changes.filter((change) => !change.isEmpty);
      if (wanted.length === 0) return;
      const { text, params } = writeStatement(wanted);
      await connection.writeBehind(text, params);
    },
  };
}

export function createDatabase(schema: string, driver: Driver): Database {
  return {
    transact: (lockKeys, work) =>
      driver
        .transaction(lockSql(schema, lockKeys), (connection) => work(withBatches(connection)))
        .catch(rethrow),
    read: (work) => driver.session((connection) => work(withBatches(connection))).catch(rethrow),
    checkWritable: () => driver.checkWritable().catch(rethrow),
    close: () => driver.close(),
  };
}
