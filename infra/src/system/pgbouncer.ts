import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineChild } from '@banca/local/child';
import { freePort } from '@banca/local/ports';
import { postgresAccount } from '@banca/local/postgres-account';
import { ensureTool } from '@banca/local/tools';

export interface Pooler {
  /** The superuser's URL that was given, by way of the pooler. */
  url: string;
  stop(): Promise<void>;
}

/** PgBouncer before a server, as lightly configured as it can be. It takes turns among its server connections. */
export async function startPgBouncer(serverUrl: string, mode: 'session' | 'transaction'): Promise<Pooler> {
  const url = new URL(serverUrl);
  const port = await freePort();
  const dir = mkdtempSync(join(tmpdir(), 'banca-pgbouncer-'));
  // Like PostgreSQL, it will not run as root.
  const user = await postgresAccount();
  if (user) chmodSync(dir, 0o711);
  writeFileSync(join(dir, 'users.txt'), `"${url.username}" "${decodeURIComponent(url.password)}"\n`);
  writeFileSync(
    join(dir, 'pgbouncer.ini'),
    [
      '[databases]',
      `* = host=${url.hostname} port=${url.port}`,
      '[pgbouncer]',
      'listen_addr = 127.0.0.1',
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_type = scram-sha-256',
      'auth_file = users.txt',
      `auth_user = ${url.username}`,
      `pool_mode = ${mode}`,
      'server_round_robin = 1',
    ].join('\n'),
  );
  const child = defineChild({
    name: 'PgBouncer',
    program: await ensureTool('pgbouncer'),
    args: ['pgbouncer.ini'],
    cwd: dir,
    user,
    logFile: join(dir, 'pgbouncer.log'),
    pidFile: join(dir, 'pgbouncer.pid'),
    isReady: async (output) => (await output()).includes('process up'),
  });
  await child.restart();
  url.port = String(port);
  return {
    url: url.href,
    async stop() {
      await child.kill();
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
