import type { Logger } from '../log.ts';
import type { Bus, Subscription } from './bus.ts';
import type { KafkaConfig } from './kafka-config.ts';
import { createPublisher } from './kafka-publisher.ts';
import { subscribeToKafka } from './kafka-subscription.ts';

export { ensureTopics } from './kafka-topics.ts';

export function createKafkaBus(config: KafkaConfig, log: Logger): Bus {
  const publisher = createPublisher(config, log);
  const subscriptions: Subscription[] = [];
  return {
    publish: (records) => publisher.publish(records),
    subscribe(subscriber): Subscription {
      const subscription = subscribeToKafka(config, subscriber, log);
      subscriptions.push(subscription);
      return subscription;
    },
    async close(): Promise<void> {
      // Handlers publish, so they finish first.
      await Promise.all(subscriptions.map((subscription) => subscription.stop()));
      await publisher.close();
    },
  };
}
