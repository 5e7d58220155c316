import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { assetPath } from '@banca/runtime/assets';
import { createKafkaBus, ensureTopics } from '@banca/runtime/bus/kafka';
import { clusterOf, openLink, withAdmin } from '@banca/runtime/bus/kafka-link';
import { OutageError } from '@banca/runtime/outage';
import { describe, inject, test, vi } from 'vitest';
import { kcat } from './kcat.ts';
import { listen, until } from './listener.ts';
import { gate, kafka, log, numbered, records } from './buses.ts';

const kafkajs = createRequire(assetPath('packages/runtime/package.json'))('kafkajs');
const brokers = inject('kafkaBrokers');

describe.concurrent('on Kafka', () => {
  test('stays in its group through a handler that outlasts the session', async ({
    expect,
    onTestFinished,
  }) => {
    const { bus } = await kafka({ onTestFinished });
    const seen = await listen(bus, {
      group: 'g',
      topics: ['a'],
      handle: () => sleep(seen.batches.length ? 0 : 9000),
    });
    await bus.publish(records('a', ['1']));
    await until(() => seen.values().length === 1);
    expect(seen.ready()).toBe(true);
    await bus.publish(records('a', ['18']));
    await until(() => seen.values().includes('18'));
    expect(seen.values()).toEqual(['1', '18']);
  });

  test('reads nothing of transactions aborted out of order, and catches up past their markers', async ({
    expect,
    onTestFinished,
  }) => {
    const { bus, config } = await kafka({ onTestFinished });
    const client = new kafkajs.Kafka({ brokers: [brokers], logLevel: kafkajs.logLevel.NOTHING });
    async function begin(value) {
      const producer = client.producer({ transactionalId: config.prefix + value, maxInFlightRequests: 1 });
      onTestFinished(() => producer.disconnect());
      await producer.connect();
      const transaction = await producer.transaction();
      const messages = [{ partition: 0, value, timestamp: '1700000000123' }];
      await transaction.send({ topic: `${config.prefix}a`, messages });
      return transaction;
    }
    const [a, b, c] = [await begin('A'), await begin('B'), await begin('C')];
    await b.abort();
    await a.abort();
    await c.commit();
    const seen = await listen(bus, { group: 'g', topics: ['a'] });
    await until(() => seen.values().includes('C'));
    expect(seen.batches.flat().map(({ value, sentAt }) => [String(value), sentAt])).toEqual([
      ['C', 1_700_000_000_123],
    ]);
    await (await begin('D')).abort();
    await until(() => seen.caughtUp());
    expect(seen.values()).toEqual(['C']);
  });

  test.for(['GZIP', 'Snappy', 'LZ4', 'ZSTD'])(
    "reads %s batches, as kcat and Kafka's Java code each frame them",
    async (name, { expect, onTestFinished }) => {
      const { bus, config } = await kafka({ onTestFinished });
      const codec = name.toLowerCase();
      // A producer may quietly send uncompressed, so the test sees that the codec is reached.
      const lookups = vi.spyOn(kafkajs.CompressionCodecs, kafkajs.CompressionTypes[name]);
      const recompressed = {
        topic: `${config.prefix}java`,
        configEntries: [{ name: 'compression.type', value: codec }],
      };
      await withAdmin(config, 30_000, (admin) =>
        admin.createTopics({ topics: [recompressed], waitForLeaders: false }),
      );
      // More than one 64 KB block of any codec.
      const values = numbered(1500).map((value) => `${value} ${randomUUID()} ${'ação '.repeat(30)}`);
      for (const [topic, sentAs] of [
        ['a', codec],
        ['java', 'none'],
      ]) {
        lookups.mockClear();
        await kcat(
          brokers,
          ['-P', '-t', config.prefix + topic, '-p', '0', '-z', sentAs, '-X', 'linger.ms=300'],
          `${values.join('\n')}\n`,
        );
        const seen = await listen(bus, { group: topic, topics: [topic] });
        await until(() => seen.values().length >= values.length);
        expect(seen.values()).toEqual(values);
        expect(lookups).toHaveBeenCalled();
      }
    },
  );

  test("puts a key where kcat's murmur2 partitioner does, with a checksum that kcat accepts", async ({
    expect,
    onTestFinished,
  }) => {
    const { bus, config } = await kafka({ onTestFinished });
    const keys = numbered(60).map((value) => `${'é'.repeat(Number(value) % 5)}p${value}`);
    await bus.publish(keys.map((key) => ({ topic: 'a', key, value: 'v' })));
    await kcat(
      brokers,
      ['-P', '-t', `${config.prefix}b`, '-K', ':', '-X', 'partitioner=murmur2_random'],
      keys.map((key) => `${key}:v\n`).join(''),
    );
    const placed = async (topic) =>
      (
        await kcat(brokers, [
          '-C',
          '-e',
          '-q',
          '-X',
          'check.crcs=true',
          '-t',
          config.prefix + topic,
          '-f',
          '%k %p\n',
        ])
      )
        .trim()
        .split('\n')
        .sort();
    const [ours, theirs] = await Promise.all([placed('a'), placed('b')]);
    expect(ours).toHaveLength(60);
    expect(ours).toEqual(theirs);
  });

  test("gives one member all of a key's topics, and lets a spare member stand by", async ({
    expect,
    onTestFinished,
  }) => {
    const { bus } = await kafka({ onTestFinished });
    const members = await Promise.all(
      [1, 2, 3, 4].map(() => listen(bus, { group: 'g', topics: ['a', 'b'] })),
    );
    const sharesOf = (round) =>
      members.map((member) =>
        [
          ...new Set(
            member.batches
              .flat()
              .filter(({ value }) => Math.floor(value / 100) === round)
              .map(({ topic, position }) => topic + position[0]),
          ),
        ]
          .sort((a, b) => a.localeCompare(b))
          .join(),
      );
    // The first rounds may come while members are still joining.
    let round = 0;
    await until(async () => {
      const values = numbered(50, 100 * ++round);
      await bus.publish([...records('a', values), ...records('b', values)]);
      await until(() => sharesOf(round).join('').replaceAll(',', '').length >= 12);
      return sharesOf(round).filter(Boolean).length > 2;
    });
    expect(sharesOf(round).sort((a, b) => a.localeCompare(b))).toEqual(['', 'a0,b0', 'a1,b1', 'a2,b2']);
    await sleep(7000);
    expect(members.map((member) => member.ready())).toEqual([true, true, true, true]);
  });

  test('a member that cannot work leaves its share to the others, and joins again when it can', async ({
    expect,
    onTestFinished,
  }) => {
    const { bus, config } = await kafka({ onTestFinished });
    let hasDatabase = false;
    const cutOff = createKafkaBus(config, log, { canWork: async () => hasDatabase });
    onTestFinished(() => cutOff.close());
    const handle = async () => {
      if (!hasDatabase) throw new OutageError('the database is away');
    };
    const first = await listen(cutOff, { group: 'g', topics: ['a'], handle });
    const second = await listen(bus, { group: 'g', topics: ['a'] });
    await bus.publish(records('a', numbered(50)));
    await until(() => new Set(second.values()).size === 50);
    expect(first.ready()).toBe(false);
    hasDatabase = true;
    await until(() => first.ready());
  });

  test('a group catches up again after an old commit has set a quiet partition back', async ({
    expect,
    onTestFinished,
  }) => {
    const { bus, config } = await kafka({ onTestFinished });
    const listener = await listen(bus, { group: 'g', topics: ['a'] });
    await bus.publish(records('a', numbered(50)));
    await until(() => listener.caughtUp());

    const groupId = `${config.prefix}g`;
    const link = openLink(config);
    onTestFinished(() => link.cut());
    const cluster = clusterOf(link);
    await cluster.connect();
    const coordinator = await cluster.findGroupCoordinator({ groupId });
    const topics = [{ topic: `${config.prefix}a`, partitions: [{ partition: 0, offset: '0' }] }];
    // The broker tells no one but the member its generation.
    let generation = 0;
    await until(async () => {
      const { groups } = await coordinator.describeGroups({ groupIds: [groupId] });
      const member = { memberId: groups[0].members[0]?.memberId, groupGenerationId: generation++ % 10 };
      return coordinator.offsetCommit({ groupId, ...member, retentionTime: -1, topics }).then(
        () => true,
        () => false,
      );
    });
    await until(() => listener.caughtUp());
    expect(listener.values().length).toBeGreaterThan(50);
  });

  test('handles records while a commit waits, and drops that commit after a rebalance', async ({
    expect,
    onTestFinished,
  }) => {
    const { bus, config } = await kafka({ onTestFinished });
    const { opened, open } = gate();
    const beforeCommit = vi.fn().mockReturnValueOnce(opened);
    const first = await listen(bus, { group: 'g', topics: ['a'], beforeCommit });
    await bus.publish(records('a', numbered(50)));
    await until(() => beforeCommit.mock.calls.length > 0);
    await bus.publish(records('a', numbered(50, 50)));
    await until(() => first.values().length === 100);
    await listen(bus, { group: 'g', topics: ['a'] });
    await until(() => first.ready() && first.caughtUp());
    expect(beforeCommit.mock.calls.slice(0, 2)).toEqual([[900], [0]]);

    open();
    await first.stop();
    const [{ partitions }] = await withAdmin(config, 30_000, (admin) =>
      admin.fetchOffsets({ groupId: `${config.prefix}g`, topics: [`${config.prefix}a`] }),
    );
    expect(partitions.reduce((sum, { offset }) => sum + Number(offset), 0)).toBe(100);
  });

  test('an idle subscriber rests between fetches, and misses nothing', async ({ expect, onTestFinished }) => {
    const { bus } = await kafka({ onTestFinished });
    const idle = await listen(bus, { group: 'idle', topics: ['a'], isIdle: () => true });
    const startedAt = performance.now();
    for (const value of numbered(200)) await bus.publish([{ topic: 'a', key: 'one', value }]);
    await until(() => idle.values().length >= 200);
    expect(idle.values()).toEqual(numbered(200));
    // Each batch but the last is followed by a rest of 200 ms, which a slow machine can only lengthen.
    expect(idle.batches.length).toBeLessThanOrEqual(2 + (performance.now() - startedAt) / 190);
  });

  test("sends records with the time of the bus's clock", async ({ expect, onTestFinished }) => {
    const sentAt = Date.now() - 300_000;
    const bus = createKafkaBus((await kafka({ onTestFinished })).config, log, { now: () => sentAt });
    onTestFinished(() => bus.close());
    await bus.publish(records('a', ['1']));
    const listener = await listen(bus, { group: 'g', topics: ['a'] });
    await until(() => listener.batches.length > 0);
    expect(listener.batches).toMatchObject([[{ sentAt }]]);
  });

  test('prefixes group names, and deletes a transient group at stop', async ({ expect, onTestFinished }) => {
    const { bus, config } = await kafka({ onTestFinished });
    await Promise.all([
      listen(bus, { group: 'kept', topics: ['a'] }),
      listen(bus, { group: 'gone', topics: ['a'], transient: true }),
    ]);
    const groups = async () =>
      (await withAdmin(config, 30_000, (admin) => admin.listGroups())).groups
        .map(({ groupId }) => groupId)
        .filter((id) => id.startsWith(config.prefix))
        .sort();
    expect(await groups()).toEqual([`${config.prefix}gone`, `${config.prefix}kept`]);
    await bus.close();
    expect(await groups()).toEqual([`${config.prefix}kept`]);
  });

  test('creates topics again without harm, and names the cause when it cannot', async ({
    expect,
    onTestFinished,
  }) => {
    const { config } = await kafka({ onTestFinished });
    expect(await ensureTopics(config, ['a'], { partitions: 9 })).toEqual([
      `Topics with 3 partitions, not 9: ${config.prefix}a`,
    ]);
    expect(
      await withAdmin(config, 30_000, (admin) => admin.fetchTopicOffsets(`${config.prefix}a`)),
    ).toHaveLength(3);
    await expect(ensureTopics(config, ['c'], { partitions: 1, replicationFactor: 3 })).rejects.toThrow(
      /replication.factor/i,
    );
  });
});
