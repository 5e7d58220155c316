import { PAYING_SYMBOLS, SYMBOLS } from './schemas.ts';

/**
 * How many of each symbol a window or a grid shows, five bits to a symbol, so that a grid's counts are
 * the sum of its reels'. Symbols are numbered as in SYMBOLS. The blank is not counted.
 */
export type Counts = number;

export const PAYING_COUNT = PAYING_SYMBOLS.length;
export const BLANK = SYMBOLS.indexOf('NUMERO');
export const SCATTER = SYMBOLS.indexOf('BONUS');
export const COUNT_LIMIT = 32;

const BITS = 5;

const ALL_BUT_BLANK = ~(1 << (BLANK * BITS));
/** One of each paying symbol. */
const EACH_PAYING = PAYING_SYMBOLS.reduce((counts, _, symbol) => counts + one(symbol), 0);

export function one(symbol: number): Counts {
  return (1 << (symbol * BITS)) & ALL_BUT_BLANK;
}

export function countOf(counts: Counts, symbol: number): number {
  return (counts >> (symbol * BITS)) & (COUNT_LIMIT - 1);
}

export function payingOnly(counts: Counts): Counts {
  return counts & ((1 << (PAYING_COUNT * BITS)) - 1);
}

/** One of each paying symbol that shows exactly `count` times. It has no branch for a simulation to mispredict. */
export function payingSymbolsAt(counts: Counts, count: number): Counts {
  const gap = counts ^ (count * EACH_PAYING);
  return ~(gap | (gap >> 1) | (gap >> 2) | (gap >> 3) | (gap >> 4)) & EACH_PAYING;
}
