import { type CaseItem, ROLL_COUNT } from './schemas.ts';
import { MathsError } from 'banca/sdk';

export const SLOT_COUNT = 15;

/** The rolls, inclusive, that win an item. */
export interface Range {
  item: CaseItem;
  start: number;
  end: number;
}

function eligibleItems(items: readonly CaseItem[]): CaseItem[] {
  const top = items.filter((item) => item.rarity === 'COVERT' || item.rarity === 'EXTRAORDINARY');
  const eligible = top.length > 0 ? top : items.filter((item) => item.rarity === 'CLASSIFIED');
  return eligible.sort((a, b) => b.valueCents - a.valueCents);
}

/** An item's weight is the total value less its own, so the dearest is the least likely. */
export function secondWheel(items: readonly CaseItem[]): Range[] {
  const eligible = eligibleItems(items);
  if (eligible.length === 0) {
    throw new MathsError(
      'the case has rare items, but no EXTRAORDINARY, COVERT or CLASSIFIED item for the second wheel',
      { fault: 'NO_SECOND_WHEEL' },
    );
  }
  if (eligible.length === 1) return eligible.map((item) => ({ item, start: 0, end: ROLL_COUNT - 1 }));

  const total = eligible.reduce((sum, item) => sum + BigInt(item.valueCents), 0n);
  if (total === 0n)
    throw new MathsError("the second wheel's items are all worth nothing", { fault: 'WORTHLESS_WHEEL' });
  const weightSum = total * BigInt(eligible.length - 1);
  const firstRollFrom = (weight: bigint): number =>
    Number((BigInt(ROLL_COUNT) * weight + weightSum - 1n) / weightSum);

  let before = 0n;
  return eligible.map((item) => {
    const start = firstRollFrom(before);
    before += total - BigInt(item.valueCents);
    return { item, start, end: firstRollFrom(before) - 1 };
  });
}

export function itemAt(wheel: readonly Range[], roll: number): CaseItem {
  for (const range of wheel) if (roll <= range.end) return range.item;
  throw new Error(`no item covers roll ${roll}`);
}

/** The 15 slots on show. A winner from beyond them takes the last, so the wheel can always stop on it. */
export function slotsFor(wheel: readonly Range[], winner: CaseItem): CaseItem[] {
  const slots = Array.from({ length: SLOT_COUNT }, (_, slot) => wheel[slot % wheel.length]?.item ?? winner);
  return slots.includes(winner) ? slots : slots.with(SLOT_COUNT - 1, winner);
}
