import { setTimeout as sleep } from 'node:timers/promises';
import type { Admin } from 'kafkajs';
import type { Subscriber } from './bus.ts';
import type { KafkaConfig } from './kafka-config.ts';
import { ADMIN_LIMIT_MS, withAdmin } from './kafka-link.ts';
import { type Positions, partitionKey } from './kafka-member.ts';
import { CATCH_UP_MS } from './limits.ts';

const POLL_MS = 200;

interface Extent {
  topic: string;
  partition: number;
  low: string;
  high: string;
}

async function extentsOf(admin: Admin, topics: readonly string[]): Promise<Extent[]> {
  const extents: Extent[] = [];
  for (const topic of topics)
    for (const { partition, low, high } of await admin.fetchTopicOffsets(topic))
      extents.push({ topic, partition, low, high });
  return extents;
}

export async function endsOf(config: KafkaConfig, { topics }: Subscriber): Promise<Positions> {
  const names = topics.map((topic) => config.prefix + topic);
  const extents = await withAdmin(config, ADMIN_LIMIT_MS, (admin) => extentsOf(admin, names));
  return new Map(
    extents.map(({ topic, partition, high }) => [
      partitionKey(topic, partition),
      { topic, partition, offset: high },
    ]),
  );
}

/**
 * Notes where the group's topics end now, and waits for its offsets to get there. Returns those that did not, each as
 * its partition and offset. `kept` is a transient group's.
 */
export function offsetsBehind(
  config: KafkaConfig,
  subscriber: Subscriber,
  kept?: Positions,
): Promise<string[]> {
  const topics = subscriber.topics.map((topic) => config.prefix + topic);
  const groupId = config.prefix + subscriber.group;

  async function committed(admin: Admin): Promise<Positions> {
    const found = await admin.fetchOffsets({ groupId, topics });
    return new Map(
      found.flatMap(({ topic, partitions }) =>
        partitions.map(({ partition, offset }) => [
          partitionKey(topic, partition),
          { topic, partition, offset },
        ]),
      ),
    );
  }

  return withAdmin(config, ADMIN_LIMIT_MS + CATCH_UP_MS, async (admin) => {
    const filled = (await extentsOf(admin, topics)).filter(({ low, high }) => low !== high);
    for (let waited = 0; ; waited += POLL_MS) {
      const positions = kept ?? (await committed(admin));
      const behind = filled.flatMap(({ topic, partition, high }) => {
        const key = partitionKey(topic, partition);
        const offset = positions.get(key)?.offset;
        return Number(offset) >= Number(high) ? [] : [`${key} at ${offset}`];
      });
      if (behind.length === 0 || waited >= CATCH_UP_MS) return behind;
      await sleep(POLL_MS);
    }
  });
}
