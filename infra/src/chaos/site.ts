import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ServiceName } from '@banca/contracts/services';
import { TOPIC_NAMES } from '@banca/contracts/topics';
import type { Child, Host } from '@banca/local/child';
import type { ClusterOptions } from '@banca/local/cluster';
import type { LocalKafka } from '@banca/local/kafka';
import { startKafkaCluster } from '@banca/local/kafka-cluster';
import { allStarted } from '@banca/local/servers';
import { kafkaConfigFromEnv } from '@banca/runtime/bus/kafka-config';
import { ADMIN_LIMIT_MS, withAdmin } from '@banca/runtime/bus/kafka-link';
import type { Env } from '@banca/runtime/config';
import { makeCertificate } from '../system/certificates.ts';
import { SERVICES } from '../system/titles.ts';
import { type DatabasePair, startDatabasePair } from './database.ts';
import { type Disk, mountDisk } from './disk.ts';
import { type Network, startNetwork } from './network.ts';
import { until } from './until.ts';

export const BROKERS = 3;
export const REPLICAS = 2;

/** With Kafka's own, a broker waits 10 to 30 s on a peer that has gone silent. */
const BROKER_SETTINGS = {
  'controller.socket.timeout.ms': 3000,
  'replica.socket.timeout.ms': 5000,
  'replica.lag.time.max.ms': 10_000,
  'socket.connection.setup.timeout.ms': 2000,
  'socket.connection.setup.timeout.max.ms': 2000,
  // A broker that was killed reads its newest segments again before it starts.
  'log.segment.bytes': 2 ** 24,
};

export interface Broker {
  server: LocalKafka;
  host: Host;
  disk: Disk;
}

/** All that a cluster's services run on: a network, a host for each process, three brokers and two databases. */
export interface Site {
  network: Network;
  brokers: readonly Broker[];
  database: DatabasePair;
  /** The casino's, which the services trust. */
  certificate: { certFile: string; keyFile: string };
  env: Env;
  launch: Required<Pick<ClusterOptions, 'hostOf' | 'nodeFlags'>>;
  setClock(service: Child, errorMs: number): void;
  /** Resolves once every broker knows every partition to have three copies in step. */
  brokersWhole(): Promise<void>;
  stop(): Promise<void>;
}

export async function startSite(dataDir: string): Promise<Site> {
  const network = await startNetwork();
  const undo: (() => unknown)[] = [() => network.close()];
  async function stop(): Promise<void> {
    for (const step of undo.splice(0).reverse()) await step();
  }

  async function startBrokers(): Promise<Broker[]> {
    const dir = join(dataDir, 'kafka');
    const places = [];
    for (let id = 1; id <= BROKERS; id++) {
      const disk = await mountDisk(join(dir, `node-${id}/data`));
      undo.push(() => disk.unmount());
      places.push({ disk, host: await network.addHost() });
    }
    const hosts = places.map(({ host }) => host);
    const kafka = await startKafkaCluster({ dir, settings: BROKER_SETTINGS }, hosts);
    undo.push(() => kafka.kill());
    return places.map((place, index) => ({ ...place, server: kafka.brokers[index] as LocalKafka }));
  }

  try {
    const starts = [startBrokers(), startDatabasePair(dataDir, network, (step) => undo.push(step))] as const;
    await allStarted<unknown>(starts);
    const [brokers, database] = await Promise.all(starts);
    const hosts = new Map<string, Host>();
    for (const service of SERVICES)
      for (let replica = 0; replica < REPLICAS; replica++)
        hosts.set(`${service} ${replica}`, await network.addHost());
    const certificate = await makeCertificate(dataDir, 'casino', network.own.address);
    const clockFile = join(dataDir, 'clock');

    async function isWholeAt({ server }: Broker): Promise<boolean> {
      const config = kafkaConfigFromEnv({ KAFKA_BROKERS: server.address }, 'chaos');
      const { topics } = await withAdmin(config, ADMIN_LIMIT_MS, (admin) =>
        admin.fetchTopicMetadata({ topics: [...TOPIC_NAMES, '__consumer_offsets'] }),
      );
      return topics.every(({ partitions }) => partitions.every(({ isr }) => isr.length === BROKERS));
    }

    return {
      network,
      brokers,
      database,
      certificate,
      env: {
        KAFKA_BROKERS: brokers.map(({ server }) => server.address).join(','),
        DATABASE_URL: database.url,
        NODE_EXTRA_CA_CERTS: certificate.certFile,
        CHAOS_CLOCK_FILE: clockFile,
      },
      launch: {
        hostOf: (service: ServiceName, replica: number) => hosts.get(`${service} ${replica}`) as Host,
        nodeFlags: ['--import', new URL('wrong-clock.js', import.meta.url).href],
      },
      setClock(service, errorMs) {
        writeFileSync(clockFile, String(errorMs));
        service.signal('SIGUSR2');
      },
      brokersWhole: () =>
        until('three copies of every partition', async () =>
          (await Promise.all(brokers.map(isWholeAt))).every(Boolean),
        ),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
