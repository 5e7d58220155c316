import { mkdirSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ServiceName, servicesOf } from '@banca/contracts/services';
import { type KafkaConfig, kafkaConfigFromEnv } from '@banca/runtime/bus/kafka-config';
import { type Env, required, settingOf } from '@banca/runtime/config';
import { causeOf } from '@banca/runtime/log';
import type { Context } from '@banca/runtime/context';
import { lockDataFolder } from './data-folder.ts';
import { databaseUrlFor, provision } from './provision.ts';
import { AUDITOR, withSecrets } from './secrets.ts';
import { endLeftover, type Host, type Restartable } from './child.ts';
import { recordAddresses, recordCluster } from './cluster-record.ts';
import type { LocalKafka } from './kafka.ts';
import { checkAddress, freePort } from './ports.ts';
import type { LocalPostgres } from './postgres.ts';
import {
  answersReady,
  defineReplica,
  LOOPBACK,
  ownEntry,
  type Place,
  type Replica,
  urlOf,
} from './replica.ts';
import { startServers } from './servers.ts';
import { note } from './tools.ts';

const REVIVAL_PAUSE_MS = 1000;
const READY_LIMIT_MS = 60_000;

export interface ClusterOptions {
  dataDir: string;
  /** Of the first gateway's public API. Everything else listens on loopback. */
  host: string;
  /** 0 picks a free one. */
  port: number;
  /** The services' whole environment; by default, this process's. */
  env?: Env;
  /** Settings for one service alone, such as its account in Kafka. */
  envOf?: (service: ServiceName) => Env;
  titles: Context['titles'];
  /** For all services, or for each; by default 1. */
  replicas?: number | Partial<Record<ServiceName, number>>;
  /** Puts each replica on a host of its own, in place of loopback and `host`. */
  hostOf?: (service: ServiceName, replica: number) => Host;
  /** Starts a service, Kafka or PostgreSQL again when it dies by itself. */
  revive?: boolean;
  /** The command line to run, banca.js or main.ts; by default, the one that this code belongs to. */
  entry?: string;
  nodeFlags?: readonly string[];
}

export interface Cluster {
  /** The first gateway's public API. */
  url: string;
  operatorKey: string;
  dataDir: string;
  /** With the secrets, the servers and every service's URLs filled in. */
  env: Env;
  /** The administrator's. */
  databaseUrl: string;
  kafkaConfig: KafkaConfig;
  /** Each is there when it is a local process that this cluster started. */
  kafka: LocalKafka | undefined;
  postgres: LocalPostgres | undefined;
  replicas: readonly Replica[];
  service(name: ServiceName, replica?: number): Replica;
  /** Resolves once a round can be played. */
  ready(): Promise<void>;
  stop(): Promise<void>;
}

async function placesFor({ host, port, titles, replicas = 1, hostOf }: ClusterOptions): Promise<Place[]> {
  const places: Place[] = [];
  for (const service of servicesOf(titles)) {
    const count = typeof replicas === 'number' ? replicas : (replicas[service] ?? 1);
    for (let replica = 0; replica < count; replica++) {
      const isFirst = replica === 0;
      const own = hostOf?.(service, replica);
      const front =
        service === 'gateway'
          ? {
              host: own?.address ?? (isFirst ? host : LOOPBACK),
              port: (isFirst && port) || (await freePort()),
            }
          : undefined;
      places.push({ service, replica, host: own, servicePort: await freePort(), front });
    }
  }
  return places;
}

function peerSettings(places: readonly Place[], services: readonly ServiceName[]): Env {
  const urlsOf = (service: ServiceName): string =>
    places
      .filter((place) => place.service === service)
      .map(({ host, servicePort }) => urlOf(host?.address ?? LOOPBACK, servicePort))
      .join(',');
  return Object.fromEntries(services.map((service) => [settingOf(service, 'URL'), urlsOf(service)]));
}

async function endLeftoverServices(dataDir: string): Promise<void> {
  const folder = join(dataDir, 'pids');
  mkdirSync(folder, { recursive: true });
  await Promise.all(readdirSync(folder).map((name) => endLeftover(join(folder, name))));
}

/** One process for each service and replica, on real Kafka and PostgreSQL. */
export async function startCluster(options: ClusterOptions): Promise<Cluster> {
  const {
    host,
    port,
    titles,
    env: given = process.env,
    revive = false,
    entry = ownEntry(),
    nodeFlags = [],
  } = options;
  const dataDir = resolve(options.dataDir);
  const undo: (() => unknown)[] = [lockDataFolder(dataDir)];
  let stopping: Promise<void> | undefined;

  function stop(): Promise<void> {
    stopping ??= (async (): Promise<void> => {
      for (const step of undo.reverse()) await step();
    })();
    return stopping;
  }

  async function bringBack(part: Restartable, how: string): Promise<void> {
    if (!stopping) note(`${part.name} ended (${how}) and is starting again`);
    while (!stopping) {
      try {
        return await part.restart();
      } catch (error) {
        if (!stopping) note(causeOf(error));
        await sleep(REVIVAL_PAUSE_MS);
      }
    }
  }

  try {
    await endLeftoverServices(dataDir);
    await checkAddress(host, port);
    const secrets = withSecrets(given, dataDir, titles);
    const servers = await startServers(dataDir, given);
    undo.push(() => servers.stop());
    const places = await placesFor(options);
    const env: Env = {
      ...secrets,
      ...peerSettings(places, servicesOf(titles)),
      KAFKA_BROKERS: servers.brokers,
      DATABASE_URL: servers.databaseUrl,
    };
    await provision(env, titles);
    recordAddresses(dataDir, env, servicesOf(titles));
    recordCluster(dataDir, { auditorUrl: databaseUrlFor(env, AUDITOR), ownsDatabase: !given.DATABASE_URL });

    const replicas = places.map((place) =>
      defineReplica(place, {
        dataDir,
        env: { ...env, ...options.envOf?.(place.service) },
        titles,
        entry,
        nodeFlags,
      }),
    );
    if (revive)
      for (const part of [...servers.started, ...replicas]) part.onDeath((how) => void bringBack(part, how));
    // Gateways stop first: the requests in their hands need the other services.
    for (const isGateway of [false, true]) {
      undo.push(() =>
        Promise.all(
          replicas
            .filter(({ service }) => (service === 'gateway') === isGateway)
            .map((replica) => replica.stop()),
        ),
      );
    }
    await Promise.all(replicas.map((replica) => replica.restart()));

    function service(name: ServiceName, index = 0): Replica {
      const found = replicas.find((replica) => replica.service === name && replica.replica === index);
      if (!found) throw new Error(`there is no replica ${index} of ${name}`);
      return found;
    }

    const url = service('gateway').publicUrl ?? '';
    async function ready(): Promise<void> {
      const deadline = performance.now() + READY_LIMIT_MS;
      while (!(await answersReady(url))) {
        if (performance.now() > deadline)
          throw new Error(`${url}/readyz did not answer 200 in time; see ${join(dataDir, 'logs')}`);
        await sleep(100);
      }
    }
    await ready();

    return {
      url,
      operatorKey: required(env, 'BANCA_OPERATOR_KEY'),
      dataDir,
      env,
      databaseUrl: servers.databaseUrl,
      kafkaConfig: kafkaConfigFromEnv(env, 'banca-client'),
      kafka: servers.kafka,
      postgres: servers.postgres,
      replicas,
      service,
      ready,
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
