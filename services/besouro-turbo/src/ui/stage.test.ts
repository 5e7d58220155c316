import { digestsOf, wordsOf } from 'banca/sdk';
import { Store, Timeline } from 'banca/sdk/ui';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SHIPPED_MATHS } from '../rules/shipped.ts';
import { besouroTurbo } from '../rules/title.ts';
import { besouroPresenter, EMPTY } from './stage.ts';

const DRAW = {
  cardsMultiple: 0,
  zBallPattern: null,
  seriesId: '500-1',
  ticketId: `TKT-19-20260101-${'0'.repeat(20)}`,
};

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function findRound() {
  const maths = besouroTurbo.readMaths(SHIPPED_MATHS);
  const label = { roundId: '00000000-0000-4000-8000-000000000000', serverSeedHash: '0'.repeat(64) };
  const input = { bet: { stakeCents: 500 }, basis: null, draw: DRAW };
  for (let nonce = 0; ; nonce++) {
    const words = wordsOf(digestsOf('server', { clientSeed: 'client', nonce }, besouroTurbo.streams));
    const result = besouroTurbo.view(maths, besouroTurbo.open(maths, input, words), label);
    if (result.beetles.length > 2) return { result };
  }
}

test('each beetle leaves after its ball, and flies for two seconds', async () => {
  const store = new Store(EMPTY);
  const flights = [];
  store.subscribe(() => {
    const { flying, ballsOut } = store.get();
    if (flying) flights.push({ ball: ballsOut, leftAt: performance.now() });
    else if (flights.length > 0) flights.at(-1).landedAt ??= performance.now();
  });
  await Promise.all([
    besouroPresenter(store).present(findRound(), 'start', new Timeline(false)),
    vi.runAllTimersAsync(),
  ]);
  expect(flights.map(({ ball, leftAt, landedAt }) => [ball, landedAt - leftAt])).toEqual(
    [8, 16, 24].map((ball) => [ball, 2000]),
  );
});
