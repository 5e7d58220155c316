import type { Action } from 'banca/sdk';
import type { BesouroDraw, BesouroResult, CardWin, Ticket } from './schemas.ts';
import { type BesouroMaths, zBallMultiple } from './maths.ts';
import { bestShape, markingsOf, type Shape } from './patterns.ts';
import type { Screen } from './screen.ts';
import { type Selection, selectionsOf, zBallCost } from './z-ball.ts';

/** A ticket in play. What it pays is read from its screen, never from its prize row. */
export interface Play {
  readonly stakeCents: number;
  readonly draw: BesouroDraw;
  readonly screen: Screen;
  readonly wins: CardWin[];
  readonly zBallPrizeCents: number;
  readonly selections: readonly Selection[];
  readonly bought: Selection | null;
  readonly ended: boolean;
}

function winOf(card: number, shape: Shape, stakeCents: number): CardWin {
  return { card, pattern: shape.pattern, cells: [...shape.cells], prizeCents: shape.multiple * stakeCents };
}

export function playScreen(maths: BesouroMaths, stakeCents: number, draw: BesouroDraw, screen: Screen): Play {
  const markings = markingsOf(screen.cards, screen.balls.concat(screen.beetles.map(({ number }) => number)));
  const wins: CardWin[] = [];
  markings.forEach((marking, card) => {
    const shape = bestShape(maths.shapes, marking);
    if (shape) wins.push(winOf(card, shape, stakeCents));
  });
  const selections =
    draw.zBallPattern === null ? [] : selectionsOf(maths.shapes, screen, markings, draw.zBallPattern);
  const zBallPrizeCents = zBallMultiple(maths, draw.zBallPattern) * stakeCents;
  return {
    stakeCents,
    draw,
    screen,
    wins,
    zBallPrizeCents,
    selections,
    bought: null,
    ended: selections.length === 0,
  };
}

export function answerOffer(play: Play, action: Action): Play {
  const bought =
    action.type === 'zball' ? play.selections.find(({ number }) => number === action.number) : undefined;
  return { ...play, bought: bought ?? null, ended: true };
}

function allWins({ wins, bought, stakeCents }: Play): CardWin[] {
  return bought ? [...wins, winOf(bought.card, bought.shape, stakeCents)] : wins;
}

export function winCentsOf(play: Play): number {
  return allWins(play).reduce((sum, win) => sum + win.prizeCents, 0);
}

/** Ties go to the first card. */
function bestCard(play: Play): number | null {
  const paid = play.screen.cards.map(() => 0);
  for (const { card, prizeCents } of allWins(play)) paid[card] = (paid[card] ?? 0) + prizeCents;
  const best = Math.max(...paid);
  return best > 0 ? paid.indexOf(best) : null;
}

function ticketOf(play: Play, numbers: number[]): Ticket {
  return {
    ticket_id: play.draw.ticketId,
    base_prize: (play.draw.cardsMultiple * play.stakeCents + play.zBallPrizeCents) / 100,
    winning_cartela: bestCard(play),
    beetles: play.screen.beetles,
    z_ball: {
      allowed: numbers.length > 0,
      cost: zBallCost(play.zBallPrizeCents) / 100,
      valid_numbers: numbers,
    },
  };
}

export function resultOf(play: Play): BesouroResult {
  const { draw, screen, bought, zBallPrizeCents: prizeCents } = play;
  const numbers = play.selections.map(({ number }) => number);
  const costCents = zBallCost(prizeCents);
  return {
    seriesId: draw.seriesId,
    cards: screen.cards,
    balls: screen.balls,
    beetles: screen.beetles,
    wins: play.wins,
    zBallOffer:
      draw.zBallPattern === null ? null : { pattern: draw.zBallPattern, prizeCents, costCents, numbers },
    zBall: bought && {
      number: bought.number,
      ...winOf(bought.card, bought.shape, play.stakeCents),
      costCents,
    },
    ticket: play.ended ? ticketOf(play, numbers) : null,
  };
}
