import type { CaseItem, FlipItem, FlipResult } from '../rules/schemas.ts';

export const SPIN_MS = 10_000;
export const SPIN_EASING = [0.1, 0.8, 0.2, 1] as const;

/** Enough cards on each side of the pointer to fill the widest wheel. */
const MARGIN = 5;
const FIRST_LANDING = 50;
const SPLICE = 20;
const SLOT_COUNT = 15;
const SECOND_LAPS = 3;

/** The knife card stands for all of a case's rare items. */
export type Card = FlipItem | 'knife';

export interface Wheel {
  cards: Card[];
  /** The cards under the pointer before and after the spin. */
  start: number;
  stop: number;
}

function cyclic<T>(list: readonly T[], index: number): T[] {
  const at = ((index % list.length) + list.length) % list.length;
  return list.slice(at, at + 1);
}

function run<T>(list: readonly T[], from: number, length: number): T[] {
  return Array.from({ length }, (_, offset) => cyclic(list, from + offset)).flat();
}

/** One lap, in an order that depends on the case alone: a result's neighbours are never staged as near misses. */
function lapOf(items: readonly CaseItem[]): Card[] {
  const plain = items.filter((item) => !item.isRare);
  const lap: Card[] = [0, 1, 2].flatMap((turn) => plain.filter((_, index) => index % 3 === turn));
  return plain.length < items.length ? ['knife', ...lap] : lap;
}

export function firstWheelTravel(): number {
  return FIRST_LANDING - MARGIN;
}

export function secondWheelTravel(flipSlot: number): number {
  return SECOND_LAPS * SLOT_COUNT + flipSlot;
}

/** `items` are today's, so a past round's winner, which is always drawn as recorded, may not be among them. */
export function firstWheel(items: readonly CaseItem[], result: FlipResult | null): Wheel {
  const lap = lapOf(items);
  if (!result) return { cards: run(lap, -MARGIN, 2 * MARGIN + 1), start: MARGIN, stop: MARGIN };
  const winner: Card = result.isFlip ? 'knife' : result.item;
  const place = lap.findIndex((card) =>
    card === 'knife' || winner === 'knife' ? card === winner : card.id === winner.id,
  );
  const ending = place < 0 ? [winner, ...lap] : lap.with(place, winner);
  const endingFrom = Math.max(place, 0) - (FIRST_LANDING - SPLICE);
  return {
    // The join passes the pointer at full speed, so any case, however large, needs the same few cards.
    cards: [
      ...run(lap.length > 0 ? lap : ending, -MARGIN, SPLICE),
      ...run(ending, endingFrom, FIRST_LANDING - SPLICE + MARGIN + 1),
    ],
    start: MARGIN,
    stop: FIRST_LANDING,
  };
}

export function secondWheel({ flipItems, flipSlot }: FlipResult): Wheel {
  const stop = MARGIN + secondWheelTravel(flipSlot ?? 0);
  return { cards: run(flipItems, -MARGIN, stop + MARGIN + 1), start: MARGIN, stop };
}

/** When each card's edge passes the pointer, in ms, less those too close together to hear apart. */
export function crossingTimes(cardCount: number): number[] {
  const [x1, y1, x2, y2] = SPIN_EASING;
  const bezier = (a: number, b: number, t: number): number =>
    3 * (1 - t) * t * ((1 - t) * a + t * b) + t ** 3;
  const times: number[] = [];
  let passed = 0;
  for (let step = 1; step <= 1000; step++) {
    const reached = Math.round(bezier(y1, y2, step / 1000) * cardCount);
    const ms = bezier(x1, x2, step / 1000) * SPIN_MS;
    if (reached > passed && ms - (times.at(-1) ?? 0) > 45) times.push(ms);
    passed = reached;
  }
  return times;
}
