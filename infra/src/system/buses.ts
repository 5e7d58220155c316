import { randomUUID } from 'node:crypto';
import type { Bus } from '@banca/runtime/bus/bus';
import { createKafkaBus, ensureTopics } from '@banca/runtime/bus/kafka';
import type { KafkaConfig } from '@banca/runtime/bus/kafka-config';
import { createMemoryBus } from '@banca/runtime/bus/memory';
import { createLogger } from '@banca/runtime/log';
import { inject, type TestContext } from 'vitest';
import './provided.ts';

type Test = Pick<TestContext, 'onTestFinished'>;

export const log = createLogger('test', 'silent');

export function numbered(count: number, from = 0): string[] {
  return Array.from({ length: count }, (_, index) => String(from + index));
}

export function records(topic: string, values: readonly string[]): Parameters<Bus['publish']>[0] {
  return values.map((value) => ({ topic, key: `player-${Number(value) % 17}`, value }));
}

/** With the topics `a` and `b`, of three partitions each, under a prefix of the test's own. */
export async function kafka({ onTestFinished }: Test): Promise<{ bus: Bus; config: KafkaConfig }> {
  const config = { brokers: [inject('kafkaBrokers')], clientId: 'test', prefix: `${randomUUID()}.` };
  await ensureTopics(config, ['a', 'b'], { partitions: 3, replicationFactor: 1 });
  const bus = createKafkaBus(config, log);
  onTestFinished(() => bus.close());
  return { bus, config };
}

export async function memory({ onTestFinished }: Test): Promise<{ bus: Bus }> {
  const bus = createMemoryBus(log);
  onTestFinished(() => bus.close());
  return { bus };
}

export function gate(): { opened: Promise<void>; open: () => void } {
  let open = (): void => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}
