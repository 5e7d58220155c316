import { PAYING_SYMBOLS, type ReelSetFile } from './schemas.ts';
import { COUNT_LIMIT, type Counts, PAYING_COUNT } from './counts.ts';

export const BANDS = [8, 9, 10, 11, 12, 13] as const;
export type Band = (typeof BANDS)[number];
export const FIRST_BAND = 8;
export const TOP_BAND = 13;

/** Coins, at `symbol × COUNT_LIMIT + count`. */
export type Pays = Int32Array;

export function bandOf(count: number): Band | undefined {
  return count < FIRST_BAND ? undefined : BANDS[Math.min(count, TOP_BAND) - FIRST_BAND];
}

export function bandLabel(band: Band): string {
  return band === TOP_BAND ? `${band}+` : String(band);
}

export function readPays(paytable: ReelSetFile['paytable']): Pays {
  const pays = new Int32Array(PAYING_COUNT * COUNT_LIMIT);
  PAYING_SYMBOLS.forEach((name, symbol) => {
    for (let count = FIRST_BAND; count < COUNT_LIMIT; count++) {
      pays[symbol * COUNT_LIMIT + count] = paytable[name][bandOf(count) ?? TOP_BAND];
    }
  });
  return pays;
}

export function payOf(pays: Pays, symbol: number, count: number): number {
  return pays[symbol * COUNT_LIMIT + count] ?? 0;
}

/** What a grid pays, in coins: every symbol shown eight times or more, wherever it is. */
export function gridWin(pays: Pays, counts: Counts): number {
  // The sum of `payOf` over the four symbols, spelt out: as a loop it costs a simulation a tenth of its speed.
  return (
    (pays[counts & 31] ?? 0) +
    (pays[32 + ((counts >> 5) & 31)] ?? 0) +
    (pays[64 + ((counts >> 10) & 31)] ?? 0) +
    (pays[96 + ((counts >> 15) & 31)] ?? 0)
  );
}
