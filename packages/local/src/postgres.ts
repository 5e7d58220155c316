import { randomBytes } from 'node:crypto';
import {
  chownSync,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { totalmem } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import pg from 'pg';
import { type Child, defineChild, type Host } from './child.ts';
import { readIfThere } from './lock.ts';
import { freePort } from './ports.ts';
import { postgresAccount, serverFolder } from './postgres-account.ts';
import { identityOf } from './processes.ts';
import { ensureTool, runProgram } from './tools.ts';

export interface PostgresOptions {
  dir: string;
  /** The server then offers TLS too. */
  tls?: { certFile: string; keyFile: string };
  /** Server settings, over the ones below. */
  settings?: Record<string, string | number>;
  host?: Host;
}

export interface LocalPostgres extends Child {
  /** The superuser's URL of the database `banca`. */
  readonly url: string;
  readonly address: string;
}

export function postgresSettings(): Record<string, string | number> {
  const memoryMb = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY) / 2 ** 20;
  return {
    fsync: 'on',
    synchronous_commit: 'on',
    shared_buffers: `${Math.floor(Math.min(1024, memoryMb / 8))}MB`,
    max_wal_size: '4GB',
    max_connections: 200,
    // A failed statement's detail may quote a row, and rows hold secrets.
    log_error_verbosity: 'terse',
  };
}

/** Runs one statement on a connection of its own. */
export async function queryOnce(url: string, sql: string): Promise<pg.QueryResult> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  client.on('error', () => undefined);
  try {
    await client.connect();
    return await client.query(sql);
  } finally {
    await client.end();
  }
}

/** PostgreSQL on loopback, with its data and its superuser's password kept in `dir`. */
export async function startPostgres({
  dir: folder,
  tls,
  settings,
  host,
}: PostgresOptions): Promise<LocalPostgres> {
  const dir = resolve(folder);
  const program = realpathSync(await ensureTool('postgres'));
  const user = await postgresAccount();
  const home = serverFolder(dir, user);
  const data = join(home, 'data');
  const env = { PATH: process.env.PATH, LC_ALL: 'C' };

  function keep(name: string, content: string): string {
    const file = join(home, name);
    writeFileSync(file, content, { mode: 0o600 });
    if (user) chownSync(file, user.uid, user.gid);
    return file;
  }

  if (!existsSync(data)) {
    const draft = `${data}.draft`;
    const passwordFile = keep('password', randomBytes(24).toString('hex'));
    rmSync(draft, { recursive: true, force: true });
    const flags = [
      '--username=postgres',
      `--pwfile=${passwordFile}`,
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      '--locale=C',
    ];
    await runProgram(join(dirname(program), 'initdb'), ['--pgdata', draft, ...flags], {
      ...user,
      cwd: home,
      env,
    });
    renameSync(draft, data);
  }

  const port = settings?.port ?? (await freePort());
  const ip = host?.address ?? '127.0.0.1';
  const address = `${ip}:${port}`;
  const server = `postgres://postgres:${readFileSync(join(home, 'password'), 'utf8')}@${address}`;
  const all = {
    ...postgresSettings(),
    listen_addresses: ip,
    port,
    unix_socket_directories: '',
    ...(tls && {
      ssl: 'on',
      ssl_cert_file: keep('tls.crt', readFileSync(tls.certFile, 'utf8')),
      ssl_key_file: keep('tls.key', readFileSync(tls.keyFile, 'utf8')),
    }),
    ...settings,
  };
  const child = defineChild({
    name: 'PostgreSQL',
    program,
    args: ['-D', data, ...Object.entries(all).flatMap(([name, value]) => ['-c', `${name}=${value}`])],
    cwd: home,
    env,
    user,
    host,
    logFile: join(dir, 'postgres.log'),
    pidFile: join(dir, 'postgres.pid'),
    // SIGTERM would wait for every client to leave.
    stopSignal: 'SIGINT',
    beforeStart(): void {
      // PostgreSQL takes a killed server that nobody has reaped yet for a live one.
      const lock = join(data, 'postmaster.pid');
      if (!identityOf(Number.parseInt(readIfThere(lock) ?? '', 10))) rmSync(lock, { force: true });
    },
    isReady: async (output) => /ready to accept (read.only )?connections/.test(await output()),
  });
  await child.restart();
  try {
    const { rowCount } = await queryOnce(
      `${server}/postgres`,
      "select from pg_database where datname = 'banca'",
    );
    if (rowCount === 0) await queryOnce(`${server}/postgres`, 'create database banca');
  } catch (error) {
    await child.stop();
    throw error;
  }
  return Object.assign(child, { url: `${server}/banca`, address });
}
