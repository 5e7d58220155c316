import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { queryOnce, startPostgres } from '@banca/local/postgres';
import { connectPostgres } from '@banca/runtime/db/postgres';
import { OutageError } from '@banca/runtime/outage';
import { beforeAll, expect, test } from 'vitest';
import { makeCertificate } from './certificates.ts';

const dir = mkdtempSync(join(tmpdir(), 'banca-postgres-'));
let server;
let tls;
let stranger;

beforeAll(async () => {
  [tls, stranger] = await Promise.all([makeCertificate(dir, 'server'), makeCertificate(dir, 'stranger')]);
  server = await startPostgres({ dir: join(dir, 'postgres'), tls });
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
