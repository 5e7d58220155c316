import type { Cluster } from '@banca/local/cluster';
import { openLink, withAdmin } from '@banca/runtime/bus/kafka-link';

const ADMIN_LIMIT_MS = 60_000;

type Admin = Parameters<Parameters<typeof withAdmin>[2]>[0];

/** Each group's committed offsets. A gateway's group has none: it hears only what comes after its start. */
async function committed(
  admin: Admin,
): Promise<{ groupId: string; topic: string; offsets: Map<number, number> }[]> {
  const found = [];
  // The seed service's mark is a group that reads nothing, at an offset past any end.
  const groups = (await admin.listGroups()).groups.filter(({ groupId }) => !groupId.endsWith('-seed-mark'));
  for (const { groupId } of groups)
    for (const { topic, partitions } of await admin.fetchOffsets({ groupId }))
      found.push({
        groupId,
        topic,
        offsets: new Map(partitions.map((each) => [each.partition, Number(each.offset)])),
      });
  return found;
}

/** Records that some group has not committed yet. Ends are read last, so none means that nothing is in hand. */
export function backlog({ kafkaConfig }: Pick<Cluster, 'kafkaConfig'>): Promise<number> {
  return withAdmin(kafkaConfig, ADMIN_LIMIT_MS, async (admin) => {
    let records = 0;
    for (const { topic, offsets } of await committed(admin))
      for (const { partition, high } of await admin.fetchTopicOffsets(topic))
        records += Number(high) - (offsets.get(partition) ?? 0);
    return records;
  });
}

/** As the group's only member. The admin client's own way joins once for each topic, and takes minutes. */
async function commitZero(
  { kafkaConfig }: Cluster,
  groupId: string,
  partitions: { topic: string; partition: number }[],
): Promise<void> {
  const link = openLink(kafkaConfig);
  const consumer = link.kafka.consumer({ groupId, maxWaitTimeInMs: 100 });
  try {
    await consumer.connect();
    await consumer.subscribe({ topics: [...new Set(partitions.map(({ topic }) => topic))] });
    await consumer.run({ autoCommit: false, eachBatch: async () => undefined });
    await consumer.commitOffsets(partitions.map((partition) => ({ ...partition, offset: '0' })));
    await consumer.disconnect();
  } finally {
    link.cut();
  }
}

/** Sets every group back to offset zero. Its members must have left. Returns how many records will come again. */
export function rewindGroups(cluster: Cluster): Promise<number> {
  return withAdmin(cluster.kafkaConfig, ADMIN_LIMIT_MS, async (admin) => {
    const before = await committed(admin);
    const records = before
      .flatMap(({ offsets }) => [...offsets.values()])
      .reduce((sum, each) => sum + each, 0);
    for (const group of new Set(before.map(({ groupId }) => groupId))) {
      const partitions = before
        .filter(({ groupId }) => groupId === group)
        .flatMap(({ topic, offsets }) => [...offsets.keys()].map((partition) => ({ topic, partition })));
      await commitZero(cluster, group, partitions);
    }
    const left = (await committed(admin)).find(({ offsets }) => [...offsets.values()].some(Boolean));
    if (left || records === 0)
      throw new Error(`the offsets of ${left?.groupId ?? 'the groups'} were not reset`);
    return records;
  });
}
