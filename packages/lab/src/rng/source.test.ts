import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { testOutcomes } from './report.ts';
import { byteChunks, fairRounds } from './source.ts';

/** Gives bytes of 1, then of 2 and so on: a server seed and a client seed in turn. */
function countingBytes() {
  let calls = 0;
  return (count) => Buffer.alloc(count, ++calls);
}

const hmac = (key, message) => createHmac('sha256', key).update(message).digest();

test("the bytes are each round's digest and further blocks, under seeds that rotate", () => {
  const round = (server, client, nonce) => {
    const digest = hmac(server.repeat(32), `${client.repeat(8)}:${nonce}`);
    return [digest, hmac(digest, '1')];
  };
  const expected = Buffer.concat([...round('01', '02', 0), ...round('01', '02', 1), ...round('03', '04', 0)]);
  const bytes = Buffer.concat([...byteChunks(fairRounds(countingBytes(), 2), 16, 190)]);
  expect(bytes).toEqual(expected.subarray(0, 190));
});

test('seeds that repeat are caught', async () => {
  const report = await testOutcomes(
    { count: 10_000, roundsPerSeed: 1000, range: 40 },
    (size) => Buffer.alloc(size),
    [],
  );
  expect(report.samples[0].findings[0].assessment).toBe('failed');
});
