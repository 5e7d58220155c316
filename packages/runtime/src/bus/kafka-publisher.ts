import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ICustomPartitioner, Message, Producer, TopicMessages } from 'kafkajs';
import { causeOf, type Logger } from '../log.ts';
import { OutageError } from '../outage.ts';
import type { Bus, BusRecord } from './bus.ts';
import type { KafkaConfig } from './kafka-config.ts';
import { type Link, openLink, REQUEST_LIMIT_MS, within } from './kafka-link.ts';
import { checkedSize, MAX_BATCH_RECORDS, MAX_SEND_BYTES } from './limits.ts';
import { partitionOf } from './murmur2.ts';

const SEND_LIMIT_MS = 8000;
/** A leader that waits for a silent follower must say so before it is taken for silent itself. */
const REPLICATION_LIMIT_MS = REQUEST_LIMIT_MS - 1000;
const MAX_QUEUED_BYTES = 32 * 2 ** 20;

interface Client {
  link: Link;
  producer: Producer;
}

interface Entry {
  record: BusRecord;
  bytes: number;
  /** On the last record of a `publish` call: sends go in order, so the others are durable before it. */
  caller?: { resolve(): void; reject(error: Error): void };
}

const byKey: ICustomPartitioner =
  () =>
  ({ message, partitionMetadata }) =>
    partitionOf(Buffer.from(message.key ?? ''), partitionMetadata.length);

function byTopic(entries: readonly Entry[], prefix: string, timestamp: string): TopicMessages[] {
  const topics = new Map<string, Message[]>();
  for (const { record } of entries) {
    const messages = topics.get(record.topic) ?? [];
    const { key, value, headers } = record;
    if (messages.push({ key, value, headers, timestamp }) === 1) topics.set(record.topic, messages);
  }
  return [...topics].map(([topic, messages]) => ({ topic: prefix + topic, messages }));
}

/** One send is in flight, and all that is published meanwhile makes the next: batches grow with load alone. */
export function createPublisher(
  config: KafkaConfig,
  log: Logger,
  now: () => number,
): Pick<Bus, 'publish' | 'close'> {
  const queue: Entry[] = [];
  let queuedBytes = 0;
  let current: Client | undefined;
  let flushing: Promise<void> | undefined;
  let failing = false;
  let closed = false;

  function hangUp(): void {
    current?.link.cut();
    current = undefined;
  }

  function open(): Client {
    const link = openLink(config, log);
    // Not idempotent: after an error kafkajs reuses a sequence number, and the broker drops that send.
    const producer = link.kafka.producer({
      idempotent: false,
      allowAutoTopicCreation: false,
      createPartitioner: byKey,
    });
    producer.on(producer.events.REQUEST_TIMEOUT, link.onTimeout);
    return { link, producer };
  }

  async function send(topicMessages: TopicMessages[]): Promise<void> {
    if (current?.link.metSilence()) hangUp();
    for (;;) {
      const isNew = !current;
      current ??= open();
      const client = current;
      try {
        if (isNew) await client.producer.connect();
        await client.producer.sendBatch({ topicMessages, acks: -1, timeout: REPLICATION_LIMIT_MS });
        return;
      } catch (error) {
        // Past its time limit the send has been given up. An old link may only have gone stale.
        if (current !== client || (isNew && !client.link.metSilence())) throw error;
        hangUp();
      }
    }
  }

  function nextSend(): Entry[] {
    let count = 0;
    let bytes = 0;
    for (const entry of queue) {
      if (count === MAX_BATCH_RECORDS || bytes + entry.bytes > MAX_SEND_BYTES) break;
      count++;
      bytes += entry.bytes;
    }
    return queue.slice(0, count);
  }

  async function flush(): Promise<void> {
    while (queue.length > 0) {
      // Whatever else is published in this turn of the event loop joins the send.
      await nextTurn();
      const entries = nextSend();
      try {
        await within(SEND_LIMIT_MS, send(byTopic(entries, config.prefix, String(now()))));
        for (const entry of queue.splice(0, entries.length)) {
          queuedBytes -= entry.bytes;
          entry.caller?.resolve();
        }
        if (failing) log.info('publishing to Kafka again');
        failing = false;
      } catch (error) {
        hangUp();
        const outage = new OutageError(`cannot publish to Kafka: ${causeOf(error)}`);
        if (!failing) log.warn({ cause: causeOf(error) }, 'cannot publish to Kafka');
        failing = true;
        for (const entry of queue.splice(0)) entry.caller?.reject(outage);
        queuedBytes = 0;
      }
    }
    flushing = undefined;
  }

  function publish(records: readonly BusRecord[]): Promise<void> {
    return new Promise((resolve, reject) => {
      if (closed) throw new OutageError('the bus is closed');
      const entries = records.map((record): Entry => ({ record, bytes: checkedSize(record) }));
      const last = entries.at(-1);
      if (!last) return resolve();
      if (queuedBytes >= MAX_QUEUED_BYTES) throw new OutageError('too much is waiting to be sent to Kafka');
      last.caller = { resolve, reject };
      for (const entry of entries) {
        queue.push(entry);
        queuedBytes += entry.bytes;
      }
      flushing ??= flush();
    });
  }

  async function close(): Promise<void> {
    closed = true;
    await flushing;
    hangUp();
  }

  return { publish, close };
}
