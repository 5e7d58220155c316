import type { Cluster } from '@banca/cli/local/cluster';
import { withAdmin } from '@banca/runtime/bus/kafka-link';

const ADMIN_LIMIT_MS = 60_000;

type Admin = Parameters<Parameters<typeof withAdmin>[2]>[0];

/** Each group's committed offsets. A gateway's group has none: it hears only what comes after its start. */
async function committed(
  admin: Admin,
): Promise<{ groupId: string; topic: string; offsets: Map<number, number> }[]> {
  const found = [];
  for (const { groupId } of (await admin.listGroups()).groups)
    for (const { topic, partitions } of await admin.fetchOffsets({ groupId }))
      found.push({
        groupId,
        topic,
        offsets: new Map(partitions.map((each) => [each.partition, Number(each.offset)])),
      });
  return found;
}

/** Records that some group has not committed yet. Ends are read last, so none means that nothing is in hand. */
export function backlog({ kafkaConfig }: Cluster): Promise<number> {
  return withAdmin(kafkaConfig, ADMIN_LIMIT_MS, async (admin) => {
    let records = 0;
    for (const { topic, offsets } of await committed(admin))
      for (const { partition, high } of await admin.fetchTopicOffsets(topic))
        records += Number(high) - (offsets.get(partition) ?? 0);
    return records;
  });
}

/** Sets every group back to offset zero. Its members must have left. Returns how many records will come again. */
export function rewindGroups({ kafkaConfig }: Cluster): Promise<number> {
  return withAdmin(kafkaConfig, ADMIN_LIMIT_MS, async (admin) => {
    let records = 0;
    for (const { groupId, topic, offsets } of await committed(admin)) {
      const partitions = [...offsets.keys()].map((partition) => ({ partition, offset: '0' }));
      await admin.setOffsets({ groupId, topic, partitions });
      for (const offset of offsets.values()) records += offset;
    }
    const left = (await committed(admin)).find(({ offsets }) => [...offsets.values()].some(Boolean));
    if (left || records === 0)
      throw new Error(`the offsets of ${left?.groupId ?? 'the groups'} were not reset`);
    return records;
  });
}
