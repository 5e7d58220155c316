import { digestsOf, wordsOf } from 'banca/sdk';
import { Store, Timeline } from 'banca/sdk/ui';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import cases from '../../maths/flip.json' with { type: 'json' };
import { flip } from '../rules/title.ts';
import { flipPresenter, IDLE } from './stage.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function findRound(isFlip) {
  const maths = flip.readMaths(cases[1]);
  const label = { roundId: '00000000-0000-4000-8000-000000000000', serverSeedHash: '0'.repeat(64) };
  const input = { bet: { stakeCents: 500 }, basis: null, draw: null };
  for (let nonce = 0; ; nonce++) {
    const words = wordsOf(digestsOf('server', { clientSeed: 'client', nonce }, flip.streams));
    const result = flip.view(maths, flip.open(maths, input, words), label);
    if (result.isFlip === isFlip) return { result };
  }
}

async function flipSteps(isFlip: boolean, during = (_timeline: Timeline) => {}) {
  const store = new Store(IDLE);
  const start = performance.now();
  const steps = {};
  store.subscribe(() => (steps[store.get().step] ??= performance.now() - start));
  const timeline = new Timeline(false);
  const round = findRound(isFlip);
  during(timeline);
  await Promise.all([flipPresenter(store).present(round, 'start', timeline), vi.runAllTimersAsync()]);
  return steps;
}

test('FLIP keeps its timeline to the millisecond', async () => {
  expect(await flipSteps(false)).toEqual({ opening: 0, 'first-wheel': 1500, won: 11_500 });
  expect(await flipSteps(true)).toEqual({
    opening: 0,
    'first-wheel': 1500,
    knife: 11_500,
    'second-shown': 14_500,
    'second-wheel': 15_500,
    won: 25_500,
  });
});

test('a skip runs on to the result at once', async () => {
  const steps = await flipSteps(true, (timeline) => setTimeout(() => timeline.skip(), 2000));
  expect(steps.won).toBe(2000);
});
