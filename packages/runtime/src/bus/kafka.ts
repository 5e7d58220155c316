import type { Logger } from '../log.ts';
import type { Periodic } from '../periodic.ts';
import type { Bus, Subscription } from './bus.ts';
import { watchFencedBrokers } from './fenced-brokers.ts';
import type { KafkaConfig } from './kafka-config.ts';
import { createPublisher } from './kafka-publisher.ts';
import { subscribeToKafka } from './kafka-subscription.ts';

export { ensureTopics } from './kafka-topics.ts';

export interface KafkaBusOptions {
  /** The time that records are sent with, in epoch milliseconds. */
  now?: () => number;
  /** Asked when a batch fails. While it says no, the subscriber leaves its share to the rest of its group. */
  canWork?: () => Promise<boolean>;
}

export function createKafkaBus(
  config: KafkaConfig,
  log: Logger,
  { now = () => Date.now(), canWork = async () => true }: KafkaBusOptions = {},
): Bus {
  const publisher = createPublisher(config, log, now);
  const subscriptions: Subscription[] = [];
  let watch: Periodic | undefined;
  return {
    publish: (records) => publisher.publish(records),
    subscribe(subscriber): Subscription {
      const subscription = subscribeToKafka(config, subscriber, log, canWork);
      const [topic] = subscriber.topics;
      if (!watch && topic && config.brokers.length > 1) {
        watch = watchFencedBrokers(config, topic, log);
        watch.start();
      }
      subscriptions.push(subscription);
      return subscription;
    },
    async close(): Promise<void> {
      // Handlers publish, so they finish first.
      await Promise.all(subscriptions.map((subscription) => subscription.stop()));
      await Promise.all([publisher.close(), watch?.stop()]);
    },
  };
}
