import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { assetPath } from '@banca/runtime/assets';
import { createKafkaBus, ensureTopics } from '@banca/runtime/bus/kafka';
import { clusterOf, openLink, withAdmin } from '@banca/runtime/bus/kafka-link';
import { createMemoryBus } from '@banca/runtime/bus/memory';
import { createLogger } from '@banca/runtime/log';
import { OutageError } from '@banca/runtime/outage';
import { describe, inject, test, vi } from 'vitest';
import { kcat } from './kcat.ts';
import { listen, until } from './listener.ts';

const kafkajs = createRequire(assetPath('packages/runtime/package.json'))('kafkajs');
const log = createLogger('test', 'silent');
const brokers = inject('kafkaBrokers');
const numbered = (count, from = 0) => Array.from({ length: count }, (_, index) => String(from + index));
const records = (topic, values) =>
  values.map((value) => ({ topic, key: `player-${Number(value) % 17}`, value }));

async function kafka({ onTestFinished }) {
  const config = { brokers: [brokers], clientId: 'test', prefix: `${randomUUID()}.` };
  await ensureTopics(config, ['a', 'b'], { partitions: 3, replicationFactor: 1 });
  const bus = createKafkaBus(config, log);
  onTestFinished(() => bus.close());
  return { bus, config };
}

async function memory({ onTestFinished }) {
  const bus = createMemoryBus(log);
  onTestFinished(() => bus.close());
  return { bus };
}

