import { expect, test } from 'vitest';
import { below } from '../fair.ts';
import { FastWords } from './generator.ts';
import { summarise } from './statistics.ts';
import { blockCount, playBlock } from './tally.ts';

function simulate(newPlayer, run) {
  const blocks = Array.from({ length: blockCount(run) }, (_, block) => playBlock(newPlayer(), run, block));
  return summarise(blocks, newPlayer());
}

/** Wagers 1 or 9 stakes, and wins nine times the wager once in ten. */
const dicePlayer = (expected) => () => ({
  stakeCents: 100,
  expectedRtp: [expected, expected],
  play(words) {
    const wageredCents = below(words, 2) === 0 ? 100 : 900;
    return { wageredCents, winCents: below(words, 10) === 0 ? wageredCents * 9 : 0 };
  },
});

test('the generator gives the reference outputs of xoshiro128**', () => {
  const seed = [1, 2, 3, 4];
  const words = new FastWords({ next: () => seed.shift() });
  expect(Array.from({ length: 6 }, () => words.next())).toEqual([
    11520, 0, 5927040, 70819200, 2031721883, 1637235492,
  ]);
});

test.each([1, 999, 1001, 256_001])('a run of %i rounds plays exactly that many', (rounds) => {
  expect(simulate(dicePlayer(0.9), { seed: 'count', rounds }).rounds).toBe(rounds);
});

test('a 99% interval misses the true RTP about once in 100 runs', () => {
  const runs = Array.from({ length: 1000 }, (_, seed) =>
    simulate(dicePlayer(0.9), { seed: String(seed), rounds: 5000 }),
  );
  const missed = runs.filter(({ confidenceInterval: [low, high] }) => low > 0.9 || high < 0.9).length;
  expect(missed).toBeGreaterThan(2);
  expect(missed).toBeLessThan(22);
});

test('a wrong figure is contradicted by a long run, and a short run concludes nothing', () => {
  expect(simulate(dicePlayer(0.9), { seed: 'verdict', rounds: 400_000 }).verdict).toBe('agrees');
  expect(simulate(dicePlayer(0.94), { seed: 'verdict', rounds: 400_000 }).verdict).toBe('disagrees');
  expect(simulate(dicePlayer(0.94), { seed: 'verdict', rounds: 1 }).verdict).toBe('inconclusive');
});

test('wins are classed by their size in stakes', () => {
  const { distribution, rtp, largestWinMultiple } = simulate(dicePlayer(0.9), {
    seed: 'classes',
    rounds: 100_000,
  });
  const met = distribution.filter((wins) => wins.probability > 0);
  expect(met).toMatchObject([
    { from: 5, to: 10, probability: expect.closeTo(0.05, 2) },
    { from: 50, to: 100, probability: expect.closeTo(0.05, 2) },
  ]);
  expect(met[0].rtp + met[1].rtp).toBeCloseTo(rtp, 12);
  expect(largestWinMultiple).toBe(81);
});
