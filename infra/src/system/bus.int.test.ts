import { setTimeout as sleep } from 'node:timers/promises';
import { OutageError } from '@banca/runtime/outage';
import { describe, test, vi } from 'vitest';
import { listen, until } from './listener.ts';
import { gate, kafka, memory, numbered, records } from './buses.ts';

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
