import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createClock } from './clock.ts';

const START = Date.parse('2030-01-01T12:00:00Z');
const MINUTES = 5 * 60_000;

beforeEach(() => void vi.useFakeTimers({ now: START, toFake: ['Date', 'performance', 'setTimeout'] }));
afterEach(() => void vi.useRealTimers());

/** The database reads its clock as soon as it is asked. */
function setUp(database: { aheadMs: number; answerMs?: number }) {
  const zero = performance.now();
  const trueNow = () => START + performance.now() - zero;
  async function query() {
    const ms = trueNow() + database.aheadMs;
    vi.advanceTimersByTime(database.answerMs ?? 0);
    return [{ ms }];
  }
  const warn = vi.fn();
  return { clock: createClock({ read: (work) => work({ query }) }, { warn }), trueNow, warn };
}

test.for([MINUTES, -MINUTES])("a host's clock that is set %d ms wrong changes nothing", async (errorMs) => {
  const { clock, trueNow, warn } = setUp({ aheadMs: 0 });
  await clock.check();
  vi.setSystemTime(START + errorMs);
  vi.advanceTimersByTime(700);
  expect(clock.now()).toBe(trueNow());
  await clock.check();
  await clock.check();
  expect(clock.now()).toBe(trueNow());
  expect(warn.mock.calls).toEqual([[{ aheadMs: errorMs }, expect.stringContaining('clock is wrong')]]);
});

test("a host that starts with another time takes the database's", async () => {
  const { clock, trueNow } = setUp({ aheadMs: MINUTES });
  await clock.check();
  expect(clock.now()).toBe(trueNow() + MINUTES);
});

test.for([{ aheadMs: 900 }, { aheadMs: 0, answerMs: 30_000 }])(
  "the host's own clock stands, given %o",
  async (database) => {
    const { clock, warn } = setUp(database);
    await clock.check();
    expect(clock.now()).toBe(Date.now());
    expect(warn).not.toHaveBeenCalled();
  },
);
