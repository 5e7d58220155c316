import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { queryOnce, startPostgres } from '@banca/local/postgres';
import { rowsWhere, saveRows, updateRows } from '@banca/runtime/db/batch';
import { migrate } from '@banca/runtime/db/migrate';
import { connectPostgres } from '@banca/runtime/db/postgres';
import { OutageError } from '@banca/runtime/outage';
import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import pg from 'pg';
import { beforeAll, expect, test, vi } from 'vitest';
import { makeCertificate } from './certificates.ts';
import { until } from './listener.ts';
import { startPgBouncer } from './pgbouncer.ts';
import { startRig } from './rig.ts';

const dir = mkdtempSync(join(tmpdir(), 'banca-postgres-'));
let server;
let tls;
let stranger;

beforeAll(async () => {
  [tls, stranger] = await Promise.all([makeCertificate(dir, 'server'), makeCertificate(dir, 'stranger')]);
  server = await startPostgres({ dir: join(dir, 'postgres'), tls });
  await queryOnce(
    server.url,
    `create schema wallet; create table wallet.migrations (id int);
    create table wallet.counts (name text primary key, n int check (n >= 0))`,
  );
  return async () => {
    await server.stop();
    rmSync(dir, { recursive: true, force: true });
  };
});

async function isEncrypted(query) {
  const db = connectPostgres(server.url + query, 'wallet');
  try {
    return (
      await db.read((reader) => reader.query('select ssl from pg_stat_ssl where pid = pg_backend_pid()'))
    )[0].ssl;
  } finally {
    await db.close();
  }
}

test("a service's pool uses TLS when DATABASE_URL says so, and checks the server's certificate", async () => {
  expect(await isEncrypted('')).toBe(false);
  expect(await isEncrypted(`?sslmode=verify-full&sslrootcert=${tls.certFile}`)).toBe(true);
  await expect(isEncrypted(`?sslmode=verify-full&sslrootcert=${stranger.certFile}`)).rejects.toThrow(
    /self.signed/i,
  );
});

test('a server that is silent for too long and then wakes is an outage, and a wrong statement is not', async ({
  onTestFinished,
}) => {
  const db = connectPostgres(`${server.url}?query_timeout=2000`, 'wallet');
  onTestFinished(() => db.close());
  const failureOf = (text) => db.transact([], (tx) => tx.query(text)).catch((error) => error);
  expect(await failureOf('select pg_sleep(2.5)')).toBeInstanceOf(OutageError);
  expect(await failureOf('select 1 / 0')).toEqual(new Error('database: division by zero (SQLSTATE 22012)'));
});

const counts = pgTable('counts', { name: text('name').primaryKey(), n: integer('n') });

/** As a handler does it: lock, load, decide, write. */
const add = (db, name, amount, andThen = async () => {}) =>
  db.transact([name], async (tx) => {
    const { rows } = await tx.load({ rows: rowsWhere(counts, counts.name, [name]) });
    const n = (rows[0]?.n ?? 0) + amount;
    await tx.write([saveRows(counts, [{ name, n }])]);
    await andThen(tx);
    return n;
  });

test('an update by key reads only its own rows, also by a plan made while the table was small', async ({
  onTestFinished,
}) => {
  const db = connectPostgres(server.url, 'wallet', 1);
  onTestFinished(() => db.close());
  const notes = pgTable('notes', { id: integer('id').primaryKey(), n: integer('n'), note: text('note') });
  const run = (sql) => db.transact([], (tx) => tx.script(sql));
  const READ = "select pg_stat_get_xact_tuples_returned('notes_pkey'::regclass)::int as read";
  const update = (n) =>
    db.transact(['notes'], async (tx) => {
      const [before] = await tx.query(READ);
      await tx.write([updateRows(notes, [{ id: 1, n }])]);
      const [after] = await tx.query(READ);
      return after.read - before.read;
    });
  await run(`create table notes (id int primary key, n int, note text) with (autovacuum_enabled = false);
    insert into notes values (1, 0, 'kept'); analyze notes`);
  await update(1);
  await run('insert into notes select generate_series(2, 1000)');
  expect(await update(2)).toBe(1);
  const { rows } = await db.read((reader) => reader.load({ rows: rowsWhere(notes, notes.id, [1]) }));
  expect(rows).toEqual([{ id: 1, n: 2, note: 'kept' }]);
});

