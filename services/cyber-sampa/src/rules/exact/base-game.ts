import type { Steps } from 'banca/sdk';
import { SYMBOLS } from '../schemas.ts';
import { BLANK, type Counts, countOf, PAYING_COUNT } from '../counts.ts';
import type { Maths } from '../maths.ts';
import { offeredCounts } from '../nudge.ts';
import { bandOf, gridWin } from '../pay-anywhere.ts';
import { addTo, Convolution } from './convolution.ts';

const STATES_PER_STEP = 500;

/** Counts to the number of ways. Scatters are always those of the grid as it landed. */
export type Tally = Map<Counts, number>;

export interface BaseGame {
  landed: Tally;
  best: Tally;
  worst: Tally;
  nudgeWays: number;
}

/** Nudges that end in the same pays. A move, the symbols that enter and leave, is one bit of `moves`. */
interface Option {
  moves: number;
  after: Counts;
  coins: number;
}

function moveBit(enters: number, leaves: number): number {
  return enters < PAYING_COUNT ? 1 << (enters * SYMBOLS.length + Math.min(leaves, BLANK)) : 0;
}

function sameBands(a: Counts, b: Counts): boolean {
  for (let symbol = 0; symbol < PAYING_COUNT; symbol++) {
    if (bandOf(countOf(a, symbol)) !== bandOf(countOf(b, symbol))) return false;
  }
  return true;
}

/** What a grid with these counts could be offered, the best first; between equals, the dearer symbol. */
function optionsOf(maths: Maths, counts: Counts): Option[] {
  const options: Option[] = [];
  for (let enters = 0; enters < PAYING_COUNT; enters++) {
    for (let leaves = BLANK; leaves >= 0; leaves--) {
      if (leaves !== BLANK && countOf(counts, leaves) === 0) continue;
      const after = offeredCounts(maths.pays, counts, enters, leaves);
      if (after === null) continue;
      const twin = options.find((option) => sameBands(option.after, after));
      if (twin) twin.moves |= moveBit(enters, leaves);
      else options.push({ moves: moveBit(enters, leaves), after, coins: gridWin(maths.pays, after) });
    }
  }
  return options.sort((a, b) => b.coins - a.coins);
}

/**
 * Every plain spin, as it lands and after the best and the worst nudge. A player ends on an option when no
 * reel has a move that they prefer, and some reel has one of its moves. So its ways are those that avoid the
 * preferred moves, less those that also avoid its own, and each set of moves to avoid is one convolution.
 */
export function* countBaseGame(maths: Maths): Steps<BaseGame> {
  const convolution = new Convolution();
  for (const { windows } of maths.reels) yield* convolution.addReel(windows);
  const game: BaseGame = { landed: new Map(), best: new Map(), worst: new Map(), nudgeWays: 0 };

  // Where ways that avoid a set of moves pass from the option that has just been ruled out to the next.
  type Transfer = { state: number; tally: Tally; from: Counts; to: Counts; leavesNone: boolean };
  const transfers = new Map<number, Transfer[]>();
  const allWays = convolution.ways();

  for (const [state, counts] of convolution.states.entries()) {
    if (state % STATES_PER_STEP === 0) yield;
    const ways = allWays[state] ?? 0;
    const options = optionsOf(maths, counts);
    addTo(game.landed, counts, ways);
    if (options.length > 0) game.nudgeWays += ways;

    for (const tally of [game.best, game.worst]) {
      const preferred = tally === game.best ? options : options.toReversed();
      addTo(tally, preferred[0]?.after ?? counts, ways);
      let avoided = 0;
      preferred.forEach((option, rank) => {
        avoided |= option.moves;
        const next = preferred[rank + 1];
        const waiting = transfers.get(avoided) ?? [];
        waiting.push({ state, tally, from: option.after, to: next?.after ?? counts, leavesNone: !next });
        transfers.set(avoided, waiting);
      });
    }
  }

  const moves = maths.reels.map(({ top, next }) =>
    top.map((leaves, stop) => moveBit(next[stop] ?? BLANK, leaves)),
  );
  for (const [avoided, waiting] of transfers) {
    yield;
    const avoiding = convolution.ways((reel, stop) => ((moves[reel]?.[stop] ?? 0) & avoided) === 0);
    for (const { state, tally, from, to, leavesNone } of waiting) {
      const ways = avoiding[state] ?? 0;
      addTo(tally, from, -ways);
      addTo(tally, to, ways);
      if (leavesNone && tally === game.best) game.nudgeWays -= ways;
    }
  }
  return game;
}
