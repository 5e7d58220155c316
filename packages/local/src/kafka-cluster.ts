import { join } from 'node:path';
import type { Host } from './child.ts';
import { type KafkaOptions, type LocalKafka, newClusterId, startKafka } from './kafka.ts';
import { freePort } from './ports.ts';

const REPLICATED = {
  'default.replication.factor': 3,
  'min.insync.replicas': 2,
  'offsets.topic.replication.factor': 3,
  'transaction.state.log.replication.factor': 3,
  'transaction.state.log.min.isr': 2,
  'controller.quorum.election.timeout.ms': 1000,
};

export interface LocalKafkaCluster {
  /** Node ids 1 to 3, in order. Each can be frozen, killed and restarted alone. */
  brokers: readonly LocalKafka[];
  /** For KAFKA_BROKERS. */
  addresses: string;
  kill(): Promise<void>;
}

/** Three nodes, on loopback or on `hosts`, each a broker and a controller, with three copies of everything. `dir` must be new. */
export async function startKafkaCluster(
  options: Omit<KafkaOptions, 'node'>,
  hosts: readonly Host[] = [],
): Promise<LocalKafkaCluster> {
  const clusterId = newClusterId();
  const controllers: string[] = [];
  while (controllers.length < 3)
    controllers.push(`${hosts[controllers.length]?.address ?? '127.0.0.1'}:${await freePort()}`);
  // All at once, since none is ready without a quorum.
  const starts = await Promise.allSettled(
    controllers.map((_, index) =>
      startKafka({
        ...options,
        dir: join(options.dir, `node-${index + 1}`),
        settings: { ...REPLICATED, ...options.settings },
        node: { id: index + 1, clusterId, controllers, host: hosts[index] },
      }),
    ),
  );
  const brokers = starts.flatMap((start) => (start.status === 'fulfilled' ? [start.value] : []));
  async function kill(): Promise<void> {
    await Promise.all(brokers.map((broker) => broker.kill()));
  }
  const failed = starts.find((start) => start.status === 'rejected');
  if (failed) {
    await kill();
    throw failed.reason;
  }
  return { brokers, addresses: brokers.map((broker) => broker.address).join(','), kill };
}
