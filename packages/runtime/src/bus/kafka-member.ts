import { setTimeout as sleep } from 'node:timers/promises';
import type { EachBatchPayload, IHeaders, TopicPartitionOffset } from 'kafkajs';
import { causeOf, type Logger } from '../log.ts';
import { byPartitionNumber } from './assigner.ts';
import type { RecordHeaders, Subscriber } from './bus.ts';
import type { KafkaConfig } from './kafka-config.ts';
import { openLink, within } from './kafka-link.ts';
import { MAX_BATCH_RECORDS } from './limits.ts';
import type { Merger } from './merger.ts';

/** The lowest that a broker allows by default, and so the soonest that a dead member is replaced. */
const SESSION_MS = 6000;
const REBALANCE_MS = 15_000;
/** An idle member heartbeats between fetches, so this must stay well under the session. */
const LONG_POLL_MS = 1500;
const TICK_MS = 1000;
/** Short of a tick, so that a commit is mostly over before the next is due. */
const COMMIT_SPARE_MS = 900;
const IN_TOUCH_MS = 4000;
const LEAVE_LIMIT_MS = 4000;
/** Between an idle subscriber's fetches, and so the most that its next record can be late. */
const IDLE_PAUSE_MS = 200;
/** Partitions of a fetch that make one batch; the rest make a second. kafkajs wakes this many workers each time. */
const PARTITIONS_AT_ONCE = 16;

/** The next offset to read, under `partitionKey`. */
export type Positions = Map<string, TopicPartitionOffset>;

export function partitionKey(topic: string, partition: number): string {
  return `${topic}/${partition}`;
}

function textHeaders(headers: IHeaders = {}): RecordHeaders | undefined {
  let texts: Record<string, string> | undefined;
  for (const [name, value] of Object.entries(headers))
    if (Buffer.isBuffer(value)) (texts ??= {})[name] = value.toString();
  return texts;
}

export interface Member {
  /** Resolves, with the cause, once this member is of no more use. */
  ended: Promise<string>;
  ready(): boolean;
  lag(): number;
  leave(): Promise<void>;
}

interface Terms {
  config: KafkaConfig;
  subscriber: Subscriber;
  merger: Merger;
  log: Logger;
  /** A transient group's positions. They outlive the member, and are never committed to the broker. */
  kept?: Positions;
  onJoin: () => void;
}

