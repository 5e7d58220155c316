import { expect, test } from 'vitest';
import { reconcile } from './reconciliation.ts';

const rows = [
  { cardsMultiple: 0, zBallPattern: null, tickets: 7, cardsCents: 0, zBallPrizeCents: 0, zBallCostCents: 0 },
  {
    cardsMultiple: 1,
    zBallPattern: 'linha',
    tickets: 3,
    cardsCents: 500,
    zBallPrizeCents: 5000,
    zBallCostCents: 4000,
  },
];
const noZBall = { zBallCostCents: 0, zBallPrizeCents: 0 };
const lost = { row: 0, fate: 'ended', tickets: 7, stakesCents: 3500, winCents: 0, ...noZBall };
const bought = {
  row: 1,
  fate: 'bought',
  tickets: 2,
  stakesCents: 1000,
  winCents: 11_000,
  zBallCostCents: 8000,
  zBallPrizeCents: 10_000,
};
const declined = { row: 1, fate: 'ended', tickets: 1, stakesCents: 500, winCents: 500, ...noZBall };

test('a series that paid its table is balanced', () => {
  expect(reconcile(rows, 500, [lost, bought, declined])).toEqual({
    ticketsSold: 10,
    stakesCents: 5000,
    cardsPaidCents: 1500,
    zBallsBought: 2,
    zBallsDeclined: 1,
    zBallsOpen: 0,
    zBallCostsCents: 8000,
    zBallPaidCents: 10_000,
    zBallDeclinedCents: 5000,
    status: 'balanced',
  });
});

test('an offer still open is neither bought nor declined, and its cards are not paid yet', () => {
  const open = { ...declined, fate: 'open', winCents: 0 };
  expect(reconcile(rows, 500, [lost, bought, open])).toMatchObject({
    cardsPaidCents: 1000,
    zBallsDeclined: 0,
    zBallsOpen: 1,
    status: 'offers_open',
  });
});

test.each([
  ['a ticket is missing', [lost, bought]],
  ['a ticket was sold twice', [lost, bought, declined, declined]],
  ['a row is not in the table', [lost, bought, declined, { ...lost, row: 2 }]],
  ['a stake is short', [{ ...lost, stakesCents: 3499 }, bought, declined]],
  ['two wrong wins cancel out', [{ ...lost, winCents: 1 }, bought, { ...declined, winCents: 499 }]],
  ['a Z-Ball was too cheap', [lost, { ...bought, zBallCostCents: 7999 }, declined]],
  ["a Z-Ball's recorded prize is wrong", [lost, { ...bought, zBallPrizeCents: 9999 }, declined]],
  ['a ticket with no Z-Ball is still open', [{ ...lost, fate: 'open' }, bought, declined]],
])('it is a mismatch if %s', (_fault, tallies) => {
  expect(reconcile(rows, 500, tallies).status).toBe('mismatch');
});
