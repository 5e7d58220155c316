/* A second reading of the rules, from the case's file alone. It imports nothing, so it shares no fault with them. */

interface Item {
  id: string;
  rarity: string;
  valueCents: number;
  isRare: boolean;
  hashRangeStart: number;
  hashRangeEnd: number;
}

interface Case {
  priceCents: number;
  items: Item[];
}

interface Shown {
  item: { id: string; valueCents: number };
  roll: number;
  flipRoll: number | null;
  isFlip: boolean;
  flipItems: { id: string }[];
  flipSlot: number | null;
}

/** Dearest first, each weighted by the total value less its own. The roll is a share of all the weight. */
function secondWheelWinner(items: Item[], roll: number): Item | undefined {
  const top = items.filter(({ rarity }) => ['COVERT', 'EXTRAORDINARY'].includes(rarity));
  const wheel = (top.length > 0 ? top : items.filter(({ rarity }) => rarity === 'CLASSIFIED')).toSorted(
    (a, b) => b.valueCents - a.valueCents,
  );
  if (!(roll >= 0 && roll < 100_000)) return undefined;
  if (wheel.length === 1) return wheel[0];
  const total = wheel.reduce((sum, { valueCents }) => sum + BigInt(valueCents), 0n);
  const point = BigInt(roll) * total * BigInt(wheel.length - 1);
  let weight = 0n;
  return wheel.find(({ valueCents }) => point < (weight += total - BigInt(valueCents)) * 100_000n);
}

export function bet(file: unknown): { stakeCents: number } {
  return { stakeCents: (file as Case).priceCents };
}

export function judge(file: unknown, result: unknown): { winCents: number; choices: number } {
  const { items } = file as Case;
  const shown = result as Shown;
  const landed = items.find((item) => item.hashRangeStart <= shown.roll && shown.roll <= item.hashRangeEnd);
  if (!landed) throw new Error(`no item has roll ${shown.roll}`);
  if (landed.isRare !== shown.isFlip) throw new Error('the first roll and the second wheel disagree');
  const won = landed.isRare ? secondWheelWinner(items, shown.flipRoll ?? -1) : landed;
  if (won?.id !== shown.item.id || won.valueCents !== shown.item.valueCents)
    throw new Error('the rolls give another item');
  if (landed.isRare && shown.flipItems[shown.flipSlot ?? -1]?.id !== won.id)
    throw new Error('the second wheel stops on another item');
  return { winCents: won.valueCents, choices: 0 };
}
