import { BALL_COUNT, type Beetle, CELL_COUNT, NUMBER_COUNT, type Prize } from './schemas.ts';
import type { Words } from 'banca/sdk';
import { takeBeetles } from './beetles.ts';
import { Dice } from './dice.ts';
import type { Marker } from './marker.ts';

const ROWS = 3;
const COLUMNS = CELL_COUNT / ROWS;
const NUMBERS = Array.from({ length: NUMBER_COUNT }, (_, index) => index + 1);

export interface Screen {
  readonly cards: number[][];
  readonly balls: number[];
  readonly beetles: Beetle[];
}

/** As on a printed card, numbers rise down each column, and the columns from left to right. */
function layOut(numbers: readonly number[]): number[] {
  const rising = new Uint8Array(numbers).sort();
  return numbers.map((_, cell) => rising[(cell % COLUMNS) * ROWS + Math.floor(cell / COLUMNS)] ?? 0);
}

/**
 * Builder 1: cards, balls and beetles that show exactly `prize`. Every round played under it is verified by
 * running it again, so neither it nor the files it calls may ever give another screen for the same words.
 */
export function buildScreen(marker: Marker, prize: Prize, words: Words): Screen {
  const dice = new Dice(words);
  const offCards = NUMBERS.slice();
  const marked: number[] = [];
  const cards = marker.mark(prize, dice).map((marking) => {
    const card = layOut(dice.take(offCards, CELL_COUNT));
    card.forEach((number, cell) => {
      if ((marking >> cell) & 1) marked.push(number);
    });
    return card;
  });
  const beetles = takeBeetles(marked, dice);
  const misses = dice.take(offCards, BALL_COUNT - marked.length);
  return { cards, balls: dice.take(marked.concat(misses), BALL_COUNT), beetles };
}
