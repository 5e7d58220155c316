import { expect, test } from 'vitest';
import { stolenShareBetween } from './usage.ts';

test('stolen time is a share of the time that the cores had work, so idling and waiting for a disk do not count', () => {
  const before = 'cpu  1000 10 200 5000 30 0 40 100 0 0\ncpu0 1 1 1 1 1 1 1 1 0 0';
  const after = 'cpu  1040 15 220 9000 90 2 48 125 7 0\ncpu0 9 9 9 9 9 9 9 9 0 0';
  expect(stolenShareBetween(before, after)).toBe(0.25);
});