/** One membership of a consumer group, from joining to the first failure that kafkajs cannot mend. */
export function joinGroup({ config, subscriber, merger, log, kept, onJoin }: Terms): Member {
  const link = openLink(config, log, end);
  const consumer = link.kafka.consumer({
    groupId: config.prefix + subscriber.group,
    partitionAssigners: [byPartitionNumber],
    sessionTimeout: SESSION_MS,
    rebalanceTimeout: REBALANCE_MS,
    heartbeatInterval: TICK_MS * 0.9,
    maxWaitTimeInMs: LONG_POLL_MS,
    maxBytesPerPartition: 2 ** 19,
    maxBytes: 2 ** 22,
    allowAutoTopicCreation: false,
    retry: { retries: 4, restartOnFailure: async () => false },
  });
  const positions: Positions = kept ?? new Map<string, TopicPartitionOffset>();
  const lags = new Map<string, number>();
  /** The heartbeats of the partitions now in the handler; kafkajs sends none of its own meanwhile. */
  const inHandler = new Set<() => Promise<void>>();
  let state: 'joining' | 'joined' | 'rejoining' | 'ended' = 'joining';
  let leaving = false;
  let heardAt = performance.now();
  /** Goes up when a heartbeat fails: work fetched before that is given up, so the member can rejoin. */
  let era = 0;
  let rebalances = 0;
  let committing: Promise<void> | undefined;
  let reportEnd: (cause: string) => void;
  const ended = new Promise<string>((resolve) => {
    reportEnd = resolve;
  });

  function end(cause: string): void {
    state = 'ended';
    clearInterval(ticker);
    link.cut();
    consumer.stop().catch(() => undefined);
    reportEnd(cause);
  }

  async function commit(spareMs = 0): Promise<void> {
    if (kept || positions.size === 0) return;
    const sent = [...positions];
    const sentIn = rebalances;
    try {
      await subscriber.beforeCommit?.(spareMs);
      // After a rebalance, these offsets could set back later ones.
      if (sentIn !== rebalances) return;
      await consumer.commitOffsets(sent.map(([, position]) => position));
      for (const [key, position] of sent) if (positions.get(key) === position) positions.delete(key);
    } catch (error) {
      log.debug(
        { group: subscriber.group, cause: causeOf(error) },
        'offsets not committed; records may come again',
      );
    }
  }

  function tick(): void {
    const silentMs = performance.now() - heardAt;
    if (silentMs > SESSION_MS + (state === 'joined' ? 2 * TICK_MS : REBALANCE_MS)) {
      end(`no answer from the broker for ${Math.round(silentMs)} ms`);
      return;
    }
    const [heartbeat] = inHandler;
    heartbeat?.().catch(() => era++);
    if (state !== 'joined') return;
    committing ??= commit(COMMIT_SPARE_MS).finally(() => {
      committing = undefined;
    });
  }
  const ticker = setInterval(tick, TICK_MS);

  function advance(topic: string, partition: number, handled: string, highWatermark: string): void {
    const key = partitionKey(topic, partition);
    const next = Number(handled) + 1;
    positions.set(key, { topic, partition, offset: String(next) });
    lags.set(key, Number(highWatermark) - next);
  }

  async function eachBatch(payload: EachBatchPayload): Promise<void> {
    const { topic, partition, messages, highWatermark } = payload.batch;
    const key = partitionKey(topic, partition);
    const name = topic.slice(config.prefix.length);
    const fetchedIn = era;
    const wanted = (): boolean => era === fetchedIn && state !== 'ended' && !leaving;
    const heartbeat = (): Promise<void> => payload.heartbeat();
    lags.set(key, Number(highWatermark) - Number(messages[0]?.offset));
    inHandler.add(heartbeat);
    for (let from = 0, handled = true; handled && from < messages.length; from += MAX_BATCH_RECORDS) {
      const slice = messages.slice(from, from + MAX_BATCH_RECORDS);
      const last = Number(slice.at(-1)?.offset);
      handled = await merger.submit({
        records: slice.map((message) => ({
          topic: name,
          key: message.key,
          value: message.value,
          headers: textHeaders(message.headers),
          position: `${partition}:${message.offset}`,
          // A producer may leave the time out, as -1.
          sentAt: Number(message.timestamp) >= 0 ? Number(message.timestamp) : Date.now(),
        })),
        wanted,
        acknowledge(): void {
          payload.resolveOffset(String(last));
          // The end of a fetch may be a transaction's marker or aborted records, which count as handled too.
          const isEnd = slice.at(-1) === messages.at(-1);
          advance(topic, partition, isEnd ? payload.batch.lastOffset() : String(last), highWatermark);
        },
      });
    }
    inHandler.delete(heartbeat);
    if (inHandler.size === 0 && lags.get(key) === 0 && subscriber.isIdle?.()) await sleep(IDLE_PAUSE_MS);
  }

  consumer.on(consumer.events.GROUP_JOIN, () => {
    if (state === 'ended') return;
    if (state === 'joining') onJoin();
    state = 'joined';
    rebalances++;
    heardAt = performance.now();
    lags.clear();
    if (kept) for (const position of kept.values()) consumer.seek(position);
    else positions.clear();
  });
  consumer.on(consumer.events.REBALANCING, () => {
    if (state === 'ended') return;
    state = 'rejoining';
    rebalances++;
    heardAt = performance.now();
    // If these offsets reach the broker before the member rejoins, the next owner is spared a second of duplicates.
    void commit();
  });
  // A fetch of nothing but markers and aborted records never reaches eachBatch.
  consumer.on(consumer.events.END_BATCH_PROCESS, ({ payload }) => {
    if (payload.batchSize === 0)
      advance(payload.topic, payload.partition, payload.lastOffset, payload.highWatermark);
  });
  consumer.on(consumer.events.HEARTBEAT, () => {
    heardAt = performance.now();
  });
  consumer.on(consumer.events.REQUEST_TIMEOUT, link.onTimeout);
  consumer.on(consumer.events.CRASH, ({ payload }) => end(causeOf(payload.error)));

  async function run(): Promise<void> {
    await consumer.connect();
    await consumer.subscribe({
      topics: subscriber.topics.map((topic) => config.prefix + topic),
      fromBeginning: true,
    });
    await consumer.run({
      autoCommit: false,
      eachBatchAutoResolve: false,
      partitionsConsumedConcurrently: PARTITIONS_AT_ONCE,
      eachBatch,
    });
  }
  const started = run().catch((error: unknown) => end(causeOf(error)));

  async function signOff(): Promise<void> {
    // A member cut off while joining would hold up the group for a whole session.
    await started;
    if (state === 'ended') return;
    await committing;
    await commit();
    await consumer.disconnect();
  }

  return {
    ended,
    ready: () =>
      (state === 'joined' || state === 'rejoining') && !leaving && performance.now() - heardAt < IN_TOUCH_MS,
    lag: () => [...lags.values()].reduce((sum, lag) => sum + lag, 0),
    async leave(): Promise<void> {
      leaving = true;
      await merger.idle();
      await within(LEAVE_LIMIT_MS, signOff()).catch((error: unknown) => {
        log.warn(
          { group: subscriber.group, cause: causeOf(error) },
          'left the group without telling the broker',
        );
      });
      end('stopped');
    },
  };
}
