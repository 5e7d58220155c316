import { expect, test, vi } from 'vitest';
import { createLogger } from '../log.ts';
import { OutageError } from '../outage.ts';
import { createMemoryBus } from './memory.ts';

// The suite that both buses pass is infra/src/system/bus.int.test.ts.
test('a stalled group fills up and refuses more, then takes records again once it drains', async () => {
  const bus = createMemoryBus(createLogger('test', 'silent'));
  let release;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const stalled = bus.subscribe({ group: 'g', topics: ['a'], handle: () => released });
  const big = { topic: 'a', key: 'k', value: Buffer.alloc(2 ** 19) };
  for (let count = 0; count < 128; count++) await bus.publish([big]);

  await expect(bus.publish([big])).rejects.toThrow(OutageError);
  expect(stalled.lag()).toBe(128);
  await bus.publish([{ ...big, topic: 'other' }]);

  release();
  await vi.waitUntil(() => stalled.lag() === 0, { timeout: 30_000 });
  await bus.publish([big]);
  await bus.close();
});
