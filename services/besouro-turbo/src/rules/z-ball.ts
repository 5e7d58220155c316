import type { Action, Offer, Refusal } from 'banca/sdk';
import { NUMBER_COUNT } from './schemas.ts';
import { type Marking, type Shape, shapeCompletedBy } from './patterns.ts';
import type { Screen } from './screen.ts';
import { refuse } from './refusals.ts';

export const DECLINE: Action = { type: 'decline' };

/** A selectable number, and what it completes. */
export interface Selection {
  readonly number: number;
  readonly card: number;
  readonly shape: Shape;
}

/** 80% of the prize. Stakes are multiples of 5 centavos, so it needs no rounding. */
export function zBallCost(prize: number): number {
  return (prize * 4) / 5;
}

/** The numbers whose best completed pattern is the ticket's: those that raise the win to the authorised amount. */
export function selectionsOf(
  shapes: readonly Shape[],
  screen: Screen,
  markings: readonly Marking[],
  pattern: string,
): Selection[] {
  const selections: Selection[] = [];
  screen.cards.forEach((numbers, card) => {
    numbers.forEach((number, cell) => {
      const shape = shapeCompletedBy(shapes, markings[card] ?? 0, cell);
      if (shape?.pattern === pattern) selections.push({ number, card, shape });
    });
  });
  return selections.sort((a, b) => a.number - b.number);
}

export function zBallOffers(selections: readonly Selection[], costCents: number): Offer[] {
  return [
    ...selections.map(({ number }) => ({ action: { type: 'zball', number }, costCents })),
    { action: DECLINE, costCents: 0 },
  ];
}

export function whyNotOffered(screen: Screen, action: Action): Refusal {
  const { type, number, ...others } = action;
  if (type !== 'zball' || Object.keys(others).length > 0) {
    return refuse(
      'ACTION_NOT_OFFERED',
      'The actions are {"type": "zball", "number": N} and {"type": "decline"}',
    );
  }
  if (typeof number !== 'number' || !Number.isInteger(number) || number < 1 || number > NUMBER_COUNT) {
    return refuse('INVALID_SELECTION', `number: must be a whole number from 1 to ${NUMBER_COUNT}`);
  }
  if (screen.balls.includes(number) || screen.beetles.some((beetle) => beetle.number === number)) {
    return refuse('INVALID_SELECTION', `number: ${number} is already marked`);
  }
  return refuse(
    'INVALID_SELECTION',
    `number: ${number} is greyed out, since it does not win the prize on offer`,
  );
}
