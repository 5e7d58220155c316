import { setTimeout as sleep } from 'node:timers/promises';
import type { Admin } from 'kafkajs';
import { causeOf, type Logger } from '../log.ts';
import { OutageError } from '../outage.ts';
import type { Bus, Subscription } from './bus.ts';
import type { KafkaConfig } from './kafka-config.ts';
import { withAdmin } from './kafka-link.ts';
import { createPublisher } from './kafka-publisher.ts';
import { subscribeToKafka } from './kafka-subscription.ts';

const ADMIN_LIMIT_MS = 60_000;

export function createKafkaBus(config: KafkaConfig, log: Logger): Bus {
  const publisher = createPublisher(config, log);
  const subscriptions: Subscription[] = [];
  return {
    publish: (records) => publisher.publish(records),
    subscribe(subscriber): Subscription {
      const subscription = subscribeToKafka(config, subscriber, log);
      subscriptions.push(subscription);
      return subscription;
    },
    async close(): Promise<void> {
      // Handlers publish, so they finish first.
      await Promise.all(subscriptions.map((subscription) => subscription.stop()));
      await publisher.close();
    },
  };
}

/** kafkajs wraps the broker's reasons for refusing topics in one error that names none of them. */
function reasonsOf(error: unknown): string {
  const inner: unknown = error instanceof Error && 'errors' in error ? error.errors : undefined;
  return Array.isArray(inner) ? [...new Set(inner.map(causeOf))].join('; ') : causeOf(error);
}

/** A new partition is in the metadata before its leader serves it; only an answered read proves both. */
async function awaitLeader(admin: Admin, topic: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await admin.fetchTopicOffsets(topic);
      return;
    } catch (error) {
      if (attempt === 100) throw error;
      await sleep(100);
    }
  }
}

/** Creates the topics that are missing and waits until all can be used. Existing ones are left as they are. */
export async function ensureTopics(
  config: KafkaConfig,
  topics: readonly string[],
  { partitions, replicationFactor }: { partitions: number; replicationFactor: number },
): Promise<void> {
  const names = topics.map((topic) => config.prefix + topic);
  try {
    await withAdmin(config, ADMIN_LIMIT_MS, async (admin) => {
      const existing = new Set(await admin.listTopics());
      const missing = names.filter((topic) => !existing.has(topic));
      if (missing.length === 0) return;
      await admin.createTopics({
        waitForLeaders: false,
        timeout: ADMIN_LIMIT_MS,
        topics: missing.map((topic) => ({ topic, numPartitions: partitions, replicationFactor })),
      });
      for (const topic of missing) await awaitLeader(admin, topic);
    });
  } catch (error) {
    throw new OutageError(
      `cannot create topics on Kafka at ${config.brokers.join(',')}: ${reasonsOf(error)}`,
    );
  }
}
