import { PAYING_SYMBOLS } from '../schemas.ts';
import { describe, expect, test } from 'vitest';
import { playBonus } from '../bonus.ts';
import { expectedWinCents, holdPrice } from '../hold.ts';
import { readMaths } from '../maths.ts';
import { reelsIn } from '../reels.ts';
import { SHIPPED_REEL_SET } from '../shipped.ts';
import { cyberSampa, nudges } from '../title.ts';
import { atOnce } from 'banca/sdk';
import { bonusTotals, meanBonusCoins } from './bonus-game.ts';
import { figuresOf } from './figures.ts';

const NAMES = { 7: '7', B: 'BAR', Z: 'BUZINA', E: 'ENGRENAGEM', '.': 'NUMERO', '*': 'BONUS' };
const strips = (text) => text.split(' ').map((strip) => strip.split('').map((letter) => NAMES[letter]));

/** Dense enough that symbols compete for nudges and lose pays by them, with a cap low enough to bite. */
const file = {
  ...SHIPPED_REEL_SET,
  maxWinMultiple: 400,
  reels: strips('77BE*ZE 7BBEZ.E* 7Z*EEB B7ZZE7* E*7BBZ ZEB7.*7'),
  // Only the last reel varies, in three ways, so that every bonus can be played.
  bonusReels: strips('BBBBBB EEEEEE ZZZZZZ ...... ...... BBBEE.'),
};
const maths = readMaths(file);
const uncapped = readMaths({ ...file, maxWinMultiple: 100_000 });
const STAKE = 10;

/** Words that land the given stops, and then zeros. */
const landing = (stops) => {
  let index = 0;
  return { next: () => stops[index++] ?? 0 };
};
const add = (sums, key, amount) => sums.set(key, (sums.get(key) ?? 0) + amount);
const mean = (chances, of) => [...chances].reduce((sum, [value, chance]) => sum + chance * of(value), 0);

function* combinations(sizes, chosen = []) {
  if (chosen.length === sizes.length) yield chosen;
  else for (let stop = 0; stop < sizes[chosen.length]; stop++) yield* combinations(sizes, [...chosen, stop]);
}

const bonuses = new Map();
const LAST_REEL = [
  { stop: 1, chance: 3 / 6 },
  { stop: 4, chance: 2 / 6 },
  { stop: 0, chance: 1 / 6 },
];
for (const kinds of combinations(Array(10).fill(LAST_REEL.length))) {
  const words = landing(kinds.flatMap((kind) => [0, 0, 0, 0, 0, LAST_REEL[kind].stop]));
  add(
    bonuses,
    playBonus(maths, words).coins,
    kinds.reduce((chance, kind) => chance * LAST_REEL[kind].chance, 1),
  );
}

/** Adds what a finished spin pays, with every bonus that could follow it. A coin is a centavo at this stake. */
function addWins(wins, state, chance) {
  if (!state.bonus) return add(wins, cyberSampa.payout(maths, state), chance);
  for (const [coins, own] of bonuses)
    add(wins, cyberSampa.payout(maths, { ...state, bonus: { spins: [], coins } }), chance * own);
}

function bruteForce() {
  const sizes = file.reels.map((strip) => strip.length);
  const chance = 1 / sizes.reduce((ways, size) => ways * size);
  const endings = { best: new Map(), worst: new Map() };
  const seen = { landed: 0, best: 0, worst: 0, nudge: 0, bonus: 0, pays: new Map() };
  for (const stops of combinations(sizes)) {
    const landed = cyberSampa.open(maths, { bet: { stakeCents: STAKE }, basis: null, draw: null }, [
      landing(stops),
    ]);
    const nudged = nudges.offers(maths, landed).map(({ action }) => nudges.act(maths, landed, action));
    const ranked = nudged.toSorted((a, b) => b.gridCoins - a.gridCoins);
    const ends = { best: ranked[0] ?? landed, worst: ranked.at(-1) ?? landed };
    seen.landed += (chance * landed.gridCoins) / STAKE;
    seen.nudge += nudged.length > 0 ? chance : 0;
    seen.bonus += landed.bonus ? chance : 0;
    for (const [play, state] of Object.entries(ends)) {
      seen[play] += (chance * state.gridCoins) / STAKE;
      const key = `${state.gridCoins} ${Boolean(state.bonus)}`;
      endings[play].set(key, { state, chance: chance + (endings[play].get(key)?.chance ?? 0) });
    }
    const grid = file.reels.flatMap((strip, reel) =>
      [0, 1, 2, 3, 4].map((row) => strip[(ends.best.stops[reel] + row) % strip.length]),
    );
    for (const symbol of PAYING_SYMBOLS) {
      const count = grid.filter((shown) => shown === symbol).length;
      add(seen.pays, `${symbol} × ${count >= 13 ? '13+' : count}`, chance);
    }
  }
  const wins = { best: new Map(), worst: new Map() };
  for (const play of ['best', 'worst'])
    for (const end of endings[play].values()) addWins(wins[play], end.state, end.chance);
  return { ...seen, wins };
}

