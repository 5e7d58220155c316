import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startKafkaCluster } from '@banca/local/kafka-cluster';
import { provisionTopics } from '@banca/local/provision';
import { createKafkaBus, ensureTopics } from '@banca/runtime/bus/kafka';
import { kafkaConfigFromEnv } from '@banca/runtime/bus/kafka-config';
import { withAdmin } from '@banca/runtime/bus/kafka-link';
import { createLogger } from '@banca/runtime/log';
import { beforeAll, expect, test } from 'vitest';
import { listen, until } from './listener.ts';

const log = createLogger('test', 'silent');
const TOPIC_RESOURCE = 2;
let cluster;
const configOf = (KAFKA_BROKERS = cluster.addresses) => kafkaConfigFromEnv({ KAFKA_BROKERS }, 'test');
const asAdmin = (use) => withAdmin(configOf(), 60_000, use);
const partitionsOf = async (topic) =>
  (await asAdmin((admin) => admin.fetchTopicMetadata({ topics: [topic] }))).topics[0].partitions;

beforeAll(async () => {
  const dir = mkdtempSync(join(tmpdir(), 'banca-brokers-'));
  cluster = await startKafkaCluster({ dir });
  return async () => {
    await cluster.kill();
    rmSync(dir, { recursive: true, force: true });
  };
});

test("provision takes the brokers' replication factor, sets retention, and reports topics that differ", async () => {
  await ensureTopics(configOf(), ['stake.refused'], { partitions: 1, replicationFactor: 1 });
  expect(await provisionTopics({ KAFKA_BROKERS: cluster.addresses, KAFKA_PARTITIONS: '1' })).toEqual([
    "Topics with replication factor 1, below the brokers' default of 3: stake.refused",
    'Topics with replication factor 1, below min.insync.replicas of 2: stake.refused',
    'Topics with retention.ms 604800000, not 259200000: stake.refused',
  ]);
  expect((await partitionsOf('round.requested'))[0].replicas).toHaveLength(3);
  const hours = { 'roll.generated': 72, 'round.settled': 168, 'dead.letters': 720 };
  const resources = Object.keys(hours).map((name) => ({
    type: TOPIC_RESOURCE,
    name,
    configNames: ['retention.ms'],
  }));
  const found = (await asAdmin((admin) => admin.describeConfigs({ resources }))).resources;
  expect(
    Object.fromEntries(
      found.map((each) => [each.resourceName, each.configEntries[0].configValue / 3_600_000]),
    ),
  ).toEqual(hours);
});

test('with one broker frozen, idle clients carry on through the others, and new ones start', async ({
  onTestFinished,
}) => {
  await ensureTopics(configOf(), ['a'], { partitions: 3 });
  const wave = (name) =>
    Array.from({ length: 30 }, (_, index) => ({ topic: 'a', key: `p${index}`, value: `${name}-${index}` }));
  const open = (brokers) => {
    const bus = createKafkaBus(configOf(brokers), log);
    onTestFinished(() => bus.close());
    return bus;
  };
  const send = (bus, name) =>
    until(() =>
      bus.publish(wave(name)).then(
        () => true,
        () => false,
      ),
    );
  const receive = (listener, name) =>
    until(() => wave(name).every(({ value }) => listener.values().includes(value)));

  const old = open();
  const listeners = await Promise.all([
    listen(old, { group: 'kept', topics: ['a'] }),
    listen(old, { group: 'transient', topics: ['a'], transient: true }),
  ]);
  await send(old, 'before');
  for (const listener of listeners) await receive(listener, 'before');

  // Not the groups' coordinator, so heartbeats go on and only a deadline on the fetch can notice.
  const [{ leader: coordinator }] = await partitionsOf('__consumer_offsets');
  const { leader } = (await partitionsOf('a')).find((partition) => partition.leader !== coordinator);
  const frozen = cluster.brokers[leader - 1];
  frozen.signal('SIGSTOP');

  const fresh = open(`${frozen.address},${cluster.addresses}`);
  const joining = listen(fresh, { group: 'fresh', topics: ['a'] });
  await Promise.all([send(fresh, 'fresh'), until(() => !listeners[0].ready())]);
  await send(old, 'old');
  for (const listener of [...listeners, await joining]) {
    await receive(listener, 'fresh');
    await receive(listener, 'old');
    expect(listener.ready()).toBe(true);
  }
});
