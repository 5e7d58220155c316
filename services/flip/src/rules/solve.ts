import { checkSolved, paidBy, solveCounts } from 'banca/sdk';
import { readCase } from './case.ts';
import { rtpOf } from './odds.ts';
import { type CaseFile, type CaseItem, ROLL_COUNT } from './schemas.ts';
import { secondWheel } from './second-wheel.ts';

type Ranged = 'hashRangeStart' | 'hashRangeEnd';

export interface DraftCase extends Omit<CaseFile, 'items'> {
  items: (Omit<CaseItem, Ranged> & Partial<Pick<CaseItem, Ranged>>)[];
}

function meanFlipCents(items: readonly CaseItem[]): number {
  if (!items.some(({ isRare }) => isRare)) return 0;
  const paid = secondWheel(items).reduce(
    (sum, { item, start, end }) => sum + item.valueCents * (end - start + 1),
    0,
  );
  return paid / ROLL_COUNT;
}

/**
 * Odds that give a case its RTP. A case that has odds keeps their shape and order, and its rare items keep their
 * rolls, so FLIP comes as often as before. One with none starts from equal odds.
 */
export function solveCase(draft: DraftCase, rtp: number): CaseFile {
  const hasOdds = draft.items.every(
    (item) => item.hashRangeStart !== undefined && item.hashRangeEnd !== undefined,
  );
  const items = draft.items.map((item, index) => ({
    ...item,
    hashRangeStart: (hasOdds ? item.hashRangeStart : undefined) ?? index,
    hashRangeEnd: (hasOdds ? item.hashRangeEnd : undefined) ?? index,
  }));
  if (hasOdds) readCase({ ...draft, items });
  const flipCents = meanFlipCents(items);
  const prizes = items.map((item) => ({
    item,
    multiple: (item.isRare ? flipCents : item.valueCents) / draft.priceCents,
    weight: item.hashRangeEnd - item.hashRangeStart + 1,
  }));
  const kept = prizes.filter(({ item }) => hasOdds && item.isRare);
  const free = prizes.filter((prize) => !kept.includes(prize));
  const keptRolls = kept.map(({ weight }) => weight);
  const rolls = solveCounts(
    free,
    keptRolls.reduce((left, each) => left - each, ROLL_COUNT),
    rtp * ROLL_COUNT - paidBy(kept, keptRolls),
  );

  let next = 0;
  for (const prize of prizes.toSorted((a, b) => a.item.hashRangeStart - b.item.hashRangeStart)) {
    prize.item.hashRangeStart = next;
    next += rolls[free.indexOf(prize)] ?? prize.weight;
    prize.item.hashRangeEnd = next - 1;
  }
  const file = { ...draft, items };
  checkSolved(rtpOf(readCase(file)), rtp);
  return file;
}