describe('against every spin of a small reel set, played through the live rules', () => {
  const brute = bruteForce();
  const exact = figuresOf(maths);

  test('the set exercises the choice of nudge, the bonus and the cap', () => {
    expect(brute.nudge).toBeGreaterThan(0.05);
    expect(brute.best - brute.worst).toBeGreaterThan(0.01);
    expect(brute.bonus).toBeGreaterThan(0.01);
    expect(brute.wins.best.get(maths.capCoins)).toBeGreaterThan(0.001);
  });

  test.each(['best', 'worst'])('the figures of the %s nudges agree', (play) => {
    const wins = brute.wins[play];
    const rtp = mean(wins, (coins) => coins / STAKE);
    const near = (value) => expect.closeTo(value, 8);
    expect(exact[play]).toEqual({
      rtp: near(rtp),
      parts: {
        base: near(brute.landed),
        nudge: near(brute[play] - brute.landed),
        bonus: near(rtp - brute[play]),
      },
      hitRate: near(mean(wins, (coins) => Number(coins > 0))),
      standardDeviation: near(Math.sqrt(mean(wins, (coins) => (coins / STAKE - rtp) ** 2))),
      capProbability: near(wins.get(maths.capCoins)),
    });
  });

  test('the odds of a nudge, a bonus and each pay agree', () => {
    expect(exact.nudgeProbability).toBeCloseTo(brute.nudge, 10);
    expect(exact.bonusProbability).toBeCloseTo(brute.bonus, 10);
    expect(exact.pays).toHaveLength(24);
    for (const { label, probability } of exact.pays)
      expect(probability, label).toBeCloseTo(brute.pays.get(label) ?? 0, 10);
  });

  test("the bonus's mean and distribution agree", () => {
    expect(meanBonusCoins(maths)).toBeCloseTo(
      mean(bonuses, (coins) => coins),
      7,
    );
    const totals = atOnce(bonusTotals(uncapped));
    expect([...totals.keys()].sort((a, b) => a - b)).toEqual([...bonuses.keys()].sort((a, b) => a - b));
    for (const [coins, chance] of bonuses) expect(totals.get(coins)).toBeCloseTo(chance, 12);
  });

  test('every hold is priced at its expected win, bonus included and cap ignored, over the RTP', () => {
    const stops = [3, 5, 0, 2, 1, 4];
    const basis = { roundId: 'earlier', memory: { stops } };
    const meanBonus = mean(bonuses, (coins) => coins);
    for (let held = 1; held < 63; held++) {
      const holds = reelsIn(held);
      const sizes = file.reels.filter((_, reel) => !holds.includes(reel)).map((strip) => strip.length);
      let [coins, ways] = [0, 0];
      for (const spun of combinations(sizes)) {
        const state = cyberSampa.open(maths, { bet: { stakeCents: 1000, holds }, basis, draw: null }, [
          landing(spun),
        ]);
        coins += state.gridCoins + (state.bonus ? meanBonus : 0);
        ways += 1;
      }
      const cents = (coins / ways) * 100;
      expect(expectedWinCents(maths, stops, held, 1000)).toBeCloseTo(cents, 4);
      expect(holdPrice(maths, stops, held, 1000)).toBe(Math.round(cents / 0.94));
    }
  });
});
