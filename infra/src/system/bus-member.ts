// A group member in a process of its own, for tests to freeze and kill. It prints what it handles.
import { createKafkaBus } from '@banca/runtime/bus/kafka';
import { kafkaConfigFromEnv } from '@banca/runtime/bus/kafka-config';
import { createLogger } from '@banca/runtime/log';

createKafkaBus(kafkaConfigFromEnv(process.env, 'member'), createLogger('member', 'info')).subscribe({
  group: 'g',
  topics: ['a'],
  async handle(batch): Promise<void> {
    for (const { value } of batch) process.stdout.write(`handled ${String(value)}\n`);
  },
});
