import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Restartable } from './child.ts';
import { usesDocker } from './docker.ts';
import { type LocalKafka, startKafka } from './kafka.ts';
import { type LocalPostgres, startPostgres } from './postgres.ts';

export interface Servers {
  brokers: string;
  /** A URL that may create roles and schemas. */
  databaseUrl: string;
  /** Each is there when it is a local process that was started here. */
  kafka?: LocalKafka;
  postgres?: LocalPostgres;
  /** The processes or containers that were started here. */
  started: readonly Restartable[];
  stop(): Promise<void>;
}

/** Waits for every start, so that a failure leaves none running unseen. */
export async function allStarted<T>(starts: readonly Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(starts);
  return Promise.all(starts);
}

/** A data folder stays with the kind of server that holds its data, also when Docker comes or goes. */
function wantsDocker(dir: string, env: NodeJS.ProcessEnv): Promise<boolean> {
  const madeBy = existsSync(join(dir, 'postgres/server'))
    ? 'local'
    : existsSync(join(dir, 'postgres/volume'))
      ? 'docker'
      : undefined;
  if (madeBy && env.BANCA_SERVERS && env.BANCA_SERVERS !== madeBy) {
    throw new Error(`BANCA_SERVERS is ${env.BANCA_SERVERS}, but the data in ${dir} was made with ${madeBy}`);
  }
  return usesDocker({ ...env, BANCA_SERVERS: madeBy ?? env.BANCA_SERVERS });
}

/**
 * The Kafka and PostgreSQL that KAFKA_BROKERS and DATABASE_URL name, else new ones with their data under `dir`.
 * With `throwaway`, containers get no volume.
 */
export async function startServers(dir: string, env: NodeJS.ProcessEnv, throwaway = false): Promise<Servers> {
  const started: (Restartable & { stop(): Promise<unknown> })[] = [];
  const servers: Servers = {
    brokers: env.KAFKA_BROKERS ?? '',
    databaseUrl: env.DATABASE_URL ?? '',
    started,
    async stop(): Promise<void> {
      await Promise.all(started.map((server) => server.stop()));
    },
  };
  if (servers.brokers && servers.databaseUrl) return servers;
  const containers = (await wantsDocker(dir, env)) ? await import('./containers.ts') : undefined;

  async function kafka(folder: string): Promise<void> {
    if (servers.brokers) return;
    const server = containers
      ? await containers.startKafkaContainer(throwaway ? undefined : folder)
      : (servers.kafka = await startKafka({ dir: folder }));
    started.push(server);
    servers.brokers = server.address;
  }

  async function postgres(folder: string): Promise<void> {
    if (servers.databaseUrl) return;
    const server = containers
      ? await containers.startPostgresContainer(throwaway ? undefined : folder)
      : (servers.postgres = await startPostgres({ dir: folder }));
    started.push(server);
    servers.databaseUrl = server.url;
  }

  try {
    await allStarted([kafka(join(dir, 'kafka')), postgres(join(dir, 'postgres'))]);
  } catch (error) {
    await servers.stop();
    throw error;
  }
  return servers;
}

/** The PostgreSQL that `startServers` keeps under `dir`, without Kafka. */
export async function startOwnPostgres(
  dir: string,
  env: NodeJS.ProcessEnv,
): Promise<{ url: string; stop(): Promise<unknown> }> {
  const folder = join(dir, 'postgres');
  return (await wantsDocker(dir, env))
    ? (await import('./containers.ts')).startPostgresContainer(folder)
    : startPostgres({ dir: folder });
}
