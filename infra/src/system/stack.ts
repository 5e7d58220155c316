import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Cluster, type ClusterOptions, startCluster } from '@banca/local/cluster';
import { queryOnce } from '@banca/local/postgres';
import type { Env } from '@banca/runtime/config';
import { inject } from 'vitest';
import { TITLES } from './titles.ts';
import './provided.ts';

/** This process's environment, less any settings of a real deployment. */
export function cleanEnv(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(BANCA_(?!SERVERS|POSTGRES_BIN)|KAFKA_|DATABASE_URL)/.test(name),
    ),
  );
}

/** Settings for an empty database and topics of their own, on the run's shared servers. */
export async function freshDeployment(): Promise<{
  DATABASE_URL: string;
  KAFKA_BROKERS: string;
  KAFKA_PREFIX: string;
}> {
  const name = `test_${randomBytes(6).toString('hex')}`;
  const url = new URL(inject('postgresUrl'));
  await queryOnce(url.href, `create database ${name}`);
  url.pathname = name;
  return { DATABASE_URL: url.href, KAFKA_BROKERS: inject('kafkaBrokers'), KAFKA_PREFIX: `${name}.` };
}

/**
 * The bundled services, one process each, on a fresh database and fresh topics. With `ownServers`, the stack
 * has a Kafka and a PostgreSQL of its own, which a test may kill.
 */
export async function startStack(
  options: Pick<ClusterOptions, 'replicas' | 'revive' | 'envOf'> & { env?: Env; ownServers?: boolean } = {},
): Promise<Cluster> {
  const dataDir = mkdtempSync(join(tmpdir(), 'banca-stack-'));
  const servers = options.ownServers ? { BANCA_SERVERS: 'local' } : await freshDeployment();
  const env = { ...cleanEnv(), ...servers, ...options.env };
  const cluster = await startCluster({
    titles: TITLES,
    ...options,
    dataDir,
    host: '127.0.0.1',
    port: 0,
    env,
    entry: inject('bundle'),
  });
  return {
    ...cluster,
    async stop(): Promise<void> {
      // The data is thrown away, so a graceful stop would only cost time.
      await Promise.all([...cluster.replicas, cluster.kafka].map(async (child) => child?.kill()));
      await cluster.stop();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
