import { type CaseInfo, type CaseItem, ROLL_COUNT } from './schemas.ts';
import { MathsError } from 'banca/sdk';
import type { Case } from './case.ts';

/** Both wheels together have this many equally likely outcomes. */
export const OUTCOME_COUNT = ROLL_COUNT * ROLL_COUNT;

export interface ItemOdds {
  item: CaseItem;
  /** Outcomes in which the first wheel pays the item. */
  direct: number;
  /** Outcomes in which the second does. */
  flipped: number;
}

function rollsOf(item: CaseItem): number {
  return item.hashRangeEnd - item.hashRangeStart + 1;
}

export function flipRolls(box: Case): number {
  return box.items.reduce((sum, item) => sum + (item.isRare ? rollsOf(item) : 0), 0);
}

export function itemOdds(box: Case): ItemOdds[] {
  const triggers = flipRolls(box);
  return box.items.map((item) => {
    const range = box.secondWheel.find((candidate) => candidate.item === item);
    return {
      item,
      direct: item.isRare ? 0 : rollsOf(item) * ROLL_COUNT,
      flipped: range ? triggers * (range.end - range.start + 1) : 0,
    };
  });
}

/** The exact RTP, as the money paid and the money staked over every outcome. */
export function exactReturn(box: Case): { paid: bigint; staked: bigint } {
  const paid = itemOdds(box).reduce(
    (sum, odds) => sum + BigInt(odds.direct + odds.flipped) * BigInt(odds.item.valueCents),
    0n,
  );
  return { paid, staked: BigInt(OUTCOME_COUNT) * BigInt(box.priceCents) };
}

export function rtpOf(box: Case): number {
  const { paid, staked } = exactReturn(box);
  return Number(paid) / Number(staked);
}

export function checkRtp(box: Case): void {
  const { paid, staked } = exactReturn(box);
  if (paid * 100n < staked * 85n || paid >= staked) {
    throw new MathsError(
      `the case returns ${(rtpOf(box) * 100).toFixed(4)}%; it must be at least 85% and below 100%`,
      { fault: 'RTP_OUT_OF_BOUNDS', rtp: rtpOf(box) },
    );
  }
}

export function describeCase(box: Case, mathVersion: string): CaseInfo {
  return {
    id: box.id,
    name: box.name,
    priceCents: box.priceCents,
    mathVersion,
    rtp: rtpOf(box),
    flipProbability: flipRolls(box) / ROLL_COUNT,
    items: itemOdds(box).map(({ item, direct, flipped }) => {
      const range = box.secondWheel.find((candidate) => candidate.item === item);
      return {
        ...item,
        probability: (direct + flipped) / OUTCOME_COUNT,
        flipRangeStart: range?.start ?? null,
        flipRangeEnd: range?.end ?? null,
      };
    }),
  };
}
