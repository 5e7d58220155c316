import type { Words } from 'banca/sdk';
import { type Counts, countOf, PAYING_COUNT } from './counts.ts';
import type { Maths } from './maths.ts';
import { type Band, bandOf, gridWin } from './pay-anywhere.ts';
import { countsAt, spin, type Stops } from './reels.ts';

export const BONUS_SPINS = 10;
export const BONUS_MULTIPLIERS: Readonly<Record<Band, number>> = { 8: 2, 9: 2, 10: 3, 11: 4, 12: 5, 13: 10 };

export interface FreeSpin {
  readonly stops: Stops;
  readonly added: number;
  readonly multiplier: number;
  /** Before the multiplier. */
  readonly coins: number;
}

export interface Bonus {
  readonly spins: readonly FreeSpin[];
  readonly coins: number;
}

/** What a bonus spin adds to the multiplier, by its largest winning count. */
export function addedMultiplier(counts: Counts): number {
  let largest = 0;
  for (let symbol = 0; symbol < PAYING_COUNT; symbol++) largest = Math.max(largest, countOf(counts, symbol));
  const band = bandOf(largest);
  return band === undefined ? 0 : BONUS_MULTIPLIERS[band];
}

/** Each spin adds to the multiplier first, and then its whole win is multiplied. */
export function playBonus(maths: Maths, words: Words): Bonus {
  const spins: FreeSpin[] = [];
  let multiplier = 0;
  let total = 0;
  while (spins.length < BONUS_SPINS) {
    const stops = spin(maths.bonusReels, words);
    const counts = countsAt(maths.bonusReels, stops);
    const added = addedMultiplier(counts);
    const coins = gridWin(maths.pays, counts);
    multiplier += added;
    total += coins * multiplier;
    spins.push({ stops, added, multiplier, coins });
  }
  return { spins, coins: total };
}
