import { expect, test, vi } from 'vitest';
import { Link } from './link.ts';

const REQUEST = { kind: 'balance', playerId: 'ana', currency: 'BRL', game: 'dice', token: null };

test('calls in flight are bounded, a full queue refuses bets, and a call that waited too long is not sent', async () => {
  const clock = { now: '2026-07-01T15:00:00.000Z' };
  const held = [];
  const link = new Link(
    'casino',
    { kind: 'softswiss', url: 'http://127.0.0.1' },
    {
      maxCalls: 2,
      now: () => clock.now,
      onCall: () => {},
      loadKeys: async () => ({ signing: { current: 'secret' } }),
      post: () =>
        new Promise((resolve) => held.push(() => resolve({ status: 200, body: '{"balance":"1"}' }))),
    },
  );
  const calls = Array.from({ length: 22 }, () => link.call(REQUEST, { sendBy: clock.now, isRetry: false }));
  await vi.waitFor(() => expect(held).toHaveLength(2));
  expect([link.whyNoDebit(), link.roomForRetries()]).toEqual(['has too many calls waiting', 0]);

  clock.now = '2026-07-01T15:00:00.001Z';
  for (const answer of held) answer();
  const statuses = (await Promise.all(calls)).map(({ ending }) => ending.status);
  expect(statuses).toEqual([...Array(2).fill('confirmed'), ...Array(20).fill('unsent')]);
  expect([held.length, link.whyNoDebit()]).toEqual([2, undefined]);
});

test('busy play leaves room for owed wins, which take half the turns at most', () => {
  const link = new Link(
    'casino',
    { kind: 'softswiss', url: 'http://127.0.0.1' },
    { maxCalls: 4, loadKeys: () => new Promise(() => {}) },
  );
  const roomAfter = (count, isRetry) => {
    for (let call = 0; call < count; call++) void link.call(REQUEST, { sendBy: '', isRetry });
    return link.roomForRetries();
  };
  expect([roomAfter(10, false), roomAfter(1, true), roomAfter(1, true)]).toEqual([2, 1, 0]);
});
