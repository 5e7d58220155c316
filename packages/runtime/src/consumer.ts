import type { Message, Topic } from '@banca/contracts/topics';
import type { Delivery, Subscriber } from './bus/bus.ts';
import type { Context } from './context.ts';
import { type FailedDelivery, sendToDeadLetters } from './dead-letters.ts';
import { causeOf } from './log.ts';
import { publish } from './messages.ts';
import type { Metrics } from './metrics.ts';
import { OutageError } from './outage.ts';
import { type Fields, readMessage } from './read-message.ts';
import { routingFieldOf } from './routing-header.ts';

/** With no message of its own for this long, a title need not wake for each of the others'. */
const IDLE_AFTER_MS = 10_000;

/** A message with its record's time, in epoch milliseconds. The payload's `time` is only what its sender wrote. */
export type Received<T extends Topic> = Message<T> & { sentAt: number };

export interface Handler<T extends Topic> {
  topics: readonly T[];
  /** A group for this process alone, which gets everything from its start on. */
  ownGroup?: string;
  /** Skips others' messages cheaply. It is first asked with the routing header's field alone, if there is one. */
  wants?: (fields: Fields) => boolean;
  /** The refusal for a request that breaks its contract but says whom to answer. */
  refuseInvalid?(topic: T, fields: Fields, cause: string): Message | undefined;
  /** Loads, decides and writes in one transaction, then returns what to publish. May see any message twice. */
  handle(messages: readonly Received<T>[]): Promise<readonly Message[]>;
  beforeCommit?: Subscriber['beforeCommit'];
}

interface Item<T extends Topic> {
  delivery: Delivery;
  message: Received<T>;
}

export function subscriberFor<T extends Topic>(
  context: Context,
  metrics: Metrics,
  handler: Handler<T>,
): Subscriber {
  const { bus, log, tracer } = context;
  const transient = handler.ownGroup !== undefined;
  let workedAt = performance.now();

  /** Halves a batch that throws until the message at fault stands alone. An outage goes back to the bus. */
  async function run(items: readonly Item<T>[], failed: FailedDelivery[]): Promise<void> {
    const [first] = items;
    if (!first) return;
    try {
      const answers = await handler.handle(items.map((item) => item.message));
      await publish(bus, answers);
      if (log.isLevelEnabled('debug'))
        for (const { topic, payload } of answers) log.debug({ topic, roundId: payload.roundId }, 'published');
    } catch (error) {
      if (error instanceof OutageError) throw error;
      if (items.length === 1) {
        failed.push({
          delivery: first.delivery,
          cause: causeOf(error),
          roundId: first.message.payload.roundId,
        });
        return;
      }
      await run(items.slice(0, items.length >> 1), failed);
      await run(items.slice(items.length >> 1), failed);
    }
  }

  async function handle(batch: readonly Delivery[]): Promise<void> {
    const items: Item<T>[] = [];
    const refusals: Message[] = [];
    const failed: FailedDelivery[] = [];
    for (const delivery of batch) {
      const routing = routingFieldOf(delivery);
      if (routing && handler.wants?.(routing) === false) continue;
      const topic = delivery.topic as T;
      const reading = readMessage(topic, delivery.value, handler.wants);
      if (reading.kind === 'message')
        items.push({ delivery, message: { ...reading.message, sentAt: delivery.sentAt } });
      else if (reading.kind !== 'unwanted') {
        const refusal =
          reading.kind === 'invalid'
            ? handler.refuseInvalid?.(topic, reading.fields, reading.cause)
            : undefined;
        if (refusal) refusals.push(refusal);
        else failed.push({ delivery, cause: reading.cause });
      }
    }
    if (items.length > 0) {
      workedAt = performance.now();
      const stopTimer = metrics.batchSeconds.startTimer();
      const spans =
        tracer &&
        items.map(({ message: { topic, payload }, delivery: { headers = {} } }) =>
          tracer.start(`process ${topic}`, {
            kind: 'consumer',
            roundId: payload.roundId,
            game: payload.game,
            headers,
          }),
        );
      try {
        await run(items, failed);
      } finally {
        for (const span of spans ?? []) span.end();
      }
      stopTimer();
      metrics.messages.inc(items.length);
    }
    await publish(bus, refusals);
    await sendToDeadLetters(context, metrics, failed);
  }

  return {
    group: handler.ownGroup ?? `banca-${context.name}`,
    transient,
    // A gateway's answer comes a few milliseconds after its request, too soon to wake for.
    isIdle: () => !transient && performance.now() - workedAt > IDLE_AFTER_MS,
    topics: handler.topics,
    handle,
    beforeCommit: handler.beforeCommit,
  };
}