function gate() {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

describe.concurrent.each([
  ['the in-process bus', memory],
  ['the Kafka bus', kafka],
])('%s', (_, open) => {
  test("gives every group its topics' records, byte for byte", async ({ expect, onTestFinished }) => {
    const { bus } = await open({ onTestFinished });
    const [both, onlyB] = await Promise.all([
      listen(bus, { group: 'both', topics: ['a', 'b'] }),
      listen(bus, { group: 'only-b', topics: ['b'] }),
    ]);
    const binary = Buffer.from([0, 255, 128]);
    const before = Date.now();
    await bus.publish([]);
    await bus.publish([
      { topic: 'a', key: 'joão', value: 'ação 🎲', headers: { 'banca-game': 'é' } },
      { topic: 'b', key: binary, value: binary },
    ]);
    await until(() => both.values().length === 2 && onlyB.values().length === 1);
    const position = expect.stringMatching(/^\d+:\d+$/);
    const sentAt = expect.toSatisfy((time) => time >= before && time <= Date.now());
    expect(onlyB.batches).toEqual([[{ topic: 'b', key: binary, value: binary, position, sentAt }]]);
    expect(both.batches.flat()).toContainEqual({
      topic: 'a',
      key: Buffer.from('joão'),
      value: Buffer.from('ação 🎲'),
      headers: { 'banca-game': 'é' },
      position,
      sentAt,
    });
  });

  test('keeps each key in order, in merged batches of bounded size, one at a time', async ({
    expect,
    onTestFinished,
  }) => {
    const { bus } = await open({ onTestFinished });
    let inHand = 0;
    let mostInHand = 0;
    const handle = async () => {
      mostInHand = Math.max(mostInHand, ++inHand);
      await sleep(5);
      inHand--;
    };
    const seen = await listen(bus, { group: 'g', topics: ['a', 'b'], handle });
    const sent = numbered(6000).flatMap((value) => records(Number(value) % 2 ? 'a' : 'b', [value]));
    await Promise.all(sent.map((record) => bus.publish([record])));
    await until(() => seen.values().length >= sent.length);
    const lanes = (all) => {
      const byLane = {};
      for (const { topic, key, value } of all) (byLane[`${topic} ${key}`] ??= []).push(String(value));
      return byLane;
    };
    expect(lanes(seen.batches.flat())).toEqual(lanes(sent));
    expect(mostInHand).toBe(1);
    expect(Math.max(...seen.batches.map((batch) => batch.length))).toBeLessThanOrEqual(1000);
    expect(seen.batches.length).toBeLessThan(60);
    expect(seen.batches.some((batch) => new Set(batch.map(({ topic }) => topic)).size === 2)).toBe(true);
    expect(seen.lag()).toBe(0);
  });

  test('brings a failed batch again, at the same positions, and counts it as lag', async ({
    expect,
    onTestFinished,
  }) => {
    const { bus } = await open({ onTestFinished });
    const attempts = [];
    const lags = [];
    const handle = async (batch) => {
      lags.push(seen.lag());
      if (attempts.push(batch) <= 2) throw new TypeError('the kind of error that stops a kafkajs consumer');
    };
    const seen = await listen(bus, { group: 'g', topics: ['a'], handle });
    await bus.publish(records('a', ['0', '17']));
    await until(() => seen.values().length === 2);
    expect(attempts).toEqual([attempts[0], attempts[0], attempts[0]]);
    expect(lags).toEqual([2, 2, 2]);
  });

  test('has caught up only once the whole group has handled what came before', async ({
    expect,
    onTestFinished,
  }) => {
    const { bus } = await open({ onTestFinished });
    const release = gate();
    const member = () => listen(bus, { group: 'g', topics: ['a', 'b'], handle: () => release.opened });
    const members = await Promise.all([member(), member()]);
    expect(await members[0].caughtUp()).toBe(true);
    await bus.publish(records('a', ['1']));
    expect(await Promise.all(members.map((each) => each.caughtUp()))).toEqual([false, false]);
    release.open();
    await until(() => members[0].caughtUp());
    expect(members.flatMap((each) => each.values())).toContain('1');
  });

  test('finishes the batch in hand at stop, and the group resumes after it', async ({
    expect,
    onTestFinished,
  }) => {
    const { bus } = await open({ onTestFinished });
    const [entered, release] = [gate(), gate()];
    const handle = () => {
      entered.open();
      return release.opened;
    };
    const first = await listen(bus, { group: 'g', topics: ['a'], handle });
    await bus.publish(records('a', ['1']));
    await entered.opened;
    const stopped = first.stop().then(() => first.values());
    await sleep(50);
    release.open();
    expect(await stopped).toEqual(['1']);
    expect(first.ready()).toBe(false);
    await bus.publish(records('a', ['18']));
    const second = await listen(bus, { group: 'g', topics: ['a'] });
    await until(() => second.values().includes('18'));
    expect(second.values()).toEqual(['18']);
  });

  test('leaves a batch that was failing at stop to the next member', async ({ expect, onTestFinished }) => {
    const { bus } = await open({ onTestFinished });
    const failed = gate();
    const handle = async () => {
      failed.open();
      throw new OutageError('the database is away');
    };
    const first = await listen(bus, { group: 'g', topics: ['a'], handle });
    await bus.publish(records('a', ['1']));
    await failed.opened;
    await first.stop();
    const second = await listen(bus, { group: 'g', topics: ['a'] });
    await until(() => second.values().length > 0);
    expect(second.values()).toEqual(['1']);
  });

  test('leaves a batch to the next member while what it left in memory cannot be stored', async ({
    expect,
    onTestFinished,
  }) => {
    const { bus } = await open({ onTestFinished });
    const beforeCommit = vi.fn().mockRejectedValue(new OutageError('the database is away'));
    const first = await listen(bus, { group: 'g', topics: ['a'], beforeCommit });
    await bus.publish(records('a', ['1']));
    await until(() => beforeCommit.mock.calls.length > 0);
    await first.stop();
    const second = await listen(bus, { group: 'g', topics: ['a'] });
    await until(() => second.values().length > 0);
    expect([first.values()[0], second.values()]).toEqual(['1', ['1']]);
  });

  test('shares records between the members of a group', async ({ expect, onTestFinished }) => {
    const { bus } = await open({ onTestFinished });
    const members = [
      await listen(bus, { group: 'g', topics: ['a'] }),
      await listen(bus, { group: 'g', topics: ['a'] }),
    ];
    await until(() => members.every((member) => member.ready()));
    await bus.publish(records('a', numbered(2500)));
    const all = () => members.flatMap((member) => member.values());
    await until(() => all().length >= 2500);
    expect(all().sort((a, b) => a - b)).toEqual(numbered(2500));
    expect(members.map((member) => member.values().length > 0)).toEqual([true, true]);
  });

  test('shows a transient group all that follows its readiness, and nothing before', async ({
    expect,
    onTestFinished,
  }) => {
    const { bus } = await open({ onTestFinished });
    for (const [before, after] of [
      ['1', '18'],
      ['35', '52'],
    ]) {
      await bus.publish(records('a', [before]));
      const seen = await listen(bus, { group: 't', topics: ['a'], transient: true });
      await bus.publish(records('a', [after]));
      await until(() => seen.values().includes(after));
      expect(seen.values()).toEqual([after]);
      await seen.stop();
    }
  });

  test('splits a large call, refuses an oversized record for good, and refuses all once closed', async ({
    expect,
    onTestFinished,
  }) => {
    const { bus } = await open({ onTestFinished });
    const seen = await listen(bus, { group: 'g', topics: ['a'] });
    const sized = (bytes) => ({ topic: 'a', key: 'k', value: 'x'.repeat(bytes) });
    await expect(bus.publish([sized(1), sized(1_000_000)])).rejects.toThrow(RangeError);
    await bus.publish([sized(800_000), sized(800_001), sized(800_002)]);
    await until(() => seen.values().length >= 3);
    expect(seen.values().map((value) => value.length)).toEqual([800_000, 800_001, 800_002]);
    await bus.close();
    await expect(bus.publish([sized(1)])).rejects.toThrow(OutageError);
  });
});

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
