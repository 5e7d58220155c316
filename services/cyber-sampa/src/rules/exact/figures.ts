import { COINS_PER_STAKE, PAYING_SYMBOLS } from '../schemas.ts';
import { atOnce, type PayOdds, type Steps } from 'banca/sdk';
import { countOf } from '../counts.ts';
import { type Maths, triggersBonus } from '../maths.ts';
import { BANDS, bandLabel, bandOf, gridWin, payOf } from '../pay-anywhere.ts';
import { countBaseGame, type Tally } from './base-game.ts';
import { bonusTotals, meanBonusCoins } from './bonus-game.ts';
import { addTo, totalWays } from './convolution.ts';

/** Plain spins under one way of choosing nudges. Returns are in stakes, with the cap. */
export interface Play {
  rtp: number;
  parts: { base: number; nudge: number; bonus: number };
  hitRate: number;
  standardDeviation: number;
  /** That a round pays the cap. */
  capProbability: number;
}

export interface Figures {
  best: Play;
  worst: Play;
  /** Of the grid after the best nudge. */
  pays: PayOdds[];
  nudgeProbability: number;
  bonusProbability: number;
  /** In stakes, cap ignored. */
  meanBonusWin: number;
  /** What the cap takes from the RTP of best play. */
  capCost: number;
  largestGridCoins: number;
  /** The most that the cap can take of a bonus's value, as a share: when the largest grid win comes with it. */
  capShareOfBonus: number;
  /** Coins to their probability, with the best nudge: of grids with no bonus, of grids with one, and of a bonus. */
  wins: Record<'plain' | 'triggering' | 'bonus', ReadonlyMap<number, number>>;
}

/** The probability of each grid win in coins, among spins with or without a bonus. */
function gridWins(maths: Maths, tally: Tally, withBonus: boolean): Map<number, number> {
  const ways = new Map<number, number>();
  for (const [counts, own] of tally) {
    if (own > 0 && triggersBonus(maths, counts) === withBonus) addTo(ways, gridWin(maths.pays, counts), own);
  }
  const total = totalWays(maths.reels);
  return new Map([...ways].map(([coins, own]) => [coins, own / total]));
}

function mean(chances: Iterable<[number, number]>, of: (coins: number) => number): number {
  let sum = 0;
  for (const [coins, chance] of chances) sum += chance * of(coins);
  return sum;
}

function meanGridWin(maths: Maths, tally: Tally, cap: number): number {
  const coins = mean(tally, (counts) => Math.min(gridWin(maths.pays, counts), cap));
  return coins / totalWays(maths.reels) / COINS_PER_STAKE;
}

function* playOf(maths: Maths, landed: Tally, nudged: Tally, bonus: Map<number, number>): Steps<Play> {
  const cap = maths.capCoins;
  const rounds = new Float64Array(cap + 1);
  const add = (coins: number, chance: number): void => {
    const paid = Math.min(coins, cap);
    rounds[paid] = (rounds[paid] ?? 0) + chance;
  };
  for (const [coins, chance] of gridWins(maths, nudged, false)) add(coins, chance);
  for (const [coins, chance] of gridWins(maths, nudged, true)) {
    yield;
    bonus.forEach((bonusChance, bonusCoins) => add(coins + bonusCoins, chance * bonusChance));
  }

  const rtp = mean(rounds.entries(), (coins) => coins / COINS_PER_STAKE);
  const base = meanGridWin(maths, landed, cap);
  const grid = meanGridWin(maths, nudged, cap);
  return {
    rtp,
    parts: { base, nudge: grid - base, bonus: rtp - grid },
    hitRate: 1 - (rounds[0] ?? 0),
    standardDeviation: Math.sqrt(mean(rounds.entries(), (coins) => (coins / COINS_PER_STAKE - rtp) ** 2)),
    capProbability: rounds[cap] ?? 0,
  };
}

function payOdds(maths: Maths, tally: Tally): PayOdds[] {
  return PAYING_SYMBOLS.flatMap((name, symbol) => {
    const ways = new Map<number | undefined, number>();
    tally.forEach((own, counts) => addTo(ways, bandOf(countOf(counts, symbol)), own));
    return BANDS.map((band) => ({
      label: `${name} × ${bandLabel(band)}`,
      multiple: payOf(maths.pays, symbol, band) / COINS_PER_STAKE,
      probability: (ways.get(band) ?? 0) / totalWays(maths.reels),
    }));
  });
}

function* countFigures(maths: Maths): Steps<Figures> {
  const game = yield* countBaseGame(maths);
  const bonus = yield* bonusTotals(maths);
  const best = yield* playOf(maths, game.landed, game.best, bonus);
  const worst = yield* playOf(maths, game.landed, game.worst, bonus);
  yield;
  const bonusCoins = meanBonusCoins(maths);
  const bonusProbability = mean(gridWins(maths, game.landed, true), () => 1);
  const meanBonusWin = bonusCoins / COINS_PER_STAKE;
  const uncapped = meanGridWin(maths, game.best, Infinity) + bonusProbability * meanBonusWin;

  let largestGridCoins = 0;
  for (const counts of game.landed.keys())
    largestGridCoins = Math.max(largestGridCoins, gridWin(maths.pays, counts));
  const room = Math.max(0, maths.capCoins - largestGridCoins);

  return {
    best,
    worst,
    pays: payOdds(maths, game.best),
    nudgeProbability: game.nudgeWays / totalWays(maths.reels),
    bonusProbability,
    meanBonusWin,
    capCost: Math.max(0, uncapped - best.rtp),
    largestGridCoins,
    wins: { plain: gridWins(maths, game.best, false), triggering: gridWins(maths, game.best, true), bonus },
    capShareOfBonus:
      bonusCoins === 0 ? 0 : Math.max(0, 1 - mean(bonus, (coins) => Math.min(coins, room)) / bonusCoins),
  };
}

const known = new WeakMap<Maths, Figures>();

/** The exact figures of any reel set, whether or not it could be published. They are worked out once. */
export function* figureSteps(maths: Maths): Steps<Figures> {
  const figures = known.get(maths) ?? (yield* countFigures(maths));
  known.set(maths, figures);
  return figures;
}

export function figuresOf(maths: Maths): Figures {
  return atOnce(figureSteps(maths));
}
