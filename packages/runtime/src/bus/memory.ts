import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { causeOf, type Logger } from '../log.ts';
import { OutageError } from '../outage.ts';
import type { Bus, BusRecord, Delivery, Subscriber, Subscription } from './bus.ts';
import { backoffMs, CATCH_UP_MS, checkedSize, MAX_BATCH_RECORDS } from './limits.ts';

const MAX_GROUP_RECORDS = 100_000;
const MAX_GROUP_BYTES = 64 * 2 ** 20;

interface Member {
  subscriber: Subscriber;
  inHand?: Promise<void>;
}

/** Members take turns at one queue, which keeps every key in order without partitions. */
interface Group {
  name: string;
  topics: Set<string>;
  members: Member[];
  queue: { delivery: Delivery; bytes: number }[];
  bytes: number;
  draining: boolean;
}

async function drain(group: Group, log: Logger): Promise<void> {
  if (group.draining) return;
  group.draining = true;
  for (let turn = 0, failures = 0; ; turn++) {
    // Whatever else arrives in this turn of the event loop joins the batch.
    await nextTurn();
    const member = group.members[turn % group.members.length];
    const taken = group.queue.slice(0, MAX_BATCH_RECORDS);
    if (!member || taken.length === 0) break;
    member.inHand = (async (): Promise<void> => {
      try {
        await member.subscriber.handle(taken.map((entry) => entry.delivery));
        await member.subscriber.beforeCommit?.(0);
        for (const entry of group.queue.splice(0, taken.length)) group.bytes -= entry.bytes;
        failures = 0;
      } catch (error) {
        failures++;
        log.warn({ group: group.name, cause: causeOf(error), failures }, 'batch failed and will come again');
      }
    })();
    await member.inHand;
    if (failures > 0 && group.members.length > 0) await sleep(backoffMs(failures));
  }
  group.draining = false;
}

/** The sandbox's bus. A group gets what is published after its first member subscribes. */
export function createMemoryBus(log: Logger, now = (): string => new Date().toISOString()): Bus {
  const groups = new Map<string, Group>();
  const subscriptions = new Set<Subscription>();
  // Starting from the clock keeps a position from naming two records across restarts.
  let offset = Date.now() * 1000;
  let closed = false;

  async function publish(records: readonly BusRecord[]): Promise<void> {
    if (closed) throw new OutageError('the bus is closed');
    const sentAt = Date.parse(now());
    const entries = records.map((record) => ({
      bytes: checkedSize(record),
      delivery: {
        topic: record.topic,
        key: Buffer.from(record.key),
        value: Buffer.from(record.value),
        headers: record.headers,
        position: `0:${offset++}`,
        sentAt,
      },
    }));
    const shares = [...groups.values()]
      .map((group) => ({ group, share: entries.filter((entry) => group.topics.has(entry.delivery.topic)) }))
      .filter(({ share }) => share.length > 0);
    const full = shares.find(
      ({ group }) => group.queue.length >= MAX_GROUP_RECORDS || group.bytes >= MAX_GROUP_BYTES,
    );
    if (full) throw new OutageError(`the queue of ${full.group.name} is full`);
    for (const { group, share } of shares) {
      for (const entry of share) {
        group.queue.push(entry);
        group.bytes += entry.bytes;
      }
      void drain(group, log);
    }
  }

  function subscribe(subscriber: Subscriber): Subscription {
    const name = subscriber.group;
    const group: Group = groups.get(name) ?? {
      name,
      topics: new Set(),
      members: [],
      queue: [],
      bytes: 0,
      draining: false,
    };
    const member: Member = { subscriber };
    groups.set(name, group);
    group.members.push(member);
    for (const topic of subscriber.topics) group.topics.add(topic);
    void drain(group, log);
    const subscription: Subscription = {
      ready: () => subscriptions.has(subscription),
      lag: () => group.queue.length,
      async caughtUp(): Promise<boolean> {
        const last = group.queue.at(-1);
        const isWaiting = (): boolean => last !== undefined && group.queue.includes(last);
        for (let waited = 0; isWaiting() && waited < CATCH_UP_MS; waited += 10) await sleep(10);
        return !isWaiting();
      },
      async stop(): Promise<void> {
        if (subscriptions.delete(subscription)) {
          group.members = group.members.filter((other) => other !== member);
          if (subscriber.transient && group.members.length === 0) groups.delete(name);
        }
        await member.inHand;
      },
    };
    subscriptions.add(subscription);
    return subscription;
  }

  async function close(): Promise<void> {
    await Promise.all([...subscriptions].map((subscription) => subscription.stop()));
    closed = true;
  }

  return { publish, subscribe, close };
}
