import { randomInt } from 'node:crypto';
import type { Cluster } from 'kafkajs';
import type { Logger } from '../log.ts';
import { type Periodic, periodic } from '../periodic.ts';
import type { KafkaConfig } from './kafka-config.ts';
import { ADMIN_LIMIT_MS, clusterOf, type Link, openLink, within } from './kafka-link.ts';
import { silentBrokersOf } from './silent-brokers.ts';

const PAUSE_MS = 1000;

/**
 * A broker that is cut off from the others, but not from its clients, goes on answering as the leader of partitions
 * that have moved, and a consumer would wait there for ever. So this asks a broker at random which ones the cluster
 * has, and treats one that is no longer named as silent.
 */
export function watchFencedBrokers(config: KafkaConfig, topic: string, log: Logger): Periodic {
  let client: { link: Link; cluster: Cluster } | undefined;
  let named: string[] = [];
  let isStopped = false;

  function hangUp(): void {
    client?.link.cut();
    client = undefined;
  }

  async function ask(): Promise<string[]> {
    if (!client) {
      const link = openLink(config);
      client = { link, cluster: clusterOf(link) };
    }
    const { cluster } = client;
    await cluster.connect();
    await cluster.addTargetTopic(config.prefix + topic);
    const ids = cluster.getNodeIds();
    const broker = await cluster.findBroker({ nodeId: String(ids[randomInt(ids.length)]) });
    const { brokers } = await broker.metadata([config.prefix + topic]);
    return brokers.map(({ host, port }) => `${host}:${port}`);
  }

  const job = periodic('watch of the brokers', PAUSE_MS, log, async () => {
    // The members and the publisher report an outage.
    const brokers = await within(ADMIN_LIMIT_MS, ask()).catch(hangUp);
    if (!brokers || isStopped) return;
    // One that left before this process started is known only from the settings.
    if (named.length === 0 && config.brokers.some((each) => brokers.includes(each)))
      named = [...config.brokers];
    for (const broker of named.filter((each) => !brokers.includes(each))) {
      log.warn({ broker }, 'a broker has left the cluster');
      silentBrokersOf(config).report(broker);
    }
    named = brokers;
  });

  return {
    ...job,
    stop() {
      isStopped = true;
      hangUp();
      return job.stop();
    },
  };
}
