import fc from 'fast-check';
import produce from 'kafkajs/src/protocol/requests/produce/index.js';
import { afterEach, expect, test, vi } from 'vitest';
import { encodeProduce } from './produce-request.ts';

afterEach(() => vi.useRealTimers());

const field = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 80 }),
  fc.uint8Array({ maxLength: 200 }).map((bytes) => Buffer.from(bytes)),
  fc.integer({ min: 8180, max: 8200 }).map((length) => 'x'.repeat(length)),
);
const headers = fc.constantFrom(undefined, { 'banca-game': 'flip' }, { é: 'ação'.repeat(20), empty: '' });
const messages = fc.array(fc.record({ key: field, value: field, headers }), {
  minLength: 1,
  maxLength: 80,
  size: 'max',
});
const partitions = fc.array(fc.record({ partition: fc.nat(500), messages }), { minLength: 1, maxLength: 2 });
const topicData = fc.array(fc.record({ topic: fc.string({ minLength: 1 }), partitions }), {
  minLength: 1,
  maxLength: 2,
});

test('a Produce request is byte for byte the one that kafkajs writes', async () => {
  const now = 1_800_000_000_123;
  vi.useFakeTimers({ now, toFake: ['Date'] });
  await fc.assert(
    fc.asyncProperty(topicData, fc.integer({ min: 3, max: 7 }), async (topicData, version) => {
      const args = { acks: -1, timeout: 8000, topicData };
      const theirs = await produce.protocol({ version })(args).request.encode();
      expect(encodeProduce(args, now).equals(theirs.buffer)).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});
