import { randomInt } from 'node:crypto';
import type { KafkaConfig } from './kafka-config.ts';

/** What the clients of one bus have learnt of its brokers, so that they need not each wait to learn it. */
export class SilentBrokers {
  private readonly silentAt = new Map<string, number>();
  private readonly listeners = new Set<(broker: string) => void>();

  /** In a random order, but with those that were last silent at the end. */
  inOrder(brokers: readonly string[]): string[] {
    return brokers
      .map((broker) => ({ broker, rank: this.silentAt.get(broker) ?? -randomInt(2 ** 30) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ broker }) => broker);
  }

  tryLast(broker: string): void {
    this.silentAt.set(broker, performance.now());
  }

  /** For a broker that let a request's time run out. */
  report(broker: string): void {
    this.tryLast(broker);
    for (const listener of this.listeners) listener(broker);
  }

  /** Returns the way to stop listening. */
  listen(listener: (broker: string) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

const byConfig = new WeakMap<KafkaConfig, SilentBrokers>();

export function silentBrokersOf(config: KafkaConfig): SilentBrokers {
  const known = byConfig.get(config) ?? new SilentBrokers();
  byConfig.set(config, known);
  return known;
}
