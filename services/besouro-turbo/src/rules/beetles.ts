import { BALL_COUNT, type Beetle, CARD_COUNT, CELL_COUNT, NUMBER_COUNT } from './schemas.ts';
import type { Dice } from './dice.ts';

const TRIGGERS = [8, 16, 24];
const CARD_NUMBERS = CARD_COUNT * CELL_COUNT;

/** The most cells that balls and beetles can mark together. */
export const MAX_MARKS = BALL_COUNT + TRIGGERS.length;

/** Each set of triggers at which beetles may land. */
const SWARMS = Array.from({ length: 2 ** TRIGGERS.length }, (_, bits) =>
  TRIGGERS.filter((_ball, bit) => (bits >> bit) & 1),
);

function choose(n: number, k: number): number {
  if (k < 0 || k > n) return 0;
  let ways = 1;
  for (let step = 1; step <= k; step++) ways = (ways * (n - k + step)) / step;
  return ways;
}

/**
 * For each number of marks and each swarm: the relative odds of one given set of marked cells in a game of
 * pure chance, where 30 of 90 balls are drawn and each trigger brings a beetle half the time.
 */
const ODDS = Array.from({ length: MAX_MARKS + 1 }, (_, marks) =>
  Float64Array.from(SWARMS, ({ length: beetles }) => {
    const hits = marks - beetles;
    return (
      (choose(NUMBER_COUNT - CARD_NUMBERS, BALL_COUNT - hits) * choose(marks, beetles)) /
      choose(CARD_NUMBERS - hits, beetles)
    );
  }),
);

export function oddsOfMarks(marks: number): number {
  return ODDS[marks]?.reduce((sum, odds) => sum + odds, 0) ?? 0;
}

/** Takes the beetles' numbers out of `marked`, which leaves those that the balls must bring: at most 30. */
export function takeBeetles(marked: number[], dice: Dice): Beetle[] {
  const odds = ODDS[marked.length];
  if (!odds) throw new Error(`${marked.length} cells cannot all be marked`);
  const triggers = SWARMS[dice.weighted(odds)] ?? [];
  return dice
    .take(marked, triggers.length)
    .map((number, index) => ({ number, trigger_after_ball: triggers[index] ?? 0 }));
}
