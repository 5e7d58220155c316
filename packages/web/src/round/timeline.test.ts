import type { Round } from '@banca/contracts/round';
import { SHIPPED_MATHS } from '@banca/besouro-turbo/rules/shipped';
import { besouroTurbo } from '@banca/besouro-turbo/rules/title';
import { wordsOf } from '@banca/sdk/engine';
import { digestsOf } from '@banca/sdk/fair';
import { flip } from '@banca/flip/rules/title';
import type { Title } from '@banca/sdk/title';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import cases from '../../../../services/flip/maths/flip.json' with { type: 'json' };
import * as besouro from '../besouro-turbo/stage.ts';
import { flipPresenter, IDLE } from '../flip/stage.ts';
import { Store } from '../store.ts';
import { Timeline } from './timeline.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function roundWhere(
  title: Title,
  file: unknown,
  draw: unknown,
  wanted: (result: Record<string, unknown>) => boolean,
) {
  const maths = title.readMaths(file);
  const label = { roundId: '00000000-0000-4000-8000-000000000000', serverSeedHash: '0'.repeat(64) };
  for (let nonce = 0; ; nonce++) {
    const words = wordsOf(digestsOf('server', { clientSeed: 'client', nonce }, title.streams));
    const result = title.view(
      maths,
      title.open(maths, { bet: { stakeCents: 500 }, basis: null, draw }, words),
      label,
    );
    if (wanted(result)) return { result } as Round;
  }
}

function watch<T>(store: Store<T>, describe: (stage: T) => unknown) {
  const start = performance.now();
  const changes: [unknown, number][] = [];
  store.subscribe(() => {
    const value = describe(store.get());
    if (changes.at(-1)?.[0] !== value) changes.push([value, performance.now() - start]);
  });
  return changes;
}

async function flipSteps(isFlip: boolean, during = (_timeline: Timeline) => {}) {
  const store = new Store(IDLE);
  const steps = watch(store, ({ step }) => step);
  const timeline = new Timeline(false);
  const round = roundWhere(flip, cases[1], null, (result) => result.isFlip === isFlip);
  during(timeline);
  await Promise.all([flipPresenter(store).present(round, 'start', timeline), vi.runAllTimersAsync()]);
  return Object.fromEntries(steps);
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

test('each beetle leaves after its ball, and flies for two seconds', async () => {
  const draw = {
    cardsMultiple: 0,
    zBallPattern: null,
    seriesId: '500-1',
    ticketId: `TKT-19-20260101-${'0'.repeat(20)}`,
  };
  const round = roundWhere(besouroTurbo, SHIPPED_MATHS, draw, ({ beetles }) => (beetles as []).length > 2);
  const store = new Store(besouro.EMPTY);
  const flights = watch(store, ({ flying, ballsOut }) => flying && ballsOut);
  const showing = besouro.besouroPresenter(store).present(round, 'start', new Timeline(false));
  await Promise.all([showing, vi.runAllTimersAsync()]);
  expect(
    flights.flatMap(([ball, atMs], index) => (ball ? [[ball, flights[index + 1]![1] - atMs]] : [])),
  ).toEqual([8, 16, 24].map((ball) => [ball, 2000]));
});
