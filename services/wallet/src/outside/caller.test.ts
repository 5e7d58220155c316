import { expect, onTestFinished, test, vi } from 'vitest';
import { Caller } from './caller.ts';

const NOW = '2026-07-01T15:00:00.000Z';

/** A win that the wallet confirms after this long, and the result that waits for it. */
const winOf = (id, millis) => ({
  row: { id, kind: 'credit', playerId: 'ana', amountCents: millis, token: null, dueAt: NOW },
  waiting: { id },
});

test('a commit stores only the results from before it that still wait when its spare time is up', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const stored = [];
  const write = ([{ param }]) => stored.push(JSON.parse(param).map(({ id }) => id));
  const confirmed = { ending: { status: 'confirmed' }, calls: [] };
  const call = ({ amountCents }) => new Promise((resolve) => setTimeout(resolve, amountCents, confirmed));
  const caller = new Caller(
    { now: () => NOW, db: { transact: (_, work) => work({ write }) } },
    { of: () => ({ call, timeoutMs: 0, leaseMs: 0 }) },
    undefined,
    async (reviews) => ({ answers: [], jobs: [], answeredIds: reviews.map(({ waiting }) => waiting.id) }),
  );

  caller.start([winOf('quick', 100), winOf('slow', 5000)]);
  const storing = caller.storeWaiting(900);
  caller.start([winOf('later', 5000)]);
  await vi.advanceTimersByTimeAsync(100);
  await new Promise(setImmediate);
  await vi.advanceTimersByTimeAsync(800);
  await storing;
  expect(stored).toEqual([['slow']]);

  await caller.storeWaiting(0);
  await caller.storeWaiting(900);
  expect(stored).toEqual([['slow'], ['later']]);
});
