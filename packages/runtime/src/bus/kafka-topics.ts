import { setTimeout as sleep } from 'node:timers/promises';
import kafkajs, { type Admin, type ConfigResourceTypes, type ITopicConfig } from 'kafkajs';
import { causeOf } from '../log.ts';
import { OutageError } from '../outage.ts';
import type { KafkaConfig } from './kafka-config.ts';
import { withAdmin } from './kafka-link.ts';

const LIMIT_MS = 60_000;
const HOUR_MS = 3_600_000;
/** Kafka deletes whole segments, so on a quiet topic this is how far a record can outstay its retention. */
const SEGMENT_MS = 24 * HOUR_MS;

export interface TopicLayout {
  partitions: number;
  /** By default, the brokers'. */
  replicationFactor?: number;
  /** By default, the brokers'. */
  retentionHours?: (topic: string) => number;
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
      if (attempt === 100 || causeOf(error).includes('the link is cut')) throw error;
      await sleep(100);
    }
  }
}

/** Each resource's settings by name; none where the account may not read them. */
async function settingsOf(
  admin: Admin,
  type: ConfigResourceTypes,
  names: readonly string[],
  configNames: string[],
): Promise<(name: string, setting: string) => string | undefined> {
  const { resources } = await admin
    .describeConfigs({
      includeSynonyms: false,
      resources: names.map((name) => ({ type, name, configNames })),
    })
    .catch((error: unknown) => {
      if (error instanceof Error && error.name === 'KafkaJSProtocolError') return { resources: [] };
      throw error;
    });
  return (name, setting) =>
    resources
      .find((resource) => resource.resourceName === name)
      ?.configEntries.find((entry) => entry.configName === setting)?.configValue;
}

/** Asked of a broker, since a controller on a node of its own may have another default. */
async function defaultReplicas(admin: Admin): Promise<number | undefined> {
  const id = String((await admin.describeCluster()).brokers[0]?.nodeId);
  const setting = 'default.replication.factor';
  const read = await settingsOf(admin, kafkajs.ConfigResourceTypes.BROKER, [id], [setting]);
  return Number(read(id, setting)) || undefined;
}

/** One line for each way in which topics differ from the layout, with the topics that do. */
async function mismatches(
  admin: Admin,
  prefix: string,
  names: string[],
  { partitions, replicationFactor = 1, retentionHours }: TopicLayout,
  brokersDefault = 1,
): Promise<string[]> {
  const { topics } = await admin.fetchTopicMetadata({ topics: names });
  const settings = ['retention.ms', 'min.insync.replicas', 'cleanup.policy'];
  const read = await settingsOf(admin, kafkajs.ConfigResourceTypes.TOPIC, names, settings);
  const found = new Map<string, string[]>();
  for (const topic of topics) {
    const note = (text: string): unknown => found.set(text, [...(found.get(text) ?? []), topic.name]);
    const [retentionMs, inSync, cleanup] = settings.map((setting) => read(topic.name, setting));
    const replicas = Math.min(...topic.partitions.map((partition) => partition.replicas.length));
    const hours = retentionHours?.(topic.name.slice(prefix.length));
    if (replicas < replicationFactor) note(`replication factor ${replicas}, not ${replicationFactor}`);
    else if (replicas < brokersDefault)
      note(`replication factor ${replicas}, below the brokers' default of ${brokersDefault}`);
    if (replicas < Number(inSync))
      note(`replication factor ${replicas}, below min.insync.replicas of ${inSync}`);
    if (topic.partitions.length !== partitions)
      note(`${topic.partitions.length} partitions, not ${partitions}`);
    if (hours && retentionMs && Number(retentionMs) !== hours * HOUR_MS)
      note(`retention.ms ${retentionMs}, not ${hours * HOUR_MS}`);
    if (cleanup?.includes('compact')) note('compaction, which drops messages that are still unread');
  }
  return [...found].map(([text, which]) => `Topics with ${text}: ${which.sort().join(', ')}`);
}

/**
 * Creates the topics that are missing and waits until all can be used. Existing ones are left as they are, and what
 * is amiss with any is returned.
 */
export async function ensureTopics(
  config: KafkaConfig,
  topics: readonly string[],
  layout: TopicLayout,
): Promise<string[]> {
  const names = topics.map((topic) => config.prefix + topic);

  function topicOf(name: string, replicationFactor: number | undefined): ITopicConfig {
    const hours = layout.retentionHours?.(name.slice(config.prefix.length));
    const retention = hours ? { 'retention.ms': hours * HOUR_MS, 'segment.ms': SEGMENT_MS } : {};
    const settings = Object.entries({ 'cleanup.policy': 'delete', ...retention });
    return {
      topic: name,
      numPartitions: layout.partitions,
      replicationFactor,
      configEntries: settings.map(([setting, value]) => ({ name: setting, value: String(value) })),
    };
  }

  try {
    return await withAdmin(config, LIMIT_MS, async (admin) => {
      const existing = new Set(await admin.listTopics());
      const brokersDefault = await defaultReplicas(admin);
      const missing = names.filter((name) => !existing.has(name));
      if (missing.length > 0) {
        await admin.createTopics({
          waitForLeaders: false,
          timeout: LIMIT_MS,
          topics: missing.map((name) => topicOf(name, layout.replicationFactor ?? brokersDefault)),
        });
      }
      for (const name of names) await awaitLeader(admin, name);
      return mismatches(admin, config.prefix, names, layout, brokersDefault);
    });
  } catch (error) {
    throw new OutageError(
      `cannot create topics on Kafka at ${config.brokers.join(',')}: ${reasonsOf(error)}`,
    );
  }
}
