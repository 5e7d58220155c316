/**
 * A second reading of the rules. It imports nothing and works on rows and columns of numbers, so it
 * shares neither code, bit masks nor the maths file with the builder that it checks.
 */
export interface Shown {
  cards: number[][];
  balls: number[];
  beetles: { number: number; trigger_after_ball: number }[];
}

export interface Ruling {
  /** What each card pays, in stakes. */
  cardPays: number[];
  total: number;
  /** For each unmarked number on a card: what a Z-Ball on it would add. */
  extras: Map<number, number>;
}

export const PATTERN_PAYS: Readonly<Record<string, number>> = {
  coluna: 1,
  'quatro-cantos': 3,
  linha: 10,
  'linha-dupla': 20,
  bingo: 100,
};

/** Every group of numbers on a card that pays, with its pay. */
function payingGroups(card: number[]): [numbers: number[], pay: number][] {
  const top = card.slice(0, 5);
  const middle = card.slice(5, 10);
  const bottom = card.slice(10, 15);
  const ends = (row: number[]): number[] => [...row.slice(0, 1), ...row.slice(-1)];
  return [
    [card, 100],
    [top.concat(middle), 20],
    [top.concat(bottom), 20],
    [middle.concat(bottom), 20],
    [top, 10],
    [middle, 10],
    [bottom, 10],
    [ends(top).concat(ends(bottom)), 3],
    ...top.map((_, column): [number[], number] => [card.filter((_number, cell) => cell % 5 === column), 1]),
  ];
}

/** What the screen pays once `ballsOut` balls, and the beetles due by then, have come. */
export function rule({ cards, balls, beetles }: Shown, ballsOut = 30): Ruling {
  const marked = new Set(balls.slice(0, ballsOut));
  for (const beetle of beetles) if (beetle.trigger_after_ball <= ballsOut) marked.add(beetle.number);
  const extras = new Map<number, number>();
  const cardPays = cards.map((card) => {
    for (const number of card) if (!marked.has(number)) extras.set(number, 0);
    let best = 0;
    for (const [numbers, pay] of payingGroups(card)) {
      const [missing, another] = numbers.filter((number) => !marked.has(number));
      if (missing === undefined) best = Math.max(best, pay);
      else if (another === undefined) extras.set(missing, Math.max(extras.get(missing) ?? 0, pay));
    }
    return best;
  });
  return { cardPays, total: cardPays.reduce((sum, pay) => sum + pay, 0), extras };
}

function allDifferentBalls(numbers: number[], count: number): boolean {
  const valid = numbers.every((number) => Number.isInteger(number) && number >= 1 && number <= 90);
  return valid && numbers.length === count && new Set(numbers).size === count;
}

/** The ways in which a screen is not a lawful game of bingo. */
export function fouls({ cards, balls, beetles }: Shown): string[] {
  const onCards = cards.flat();
  const flown = beetles.map(({ number }) => number);
  const triggers = beetles.map((beetle) => beetle.trigger_after_ball);
  const laws = {
    'four cards of 15': cards.length === 4 && cards.every((card) => card.length === 15),
    '60 different numbers': allDifferentBalls(onCards, 60),
    '30 different balls': allDifferentBalls(balls, 30),
    'beetles on different card numbers that are not drawn':
      new Set(flown).size === flown.length &&
      flown.every((number) => onCards.includes(number) && !balls.includes(number)),
    'beetles after balls 8, 16 and 24':
      triggers.join() === [8, 16, 24].filter((ball) => triggers.includes(ball)).join(),
  };
  return Object.entries(laws).flatMap(([law, kept]) => (kept ? [] : law));
}
