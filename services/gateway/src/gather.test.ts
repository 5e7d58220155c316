import { OutageError } from '@banca/runtime/outage';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { gatherPromptly } from './gather.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Each service answers after its delay, or fails with its error. Gives the outcome and how long it took. */
async function timed(services) {
  const startedAt = Date.now();
  const outcome = gatherPromptly(Object.keys(services), async (name) => {
    if (services[name] instanceof Error) throw services[name];
    return new Promise((resolve) => setTimeout(resolve, services[name], name));
  }).then(
    (gathered) => ({ ...gathered, millis: Date.now() - startedAt }),
    (error) => error,
  );
  await vi.advanceTimersByTimeAsync(10_000);
  return outcome;
}

test('a silent service costs a second once, then little, and is back as soon as it answers', async () => {
  const without = { answers: ['a'], unavailable: ['b'] };
  expect(await timed({ a: 10, b: 1e9 })).toEqual({ ...without, millis: 1010 });
  expect(await timed({ a: 10, b: 1e9 })).toEqual({ ...without, millis: 210 });
  expect(await timed({ a: 10, b: 20 })).toEqual({ answers: ['a', 'b'], unavailable: [], millis: 20 });
  expect((await timed({ a: 10, b: 900 })).unavailable).toEqual([]);
});

test('services that are all slow are waited for', async () => {
  expect(await timed({ a: 3000, c: 3500 })).toEqual({ answers: ['a', 'c'], unavailable: [], millis: 3500 });
});

test('no answer at all is an outage, and a fault is not hidden as one', async () => {
  const [outage, fault] = [new OutageError('down'), new TypeError('bug')];
  expect(await timed({ a: 5, d: outage })).toEqual({ answers: ['a'], unavailable: ['d'], millis: 5 });
  expect(await timed({ a: outage, d: outage })).toBeInstanceOf(OutageError);
  expect(await timed({ a: 5, d: fault })).toBe(fault);
});