test('a batch takes four statements and two round trips', async ({ onTestFinished }) => {
  const db = connectPostgres(server.url, 'wallet');
  onTestFinished(() => db.close());
  await add(db, 'trips', 1);
  const { query } = pg.Client.prototype;
  const seen = { statements: 0, trips: 0, unanswered: 0 };
  const spy = vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function counted(...args) {
    seen.statements++;
    if (seen.unanswered++ === 0) seen.trips++;
    return query.apply(this, args).finally(() => seen.unanswered--);
  });
  onTestFinished(() => spy.mockRestore());
  expect(await add(db, 'trips', 1)).toBe(2);
  expect(seen).toEqual({ statements: 4, trips: 2, unanswered: 0 });
});

test('a small batch is not planned anew, while a report still is', async ({ onTestFinished }) => {
  const db = connectPostgres(server.url, 'wallet', 1);
  onTestFinished(() => db.close());
  for (let batch = 0; batch < 10; batch++) await add(db, 'plans', 1);
  const plans = await db.read((reader) =>
    reader.query(`select sum(generic_plans)::int as kept, sum(custom_plans)::int as made,
      current_setting('plan_cache_mode') as mode from pg_prepared_statements where statement like '%"counts"%' and statement not like '%pg_prepared%'`),
  );
  expect(plans).toEqual([{ kept: 20, made: 0, mode: 'auto' }]);
});

test('a statement that fails in the pipeline fails its transaction, with its own cause', async ({
  onTestFinished,
}) => {
  const db = connectPostgres(server.url, 'wallet', 2);
  onTestFinished(() => db.close());
  await expect(add(db, 'fails', -1)).rejects.toThrow(/23514/);
  await expect(add(db, 'fails', -1, (tx) => tx.query('select 1'))).rejects.toThrow(/23514/);
  await expect(add(db, 'fails', 5, () => Promise.reject(new Error('after the write')))).rejects.toThrow(
    'after the write',
  );

  await db.transact(['fails'], async (tx) => {
    await tx.query('select 1');
    // On the pool's other connection, which then waits for this one's lock.
    await db.read((reader) => reader.script("set lock_timeout = '20ms'"));
    await expect(add(db, 'fails', 7)).rejects.toSatisfy(
      (error) => error instanceof OutageError && /55P03/.test(error.message),
    );
  });
  expect(await add(db, 'fails', 1)).toBe(1);
});

const SETTINGS = `select current_setting('search_path') path, current_setting('lock_timeout') locks,
  current_setting('work_mem') memory`;

test("options in DATABASE_URL are added to the service's own settings", async ({ onTestFinished }) => {
  const db = connectPostgres(`${server.url}?options=-c%20work_mem%3D7MB`, 'wallet');
  onTestFinished(() => db.close());
  expect(await db.read((reader) => reader.query(SETTINGS))).toEqual([
    { path: 'wallet', locks: '10s', memory: '7MB' },
  ]);
});

test.for(['session', 'transaction'])(
  'settings and locks hold through PgBouncer in %s mode',
  async (mode, { onTestFinished }) => {
    const pooler = await startPgBouncer(server.url, mode);
    const replicas = [1, 2].map(() => connectPostgres(`${pooler.url}?pool_mode=${mode}`, 'wallet', 3));
    onTestFinished(() => Promise.all(replicas.map((db) => db.close())).then(() => pooler.stop()));
    await Promise.all(Array.from({ length: 40 }, (_, index) => add(replicas[index % 2], mode, 1)));
    for (const db of replicas) {
      await db.checkWritable();
      expect(
        await db.read((reader) => reader.query(`${SETTINGS}, n from counts where name = $1`, [mode])),
      ).toMatchObject([{ path: 'wallet', locks: '10s', n: 40 }]);
    }
  },
);

test('a deployment is provisioned, migrated and played through PgBouncer in transaction mode', async ({
  onTestFinished,
}) => {
  await queryOnce(server.url, 'create database pooled');
  const pooler = await startPgBouncer(server.url, 'transaction');
  onTestFinished(() => pooler.stop());
  const rig = await startRig({ DATABASE_URL: new URL('/pooled?pool_mode=transaction', pooler.url).href });
  onTestFinished(() => rig.stop());
  const player = await rig.operator.player(1000);
  const round = await player.bet({ game: 'flip', caseId: 'feira', stakeCents: 200 });
  expect(round.status).toBe('settled');
  expect((await player.balance()).balanceCents).toBe(800 + round.winCents);
  const { events, nextCursor } = (await rig.operator.send('GET', '/v1/feed')).body;
  expect(events).toMatchObject([{ type: 'transfer' }, { id: round.roundId }]);
  const waiting = rig.operator.send('GET', `/v1/feed?cursor=${nextCursor}&waitSeconds=60`);
  await rig.operator.deposit(player.playerId, 7);
  expect((await waiting).body.events).toMatchObject([{ transfer: { amountCents: 7 } }]);
});

