import { DigestWords, sha256Hex } from '@banca/sdk/fair';
import { describe, expect, test } from 'vitest';
import { integersBelow } from '@banca/sdk/tools';
import { chiSquare, chiSquareTail, examine, runs, serialCorrelation } from './statistics.ts';

const wordsFor = (name) => new DigestWords(sha256Hex(name));
const sampleOf = (next, count = 30_000) => new Uint32Array(count).map(() => next());
const fair = (range, name = 'fair') => integersBelow(range)(wordsFor(name));
const failures = (sample, range, perRound = 1) =>
  examine(sample, range, perRound)
    .filter((finding) => finding.assessment === 'failed')
    .map(({ test, lag }) => (lag ? `lag ${lag}` : test));

describe('the figures', () => {
  // From SciPy's chi2.sf.
  test.each([
    [3.841459, 1, 0.04999999465],
    [120, 89, 0.01590667464],
    [101_000, 99_999, 0.01279494773],
    [98_500, 99_999, 0.99962044106],
  ])('chi-square of %d on %d degrees of freedom', (statistic, freedom, tail) => {
    expect(chiSquareTail(statistic, freedom)).toBeCloseTo(tail, 7);
  });

  test('counts of 90, 110, 130 and 70 give a chi-square of 20, which is weak', () => {
    const sample = Uint32Array.from([90, 110, 130, 70].flatMap((count, value) => Array(count).fill(value)));
    expect(chiSquare(sample, 4)).toEqual({
      test: 'chi-square',
      statistic: 20,
      degreesOfFreedom: 3,
      pValue: expect.closeTo(0.00016974, 7),
      assessment: 'weak',
    });
  });

  test('classes of unequal width expect unequal counts', () => {
    const everyValueOnce = new Uint32Array(1001).map((_, index) => index);
    expect(chiSquare(everyValueOnce, 1001)).toMatchObject({ statistic: 0, degreesOfFreedom: 99 });
  });

  test('ten highs and ten lows in four runs lie 3.216 deviations out', () => {
    const found = runs(Uint32Array.from('11111000001111100000', Number), 2);
    expect([found.statistic, found.pValue]).toEqual([4, expect.closeTo(0.0013, 4)]);
  });

  test('a coin that alternates has a correlation of -1, and of 1 at lag 2', () => {
    const sample = new Uint32Array(100).map((_, index) => index % 2);
    expect([1, 2].map((lag) => serialCorrelation(sample, 2, lag).statistic)).toEqual([-1, 1]);
  });

  test('a fair source gives a p-value under 0.1 about one time in ten, in every test', () => {
    const next = fair(37);
    const trials = Array.from({ length: 400 }, () => examine(sampleOf(next, 1000), 37, 1));
    for (const index of [0, 1, 2, 3]) {
      const low = trials.filter((findings) => findings[index].pValue < 0.1).length;
      expect(low).toBeGreaterThan(22);
      expect(low).toBeLessThan(58);
    }
  });
});

describe('a bad source is rejected', () => {
  test('while a fair one is not', () => {
    for (const range of [2, 40, 100_000, 2 ** 32]) expect(failures(sampleOf(fair(range)), range)).toEqual([]);
  });

  test('a byte modulo 90, by chi-square', () => {
    const bytes = fair(256);
    expect(
      failures(
        sampleOf(() => bytes() % 90),
        90,
      ),
    ).toContain('chi-square');
  });

  test('a word modulo 3 × 2^30 with none skipped, by chi-square', () => {
    const words = wordsFor('modulo');
    const range = 3 * 2 ** 30;
    expect(
      failures(
        sampleOf(() => words.next() % range),
        range,
      ),
    ).toContain('chi-square');
  });

  test('a deck dealt to its end before each shuffle, as too even', () => {
    const words = wordsFor('deck');
    let deck = [];
    const deal = () => {
      if (deck.length === 0) deck = [...Array(40).keys()];
      return deck.splice(words.next() % deck.length, 1)[0];
    };
    expect(failures(sampleOf(deal), 40)).toContain('chi-square');
  });

  test('one draw in ten repeating the last, by runs and correlation', () => {
    const [next, tenth] = [fair(40), fair(10, 'tenth')];
    let last = 0;
    const sticky = () => (last = tenth() === 0 ? last : next());
    expect(failures(sampleOf(sticky), 40)).toEqual(['runs', 'lag 1']);
  });

  test('one reel keeping its stop from the round before, by correlation across rounds alone', () => {
    const sample = sampleOf(fair(40));
    for (let index = 6; index < sample.length; index += 12) sample[index] = sample[index - 6];
    expect(failures(sample, 40, 6)).toEqual(['lag 6']);
  });

  test('a constant, by every test', () => {
    expect(
      failures(
        sampleOf(() => 3),
        40,
      ),
    ).toEqual(['chi-square', 'runs', 'lag 1', 'lag 2']);
  });
});
