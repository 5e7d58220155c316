import { randomUUID } from 'node:crypto';
import type { Bus, Subscriber } from './bus/bus.ts';
import type { KafkaConfig } from './bus/kafka-config.ts';
import { ADMIN_LIMIT_MS, clusterOf, openLink, withAdmin, within } from './bus/kafka-link.ts';
import { OutageError } from './outage.ts';
import type { RestoreMark } from './recovery.ts';

const READ_LIMIT_MS = 10 * 60 * 1000;

type Offsets = { topic: string; partitions: { partition: number; offset: string; metadata?: string }[] }[];

/** kafkajs's own `setOffsets` joins the group, which takes seconds and fails when two replicas do it at once. */
async function commitOffsets(config: KafkaConfig, groupId: string, topics: Offsets): Promise<void> {
  const link = openLink(config);
  async function commit(): Promise<void> {
    const cluster = clusterOf(link);
    await cluster.connect();
    const coordinator = await cluster.findGroupCoordinator({ groupId });
    await coordinator.offsetCommit({
      groupId,
      groupGenerationId: -1,
      memberId: '',
      retentionTime: -1,
      topics,
    });
  }
  await within(ADMIN_LIMIT_MS, commit()).finally(() => link.cut());
}

/** Kept as the metadata of a committed offset, so it needs no topic. The offset is past any end, to show no lag. */
export function kafkaMark(config: KafkaConfig): RestoreMark {
  const groupId = `${config.prefix}banca-seed-mark`;
  const topic = `${config.prefix}stake.reserved`;
  return {
    async read() {
      const [found] = await withAdmin(config, ADMIN_LIMIT_MS, (admin) =>
        admin.fetchOffsets({ groupId, topics: [topic] }),
      );
      const text = found?.partitions.find(({ partition }) => partition === 0)?.metadata;
      return text ? Number(text) : undefined;
    },
    write: (count) =>
      commitOffsets(config, groupId, [
        {
          topic,
          partitions: [{ partition: 0, offset: String(Number.MAX_SAFE_INTEGER), metadata: String(count) }],
        },
      ]),
  };
}

/** Runs a subscriber until its group has handled all that is on its topics now. */
export async function consumeBacklog(bus: Bus, subscriber: Subscriber): Promise<void> {
  const subscription = bus.subscribe(subscriber);
  try {
    for (const deadline = Date.now() + READ_LIMIT_MS; !(await subscription.caughtUp()); )
      if (Date.now() > deadline)
        throw new OutageError(`${subscriber.group} did not reach the end of its topics`);
  } finally {
    await subscription.stop();
  }
}

/** Hands over every record of a topic from a time on. No service's group moves. */
export async function readSince(
  config: KafkaConfig,
  bus: Bus,
  topic: string,
  since: string,
  handle: Subscriber['handle'],
): Promise<void> {
  const group = `banca-recover-${randomUUID()}`;
  const name = config.prefix + topic;
  const partitions = await withAdmin(config, ADMIN_LIMIT_MS, (admin) =>
    admin.fetchTopicOffsetsByTimestamp(name, Date.parse(since)),
  );
  await commitOffsets(config, config.prefix + group, [{ topic: name, partitions }]);
  await consumeBacklog(bus, { group, topics: [topic], handle });
}
