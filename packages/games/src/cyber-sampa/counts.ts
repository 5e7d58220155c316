import { PAYING_SYMBOLS, SYMBOLS } from '@banca/contracts/titles/cyber-sampa';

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

export function one(symbol: number): Counts {
  return symbol === BLANK ? 0 : 1 << (symbol * BITS);
}

export function countOf(counts: Counts, symbol: number): number {
  return (counts >> (symbol * BITS)) & (COUNT_LIMIT - 1);
}

export function payingOnly(counts: Counts): Counts {
  return counts & ((1 << (PAYING_COUNT * BITS)) - 1);
}
