import { besouroResult } from './schemas.ts';
import { expect, test } from 'vitest';
import { findOffer, mathVersionOf, offersOf, replay, sha256Hex } from 'banca/sdk';
import { ticketIdOf } from 'banca/sdk';
import { SHIPPED_MATHS } from './shipped.ts';
import { besouroTurbo } from './title.ts';

const maths = besouroTurbo.readMaths(SHIPPED_MATHS);
const ticketId = ticketIdOf('a round', '2026-04-03T23:59:59.000Z', 19);

function play(cardsMultiple, zBallPattern, actions = []) {
  const draw = { seriesId: '500-1', ticketId, tableVersion: 'any', row: 7, cardsMultiple, zBallPattern };
  const state = replay(
    besouroTurbo,
    maths,
    { bet: { stakeCents: 500 }, basis: null, draw },
    [sha256Hex('own'), sha256Hex('golden')],
    actions,
  );
  return {
    state,
    offers: offersOf(besouroTurbo, maths, state),
    result: besouroResult.strict().parse(besouroTurbo.view(maths, state)),
    winCents: besouroTurbo.payout(maths, state),
  };
}

test('the published maths never changes', () => {
  expect(mathVersionOf('main', SHIPPED_MATHS)).toBe('main@352b68aacadf9cdbb525f89cb8d075b3');
});

test('only the published stakes are priced', () => {
  expect(besouroTurbo.price(maths, { stakeCents: 500 }, null)).toBe(500);
  expect(besouroTurbo.price(maths, { stakeCents: 505 }, null)).toEqual({
    code: 'INVALID_STAKE',
    detail: expect.stringContaining('25, 50, 100'),
  });
});

test('a losing ticket ends at once, with no winning card', () => {
  const { offers, result, winCents } = play(0, null);
  expect([offers, result.wins, result.zBallOffer, winCents]).toEqual([[], [], null, 0]);
  expect(result.ticket).toEqual({
    ticket_id: expect.stringMatching(/^TKT-19-20260403-/),
    base_prize: 0,
    winning_cartela: null,
    beetles: result.beetles,
    z_ball: { allowed: false, cost: 0, valid_numbers: [] },
  });
});

test('a Z-Ball for a Bingo costs R$ 400, and pays R$ 500 on top of the Linha Dupla', () => {
  const open = play(20, 'bingo');
  const [{ card }] = open.result.wins;
  const [number] = open.result.zBallOffer.numbers;
  expect(open.offers).toEqual([
    { action: { type: 'zball', number }, costCents: 40_000 },
    { action: { type: 'decline' }, costCents: 0 },
  ]);
  expect(open.result.ticket).toBeNull();

  const bought = play(20, 'bingo', [{ type: 'zball', number }]);
  expect([bought.offers, bought.winCents]).toEqual([[], 60_000]);
  expect(bought.result.zBall).toEqual({
    number,
    card,
    pattern: 'bingo',
    cells: [...Array(15).keys()],
    prizeCents: 50_000,
    costCents: 40_000,
  });
  expect(bought.result.ticket).toEqual({
    ticket_id: ticketId,
    base_prize: 600,
    winning_cartela: card,
    beetles: open.result.beetles,
    z_ball: { allowed: true, cost: 400, valid_numbers: [number] },
  });
});

test('expiry declines, and the ticket still shows what was authorised', () => {
  const action = besouroTurbo.choices.onExpiry(maths, play(0, 'linha').state);
  const { offers, result, winCents } = play(0, 'linha', [action]);
  expect([action, offers, result.zBall, winCents]).toEqual([{ type: 'decline' }, [], null, 0]);
  expect([result.ticket.base_prize, result.ticket.winning_cartela, result.ticket.z_ball.cost]).toEqual([
    50,
    null,
    40,
  ]);
});

test('an action that is not on offer is refused with its cause', () => {
  const { state, offers, result } = play(20, 'bingo');
  const [good] = result.zBallOffer.numbers;
  const marked = [...result.balls, ...result.beetles.map(({ number }) => number)];
  const refusalOf = (action) =>
    findOffer(offers, action)
      ? 'offered'
      : Object.values(besouroTurbo.choices.whyNot(maths, state, action)).join(' ');
  for (let number = 1; number <= 90; number++) {
    const cause = marked.includes(number)
      ? /^INVALID_SELECTION .*already marked/
      : /^INVALID_SELECTION .*greyed out/;
    expect(refusalOf({ type: 'zball', number })).toMatch(number === good ? 'offered' : cause);
  }
  for (const number of [0, 91, -1, 1.5, String(good), true, undefined]) {
    expect(refusalOf({ type: 'zball', number })).toMatch(/^INVALID_SELECTION .*from 1 to 90/);
  }
  for (const action of [
    { type: 'nudge', reel: 1 },
    { type: 'decline', number: good },
    { type: 'zball', number: good, free: true },
  ]) {
    expect(refusalOf(action)).toMatch(/^ACTION_NOT_OFFERED/);
  }
});
