import { below, meanOver, type PlannedTable, type Tickets, type Words } from 'banca/sdk';
import { itemOdds, OUTCOME_COUNT } from './odds.ts';
import type { CaseInfo, FlipInfo } from './schemas.ts';
import type { Range } from './second-wheel.ts';
import type { FlipTypes } from './title.ts';

/** An item, with or without the second wheel. */
interface Prize {
  itemId: string;
  isFlip: boolean;
}

const RULES = [
  "A bet opens one case for its price. Its ticket is an item, with or without the second wheel, and the item's value is paid as money.",
  'The rolls shown are chosen evenly among those that give the ticket. They decide nothing.',
  "The second wheel shows 15 equal slots, but its odds are not equal. Each item's share of the series is listed.",
  'A round that is interrupted still ends and is paid.',
];

/** One roll of the ranges, each as likely as any other. */
function rollAmong(ranges: readonly Range[], words: Words): number {
  let rest = below(
    words,
    ranges.reduce((rolls, { start, end }) => rolls + end - start + 1, 0),
  );
  for (const { start, end } of ranges) {
    if (start + rest <= end) return start + rest;
    rest -= end - start + 1;
  }
  throw new Error('no roll gives this ticket');
}

function withOdds(box: CaseInfo, table: PlannedTable<Prize>): CaseInfo {
  return {
    ...box,
    rtp: meanOver(table, ({ multiple }) => multiple),
    flipProbability: meanOver(table, ({ isFlip }) => isFlip),
    items: box.items.map((item) => ({
      ...item,
      probability: meanOver(table, ({ itemId }) => itemId === item.id),
    })),
  };
}

export const flipTickets: Tickets<FlipTypes, Prize> = {
  builder: 1,
  stakesOf: (box) => [box.priceCents],

  chances: (box) =>
    itemOdds(box).flatMap(({ item, direct, flipped }) =>
      [false, true].map((isFlip) => ({
        prize: { itemId: item.id, isFlip },
        probability: (isFlip ? flipped : direct) / OUTCOME_COUNT,
        multiple: item.valueCents / box.priceCents,
      })),
    ),

  show(box, _library, { itemId, isFlip }, _bet, words) {
    const own = (isFlip ? box.secondWheel : box.firstWheel).find(({ item }) => item.id === itemId);
    if (!own || own.end < own.start || (own.item.isRare && !isFlip))
      throw new Error('no roll gives this ticket');
    const { item } = own;
    if (!isFlip) return { roll: rollAmong([own], words), flipRoll: null, item };
    const triggers = box.firstWheel.filter((range) => range.item.isRare);
    return { roll: rollAmong(triggers, words), flipRoll: rollAmong([own], words), item };
  },

  describe(ordinary, tables) {
    const cases = (ordinary as FlipInfo).cases.map((box) => {
      const table = tables.find(({ name }) => name === box.id);
      return table ? withOdds(box, table) : box;
    });
    return { ...ordinary, rules: RULES, cases };
  },
};