test('a long migration meets no time limit, holds up no player, and runs once among replicas', async ({
  onTestFinished,
}) => {
  const folder = join(dir, 'migrations');
  const files = { quick: 'create table runs (n int)', slow: 'insert into runs select count(*) from gate' };
  const entries = Object.keys(files).map((tag, when) => ({ tag, when }));
  mkdirSync(join(folder, 'meta'), { recursive: true });
  writeFileSync(join(folder, 'meta/_journal.json'), JSON.stringify({ entries }));
  for (const [tag, sql] of Object.entries(files))
    writeFileSync(join(folder, `${tag}.sql`), `set local lock_timeout = 0; ${sql}`);
  const gate = new pg.Client(server.url);
  await gate.connect();
  await gate.query('create schema slow; create table slow.gate ()');
  await gate.query('begin; lock slow.gate');
  const db = connectPostgres(server.url, 'slow');
  onTestFinished(async () => {
    vi.useRealTimers();
    await Promise.all([gate.end(), db.close()]);
  });
  const waiting = async () => (await gate.query('select from pg_locks where not granted')).rowCount;

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const replicas = Promise.all([1, 2].map(() => migrate(db, [{ key: 'slow', folder }])));
  await until(async () => (await waiting()) === 2);
  const everyone = Array.from({ length: 2000 }, (_, index) => `player-${index}`);
  await db.transact(everyone, (tx) => tx.script('insert into runs values (7)'));
  vi.advanceTimersByTime(3_600_000);
  vi.useRealTimers();
  await gate.query('commit');
  await replicas;
  expect((await gate.query('select n from slow.runs order by n')).rows).toEqual([{ n: 0 }, { n: 7 }]);
});

test('connections left read-only fail the check, and all leave the pool at the first refusal', async ({
  onTestFinished,
}) => {
  const db = connectPostgres(server.url, 'wallet', 4);
  onTestFinished(() => db.close());
  const onEveryConnection = (work) => Promise.all([1, 2, 3, 4].map(work));
  await db.checkWritable();
  await onEveryConnection(() => db.read((reader) => reader.script('set default_transaction_read_only = on')));

  await expect(db.checkWritable()).rejects.toThrow(/25006/);
  await onEveryConnection(() => db.transact([], (tx) => tx.script('insert into migrations values (1)')));
  await db.checkWritable();
});

test('a full disk fails the check, whether a write or the check meets it, until there is room', async ({
  onTestFinished,
}) => {
  const db = connectPostgres(server.url, 'wallet');
  onTestFinished(() => db.close().then(() => void vi.useRealTimers()));
  vi.useFakeTimers({ toFake: ['performance'] });
  const noRoom = "begin raise disk_full using message = 'No space left on device'; end";
  await db.checkWritable();
  await expect(db.transact([], (tx) => tx.script(`do $$ ${noRoom} $$`))).rejects.toThrow(OutageError);
  await expect(db.checkWritable()).rejects.toThrow('the disk is full');
  vi.advanceTimersByTime(3000);
  await db.checkWritable();

  await queryOnce(
    server.url,
    `create function no_room() returns event_trigger language plpgsql as $$ ${noRoom} $$;
    create event trigger no_room on ddl_command_start execute function no_room()`,
  );
  for (const millis of [31_000, 3000]) {
    vi.advanceTimersByTime(millis);
    await expect(db.checkWritable()).rejects.toThrow(/53100/);
  }
  await queryOnce(server.url, 'drop event trigger no_room');
  vi.advanceTimersByTime(3000);
  await db.checkWritable();
  expect((await queryOnce(server.url, "select to_regclass('wallet.space_probe') as left")).rows).toEqual([
    { left: null },
  ]);
});

test('the local server asks for its password', async () => {
  await expect(queryOnce(`postgres://postgres:wrong@${server.address}/banca`, 'select 1')).rejects.toThrow(
    'password authentication failed',
  );
});

test('a commit survives a kill -9, and the server comes back at the same address', async () => {
  await queryOnce(server.url, 'create table kept as select 42 as answer');
  const { pid } = server;
  await server.kill();
  await expect(queryOnce(server.url, 'select 1')).rejects.toThrow('ECONNREFUSED');
  await server.restart();
  expect(server.pid).not.toBe(pid);
  const { rows } = await queryOnce(
    server.url,
    "select answer, current_setting('fsync') fsync, current_setting('synchronous_commit') sync from kept",
  );
  expect(rows).toEqual([{ answer: 42, fsync: 'on', sync: 'on' }]);
});
