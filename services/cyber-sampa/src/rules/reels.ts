import { REEL_COUNT, ROW_COUNT, SYMBOLS, type SymbolName } from './schemas.ts';
import { below, type Words } from 'banca/sdk';
import { type Counts, one } from './counts.ts';

export interface Reel {
  readonly strip: readonly SymbolName[];
  /** By stop: the symbol in the top row, the one just under the window, and the window's counts. */
  readonly top: readonly number[];
  readonly next: readonly number[];
  readonly windows: readonly Counts[];
}

/** Each reel's strip position in the top row. */
export type Stops = readonly number[];

/** A set of reels, as one bit for each, from the left. */
export type ReelMask = number;
export const ALL_REELS: ReelMask = (1 << REEL_COUNT) - 1;

export function hasReel(mask: ReelMask, reel: number): boolean {
  return ((mask >> reel) & 1) === 1;
}

export function maskOf(reels: readonly number[]): ReelMask {
  return reels.reduce((mask, reel) => mask | (1 << reel), 0);
}

export function reelsIn(mask: ReelMask): number[] {
  const reels: number[] = [];
  for (let reel = 0; reel < REEL_COUNT; reel++) if (hasReel(mask, reel)) reels.push(reel);
  return reels;
}

export function readReel(strip: readonly SymbolName[]): Reel {
  const top = strip.map((name) => SYMBOLS.indexOf(name));
  const symbolAt = (position: number): number => top[position % top.length] ?? 0;
  const windows = top.map((_, stop) => {
    let counts = 0;
    for (let row = 0; row < ROW_COUNT; row++) counts += one(symbolAt(stop + row));
    return counts;
  });
  return { strip, top, next: top.map((_, stop) => symbolAt(stop + ROW_COUNT)), windows };
}

/** Reels that are not held draw their stops, left to right. */
export function spin(reels: readonly Reel[], words: Words, held: ReelMask = 0, heldStops: Stops = []): Stops {
  const stops = [0, 0, 0, 0, 0, 0];
  for (let reel = 0; reel < REEL_COUNT; reel++) {
    stops[reel] = hasReel(held, reel) ? (heldStops[reel] ?? 0) : below(words, reels[reel]?.top.length ?? 1);
  }
  return stops;
}

export function countsAt(reels: readonly Reel[], stops: Stops, among: ReelMask = ALL_REELS): Counts {
  let counts = 0;
  for (let reel = 0; reel < REEL_COUNT; reel++) {
    if (hasReel(among, reel)) counts += reels[reel]?.windows[stops[reel] ?? 0] ?? 0;
  }
  return counts;
}

export function gridAt(reels: readonly Reel[], stops: Stops): SymbolName[][] {
  return reels.map(({ strip }, reel) => {
    const stop = stops[reel] ?? 0;
    const shown = strip.slice(stop, stop + ROW_COUNT);
    return shown.concat(strip.slice(0, ROW_COUNT - shown.length));
  });
}
