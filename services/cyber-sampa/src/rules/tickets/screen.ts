import { oneOf, type Words } from 'banca/sdk';
import { type Bonus, playBonus } from '../bonus.ts';
import { type Maths, oncePer, triggersBonus } from '../maths.ts';
import { nudgeableReels } from '../nudge.ts';
import { gridWin } from '../pay-anywhere.ts';
import { countsAt, spin, type Stops } from '../reels.ts';
import type { Spin } from '../round.ts';
import { type Entry, type Library, storedBonus, storedGrid, sureWin } from './library.ts';
import { SearchWords } from './search-words.ts';

/*
 * Builder 1. It plays the game of chance until the ticket's prize comes up, so a screen is as likely as in a game that
 * happened to pay that prize, and nothing steers a near miss. The search is bounded; past it the library has a screen.
 */

const GRID_TRIES = 4096;
const BONUS_TRIES = 512;
/** The weight of a grid that the library reached but never saw come up. */
const UNSEEN = 0.05;

const bonusesByCoins = oncePer(({ bonuses }: Library) => new Map(bonuses.map((entry) => [entry[0], entry])));

function findGrid(maths: Maths, [coins, , stored]: Entry, triggers: boolean, words: Words): Stops {
  const search = new SearchWords(words.next());
  for (let tries = 0; tries < GRID_TRIES; tries++) {
    const stops = spin(maths.reels, search);
    const counts = countsAt(maths.reels, stops);
    if (triggersBonus(maths, counts) === triggers && sureWin(maths, stops, counts) === coins) return stops;
  }
  return storedGrid(maths, oneOf(words, stored));
}

function findBonus(maths: Maths, [coins, , stored]: Entry, words: Words): Bonus {
  const search = new SearchWords(words.next());
  for (let tries = 0; tries < BONUS_TRIES; tries++) {
    const bonus = playBonus(maths, search);
    if (bonus.coins === coins) return bonus;
  }
  return storedBonus(maths, oneOf(words, stored));
}

/** The ways to share a prize between the grid and its bonus. */
function splitsOf({ capCoins }: Maths, library: Library, coins: number): [grid: Entry, bonus: Entry][] {
  return library.triggering.flatMap((grid) => {
    const rest = coins - grid[0];
    const bonuses =
      coins < capCoins ? [bonusesByCoins(library).get(rest)] : library.bonuses.filter(([won]) => won >= rest);
    return bonuses.flatMap((bonus): [Entry, Entry][] => (bonus ? [[grid, bonus]] : []));
  });
}

/** Each split is as likely as the library found its two parts to be. */
function chooseSplit(splits: readonly [Entry, Entry][], words: Words): [Entry, Entry] | undefined {
  const weightOf = ([grid, bonus]: [Entry, Entry]): number => (grid[1] || UNSEEN) * bonus[1];
  let rest = (words.next() / 2 ** 32) * splits.reduce((sum, split) => sum + weightOf(split), 0);
  return splits.find((split) => (rest -= weightOf(split)) < 0) ?? splits.at(-1);
}

export function showTicket(
  maths: Maths,
  library: Library,
  coins: number,
  hasBonus: boolean,
  stakeCents: number,
  words: Words,
): Spin {
  const [grid, bonus] = hasBonus
    ? (chooseSplit(splitsOf(maths, library, coins), words) ?? [])
    : [library.plain.find(([won]) => won === coins)];
  if (!grid) throw new Error('the library has no screen for this ticket');
  const stops = findGrid(maths, grid, hasBonus, words);
  const counts = countsAt(maths.reels, stops);
  return {
    stakeCents,
    held: 0,
    basisRoundId: null,
    landed: stops,
    nudgeable: nudgeableReels(maths, stops, counts),
    nudged: null,
    stops,
    gridCoins: gridWin(maths.pays, counts),
    bonus: bonus ? findBonus(maths, bonus, words) : null,
  };
}
