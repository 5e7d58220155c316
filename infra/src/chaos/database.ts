import { copyFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Host } from '@banca/local/child';
import { type LocalPostgres, queryOnce, startPostgres } from '@banca/local/postgres';
import { postgresAccount, serverFolder } from '@banca/local/postgres-account';
import { ensureTool, runProgram } from '@banca/local/tools';
import { type Disk, mountDisk } from './disk.ts';
import { FLOATING_ADDRESS, type Network } from './network.ts';
import { until } from './until.ts';

const SETTINGS = {
  listen_addresses: '*',
  port: 5432,
  shared_buffers: '512MB',
  max_wal_size: '1GB',
  wal_keep_size: '512MB',
  wal_retrieve_retry_interval: '500ms',
};
const ACCESS = 'host all all all scram-sha-256\nhost replication postgres all scram-sha-256\n';

interface Place {
  dir: string;
  host: Host;
  disk: Disk;
}

export type DatabaseNode = Place & { server: LocalPostgres };

export interface DatabasePair {
  /** The superuser's, at the address that follows the primary. */
  url: string;
  primary: DatabaseNode;
  standby: DatabaseNode;
  /** As a failover manager would, once the primary is dead. Commits have one copy until `renewStandby`. */
  promote(): Promise<void>;
  renewStandby(): Promise<void>;
  /** Resolves once a commit has reached both. */
  whole(): Promise<void>;
}

/** A PostgreSQL primary and its synchronous standby, each with a host and a disk. */
export async function startDatabasePair(
  dataDir: string,
  network: Network,
  atEnd: (step: () => Promise<void>) => void,
): Promise<DatabasePair> {
  const account = await postgresAccount();
  const backup = join(dirname(realpathSync(await ensureTool('postgres'))), 'pg_basebackup');

  async function prepare(name: string): Promise<Place> {
    const dir = join(dataDir, name);
    const disk = await mountDisk(serverFolder(dir, account));
    atEnd(() => disk.unmount());
    writeFileSync(join(dir, 'server/access.conf'), ACCESS, { mode: 0o644 });
    return { dir, disk, host: await network.addHost() };
  }

  async function start(place: Place): Promise<DatabaseNode> {
    const { dir, host } = place;
    const settings = { ...SETTINGS, hba_file: join(dir, 'server/access.conf') };
    const server = await startPostgres({ dir, host, settings });
    atEnd(() => server.kill());
    return { ...place, server };
  }

  async function setStandbyNames({ server }: DatabaseNode, names: string): Promise<void> {
    await queryOnce(server.url, `alter system set synchronous_standby_names = '${names}'`);
    await queryOnce(server.url, 'select pg_reload_conf()');
  }

  async function copy(primary: DatabaseNode, place: Place): Promise<DatabaseNode> {
    const home = serverFolder(place.dir, account);
    rmSync(join(home, 'data'), { recursive: true, force: true });
    copyFileSync(join(primary.dir, 'server/password'), join(home, 'password'));
    const flags = ['--write-recovery-conf', '--checkpoint=fast', '--no-manifest'];
    await runProgram(backup, ['--dbname', primary.server.url, '--pgdata', 'data', ...flags], {
      ...account,
      cwd: home,
      env: {},
    });
    const standby = await start(place);
    await untilStandby(primary, "state = 'streaming'");
    await setStandbyNames(primary, '*');
    return standby;
  }

  function untilStandby({ server }: DatabaseNode, condition: string): Promise<void> {
    const query = `select from pg_stat_replication where ${condition}`;
    return until(
      `a standby with ${condition}`,
      async () => (await queryOnce(server.url, query)).rowCount === 1,
    );
  }

  const primary = await start(await prepare('postgres-1'));
  network.float(primary.host);
  const pair: DatabasePair = {
    url: primary.server.url.replace(primary.host.address, FLOATING_ADDRESS),
    primary,
    standby: await copy(primary, await prepare('postgres-2')),
    async promote() {
      [pair.primary, pair.standby] = [pair.standby, pair.primary];
      await queryOnce(pair.primary.server.url, 'select pg_promote()');
      network.float(pair.primary.host);
    },
    async renewStandby() {
      pair.standby = await copy(pair.primary, pair.standby);
    },
    async whole() {
      await until('a primary that takes writes', async () => {
        const { server } = pair.primary;
        // It stops when its log finds no room.
        if (!server.running()) await server.restart();
        await queryOnce(server.url, "select pg_logical_emit_message(true, 'chaos', '')");
        return true;
      });
      await untilStandby(pair.primary, "sync_state = 'sync'");
    },
  };
  await pair.whole();
  return pair;
}
