import { describe, expect, test } from 'vitest';
import { Book, spendableCents } from './book.ts';
import { changeLimits } from './limits.ts';
import { postPurchase, reservePurchase, reserveStake, settle } from './rounds.ts';
import { makeTransfer } from './transfers.ts';

const NOW = '2026-07-01T15:00:00.000Z';
const ROUND = { playerId: 'ana', game: 'dice', roundId: 'round', inReplyTo: 'request', currency: 'BRL' };
const PURCHASE = { debitId: 'debit', amountCents: 300 };

const stake =
  (amountCents, roundId = 'round') =>
  (batch) =>
    reserveStake(batch, { ...ROUND, roundId, amountCents, streams: [] });
const purchase = (batch) => reservePurchase(batch, { ...ROUND, ...PURCHASE });
const debit = (batch) => postPurchase(batch, ROUND, PURCHASE);
const result =
  (wageredCents, winCents, purchases = []) =>
  (batch) =>
    settle(batch, {
      ...ROUND,
      winCents,
      purchases,
      round: { roundId: 'round', stakeCents: 100, wageredCents },
    });
const transfer = (kind, amountCents) => (batch) =>
  makeTransfer(batch.book, { id: kind, playerId: 'ana', kind, amountCents });
const switchOff = (scope) => (batch) => batch.switchedOff.add(scope);
const pace = (minRoundMs) => (batch) =>
  Object.assign(batch, { settingsOf: () => ({ timeZone: 'UTC', rules: { minRoundMs } }) });
const limit =
  (change) =>
  ({ book }) =>
    book.update(book.player('ana'), { controls: changeLimits(null, change, NOW) });

/** Ana has 1,000 centavos. `when` gives the answer, with her posted and her spendable balance after it. */
function given(...steps) {
  const batch = {
    book: new Book(NOW, { accounts: [], reservations: [] }),
    switchedOff: new Set(),
    settled: new Map(),
    refused: new Map(),
    purchased: new Map(),
    clocks: new Map(),
    settingsOf: () => ({ timeZone: 'UTC', rules: {} }),
    newClocks: new Map(),
    newSettlements: [],
    newRefusals: [],
  };
  for (const step of [transfer('deposit', 1000), ...steps]) step(batch);
  return {
    when(step) {
      const answer = step(batch);
      const ana = batch.book.player('ana');
      const refusal = answer?.refusal ?? answer?.payload?.refusal;
      return [refusal?.code ?? answer?.topic, ana.account.postedCents, spendableCents(ana)];
    },
  };
}

describe('decisions', () => {
  // biome-ignore format: a table
  test.each([
    ['a stake is reserved, and nothing is posted', [], stake(100), ['stake.reserved', 1000, 900]],
    ['the whole balance can be staked', [], stake(1000), ['stake.reserved', 1000, 0]],
    ['a centavo more cannot', [], stake(1001), ['INSUFFICIENT_FUNDS', 1000, 1000]],
    ['reserved money cannot be staked again', [stake(600)], stake(600, 'other'), ['INSUFFICIENT_FUNDS', 1000, 400]],
    ['nor withdrawn', [stake(600)], transfer('withdrawal', 401), ['INSUFFICIENT_FUNDS', 1000, 400]],
    ['a repeated stake is reserved once', [stake(100)], stake(100), ['stake.reserved', 1000, 900]],
    ['a stake repeated after its settlement takes nothing', [stake(100), result(100, 0)], stake(100), ['stake.reserved', 900, 900]],
    ['a refusal outlasts a deposit', [stake(1001), transfer('deposit', 500)], stake(1001), ['INSUFFICIENT_FUNDS', 1500, 1500]],
    ['all play is switched off', [switchOff('*')], stake(100), ['PLAY_DISABLED', 1000, 1000]],
    ['the title is switched off', [switchOff('dice')], stake(100), ['GAME_DISABLED', 1000, 1000]],
    ['another title is switched off', [switchOff('mines')], stake(100), ['stake.reserved', 1000, 900]],
    ['reserved money counts towards a limit', [limit({ dayLossCents: 399 }), stake(100)], purchase, ['LOSS_LIMIT', 1000, 900]],
    ['a bet may not follow another within the minimum time', [pace(1), stake(100)], stake(100, 'other'), ['ROUND_TOO_SOON', 1000, 900]],
    ['but may be repeated', [pace(1), stake(100)], stake(100), ['stake.reserved', 1000, 900]],
    ['or follow a refused one', [pace(1), stake(1001)], stake(100, 'other'), ['stake.reserved', 1000, 900]],
    ['and a purchase need not wait', [pace(1), stake(100)], purchase, ['purchase.reserved', 1000, 600]],
    ['a purchase is reserved', [stake(100)], purchase, ['purchase.reserved', 1000, 600]],
    ['a purchase needs an open round', [], purchase, ['NO_OFFER', 1000, 1000]],
    ['a settlement posts the stake and the win', [stake(100)], result(100, 250), ['round.settled', 1150, 1150]],
    ['a repeated result is paid once', [stake(100), result(100, 250)], result(100, 250), ['round.settled', 1150, 1150]],
    ['no switch or exclusion stops a win', [stake(100), switchOff('*'), limit({ excludedUntil: '2030-01-01T00:00:00Z' })], result(100, 250), ['round.settled', 1150, 1150]],
    ['a purchase is posted once, its debit first', [stake(100), purchase, debit], result(400, 0, [PURCHASE]), ['round.settled', 600, 600]],
    ['a purchase is posted once, its result first', [stake(100), purchase, result(400, 0, [PURCHASE])], debit, [undefined, 600, 600]],
    ['a purchase that the title did not take is released', [stake(100), purchase], result(100, 0), ['round.settled', 900, 900]],
  ])('%s', (_name, before, step, then) => {
    expect(given(...before).when(step)).toEqual(then);
  });
});

describe('messages that the wallet cannot honour', () => {
  test.each([
    ['a result with no stake', [], result(100, 250), 'reserved no stake'],
    ['a result with other wagers', [stake(100)], result(50, 0), 'other wagers'],
    ['a second, different result', [stake(100), result(100, 0)], result(100, 250), 'settled otherwise'],
    ['a debit that was never reserved', [stake(100)], debit, 'reserved no purchase'],
  ])('%s', (_name, before, step, message) => {
    expect(() => given(...before).when(step)).toThrow(message);
  });
});
