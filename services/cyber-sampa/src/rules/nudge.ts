import { REEL_COUNT } from './schemas.ts';
import { BLANK, type Counts, countOf, one, PAYING_COUNT, payingSymbolsAt } from './counts.ts';
import type { Maths } from './maths.ts';
import { FIRST_BAND, gridWin, type Pays } from './pay-anywhere.ts';
import { countsAt, hasReel, type ReelMask, type Stops } from './reels.ts';

export const NUDGE_FROM = FIRST_BAND - 1;

/** The counts after a nudge, if it is one to offer: it takes a symbol from 7 to 8 and raises the total. */
export function offeredCounts(pays: Pays, counts: Counts, enters: number, leaves: number): Counts | null {
  if (enters >= PAYING_COUNT || countOf(counts, enters) !== NUDGE_FROM) return null;
  const after = counts + one(enters) - one(leaves);
  return gridWin(pays, after) > gridWin(pays, counts) ? after : null;
}

export function nudgeableReels(maths: Maths, stops: Stops, counts: Counts): ReelMask {
  const oneShort = payingSymbolsAt(counts, NUDGE_FROM);
  if (oneShort === 0) return 0;

  let mask = 0;
  for (let index = 0; index < REEL_COUNT; index++) {
    const reel = maths.reels[index];
    const stop = stops[index] ?? 0;
    const enters = reel?.next[stop] ?? BLANK;
    if (
      (oneShort & one(enters)) !== 0 &&
      offeredCounts(maths.pays, counts, enters, reel?.top[stop] ?? BLANK) !== null
    )
      mask |= 1 << index;
  }
  return mask;
}

/** The top symbol leaves, and the next on the strip enters below. */
export function nudge(maths: Maths, stops: Stops, reel: number): Stops {
  const moved = stops.slice();
  moved[reel] = ((stops[reel] ?? 0) + 1) % (maths.reels[reel]?.top.length ?? 1);
  return moved;
}

export function winAfterNudge(maths: Maths, stops: Stops, reel: number): number {
  return gridWin(maths.pays, countsAt(maths.reels, nudge(maths, stops, reel)));
}

/** The offered reel that pays most, or least. Ties go to the lowest reel. */
export function chooseNudge(maths: Maths, stops: Stops, offered: ReelMask, play: 'best' | 'worst'): number {
  if ((offered & (offered - 1)) === 0) return 31 - Math.clz32(offered);
  const sign = play === 'best' ? 1 : -1;
  let chosen = -1;
  let chosenScore = 0;
  for (let reel = 0; reel < REEL_COUNT; reel++) {
    if (!hasReel(offered, reel)) continue;
    const score = sign * winAfterNudge(maths, stops, reel);
    if (chosen < 0 || score > chosenScore) {
      chosen = reel;
      chosenScore = score;
    }
  }
  return chosen;
}
