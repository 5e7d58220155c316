import { expect, test } from 'vitest';
import { addExpectations, expectationOf, figuresOf } from './figures.ts';

/** A lopsided title: in stakes, 1 in 2,000 pays 200, 1 in 50 pays 12 and 3 in 10 pay 2. */
const PAYS = [
  [0.0005, 200],
  [0.02, 12],
  [0.3, 2],
] as const;
const RTP = 0.94;
const THEORY = {
  rtp: { low: RTP, high: RTP },
  standardDeviation: Math.sqrt(PAYS.reduce((sum, [odds, pay]) => sum + odds * pay ** 2, 0) - RTP ** 2),
};

function judged(rounds: number, winStakes: number) {
  const wageredCents = 100 * rounds;
  const takings = {
    game: 'flip',
    rounds,
    wageredCents,
    winCents: 100 * winStakes,
    openRounds: 0,
    openCents: 0,
  };
  return figuresOf(takings, expectationOf(THEORY, { wageredCents, exposure: 100 * wageredCents }));
}

test('at a large volume the band is three standard errors each way', () => {
  const { low, high } = judged(100_000_000, 94_000_000).rtpBand!;
  expect(high - RTP).toBeCloseTo((3 * THEORY.standardDeviation) / 10_000, 5);
  expect(RTP - low).toBeCloseTo((3 * THEORY.standardDeviation) / 10_000, 5);
});

test.each([
  [999, 5000, 'too_few_rounds'],
  [2000, 2000, 'within'],
  [1_000_000, 1_000_000, 'above'],
  [1_000_000, 900_000, 'below'],
])('%i rounds that pay %i stakes are %s', (rounds, won, verdict) =>
  expect(judged(rounds, won).verdict).toBe(verdict),
);

test.each([1000, 10_000])('fewer than 1 in 100 honest days of %i rounds fall outside it', (rounds) => {
  let state = 1;
  const win = (): number => {
    state = (state * 48_271) % 2_147_483_647;
    let left = state / 2_147_483_647;
    for (const [odds, pay] of PAYS) if ((left -= odds) < 0) return pay;
    return 0;
  };
  let outside = 0;
  for (let day = 0; day < 1000; day++) {
    let won = 0;
    for (let round = 0; round < rounds; round++) won += win();
    if (judged(rounds, won).verdict !== 'within') outside += 1;
  }
  expect(outside).toBeLessThan(10);
});

test('the band of a single round is finite and holds the theory', () => {
  const { low, high } = judged(1, 0).rtpBand!;
  expect(low).toBe(0);
  expect(high).toBeGreaterThan(12);
  expect(high).toBeLessThan(200);
});

test('with a part of the theory unknown, the money is still reported, with no verdict', () => {
  const expected = addExpectations([expectationOf(THEORY, { wageredCents: 1, exposure: 1 }), null]);
  const takings = { game: 'flip', rounds: 5000, wageredCents: 10, winCents: 4, openRounds: 0, openCents: 0 };
  expect(figuresOf(takings, expected)).toEqual({
    ...takings,
    grossRevenueCents: 6,
    actualRtp: 0.4,
    theoreticalRtp: null,
    rtpBand: null,
    verdict: null,
  });
});
