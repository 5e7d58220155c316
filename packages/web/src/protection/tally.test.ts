import { expect, test } from 'vitest';
import { newTally, withRound } from './tally.ts';

const OFFER = { roundId: 'a', status: 'awaiting_action', wageredCents: 100, winCents: 0, paidAt: null };
const WON = { ...OFFER, status: 'settled', wageredCents: 900, winCents: 1000, paidAt: 'then' };
const OWED = { ...WON, paidAt: null };
const VOIDED = { ...OFFER, status: 'refused' };

// biome-ignore format: a table
test.each([
  ['a win stays out until it is shown', [[WON, false]], [900, 0, {}]],
  ['a purchase adds to its stake', [[OFFER, false], [OFFER, true], [WON, false], [WON, true]], [900, 1000, {}]],
  ['a round shown again after a reload counts once', [[WON, false], [WON, false], [WON, true], [WON, true]], [900, 1000, {}]],
  ['a round that ended out of sight counts', [[OFFER, false], [WON, true]], [900, 1000, {}]],
  ['a round from before the session does not', [[WON, true]], [0, 0, {}]],
  ['nor does a voided one', [[OFFER, false], [VOIDED, true]], [0, 0, {}]],
  ['a delayed win is on its way', [[OWED, false], [OWED, true]], [900, 1000, { a: 1000 }]],
  ['until it is paid', [[OWED, false], [OWED, true], [WON, true]], [900, 1000, {}]],
])('%s', (_name, news, expected) => {
  const tally = news.reduce((sum, [round, isShown]) => withRound(sum, round, isShown), newTally('s', 0));
  expect([tally.wageredCents, tally.wonCents, tally.unpaid]).toEqual(expected);
});
