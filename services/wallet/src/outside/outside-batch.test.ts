import { later } from '@banca/runtime/context';
import { uuidV5 } from '@banca/runtime/ids';
import { describe, expect, test } from 'vitest';
import { Book, spendableCents } from '../book.ts';
import { refund } from '../refunds.ts';
import { reservePurchase, reserveStake, settle } from '../rounds.ts';
import { Breaker } from './breaker.ts';
import { OutsideBatch } from './outside-batch.ts';
import { SECOND_ROLLBACK_MS } from './transactions.ts';

const roundId = '7f1c5a52-3b9e-4d0a-9a55-ba2ca0000001';
const ROUND = { playerId: 'ana', game: 'dice', roundId, inReplyTo: 'request', currency: 'BRL' };
const LEASE_MS = 7000;
const OK = { status: 'confirmed', balanceCents: 900 };
const LOST = { status: 'unknown', detail: 'no reply' };
const refused = (reason, wantsRollback) => ({ status: 'refused', reason, detail: reason, wantsRollback });

const STAKE = { topic: 'stake.requested', payload: { ...ROUND, amountCents: 100, streams: [] } };
const PURCHASE = {
  topic: 'purchase.requested',
  payload: { ...ROUND, debitId: uuidV5(roundId, 'ball'), amountCents: 300 },
};
const result = (winCents) => ({
  topic: 'round.resolved',
  payload: { ...ROUND, winCents, purchases: [], round: { roundId, stakeCents: 100, wageredCents: 100 } },
});
const DECIDERS = {
  'stake.requested': reserveStake,
  'purchase.requested': reservePurchase,
  'round.resolved': settle,
};

/** One round at a wallet, batch by batch. Each step gives the answers, and then the calls that start. */
function story() {
  const wallet = { operator: 'casino', leaseMs: LEASE_MS, whyNoDebit: () => undefined, isDown: () => false };
  const book = new Book('2026-07-01T15:00:00.000Z', { accounts: [], reservations: [] });
  const kept = {
    book,
    switchedOff: new Set(),
    settled: new Map(),
    refused: new Map(),
    purchased: new Map(),
    clocks: new Map(),
    settingsOf: () => ({ timeZone: 'UTC', rules: {} }),
    newSettlements: [],
    newRefusals: [],
  };
  let transactions = [];
  let waiting = [];
  function step(arrived, first = () => {}) {
    const outside = new OutsideBatch(book, () => wallet, { transactions, tokens: [] });
    first(outside);
    outside.expire();
    const decided = [...waiting, ...arrived].map((message) => [
      message,
      DECIDERS[message.topic]({ ...kept, outside }, message.payload),
    ]);
    for (const [{ topic, payload }] of decided) if (topic === 'round.resolved') outside.settled(payload);
    outside.startCalls();
    const answers = decided.flatMap((each) => outside.answer(...each) ?? []);
    transactions = outside.ofRound(roundId);
    const jobs = [...outside.jobs.values()];
    const all = new Set([...jobs.flatMap((job) => job.waiting ?? []), ...outside.waiting.values()]);
    waiting = [...all].map(({ message }) => message);
    return [
      ...answers.map(
        ({ topic, payload }) =>
          payload.refusal?.code ?? (payload.round?.paidAt === null ? 'on its way' : topic),
      ),
      ...jobs.map(({ row }) => `${row.kind} ${row.amountCents}`),
    ];
  }
  return {
    wallet,
    kept,
    rows: () => transactions,
    owedCents: () => spendableCents(book.player('ana')),
    hears: (...messages) => step(messages),
    call: (index, ending) =>
      step([], (outside) =>
        outside.record({
          ...ROUND,
          transactionId: transactions[index].id,
          attempt: transactions[index].attempts,
          ending,
          calls: [],
        }),
      ),
    after(millis) {
      book.now = later(book.now, millis);
      return step([]);
    },
    voids: () =>
      step([], (outside) => {
        refund(book, 'ana', roundId, []);
        outside.refund(roundId);
      }),
  };
}

function staked() {
  const round = story();
  round.hears(STAKE);
  round.call(0, OK);
  return round;
}

test('a stake is debited once, and every request for it is answered when the wallet has confirmed', () => {
  const round = story();
  expect(round.hears(STAKE)).toEqual(['debit 100']);
  expect(round.hears({ ...STAKE, payload: { ...STAKE.payload, inReplyTo: 'retry' } })).toEqual([]);
  expect(round.call(0, OK)).toEqual(['stake.reserved', 'stake.reserved']);
  expect([round.hears(STAKE), round.owedCents()]).toEqual([['stake.reserved'], 0]);
});

test('a confirmed debit, which is loaded without its calls, is not written when its result comes again', () => {
  const [debit] = staked().rows();
  const outside = new OutsideBatch(undefined, undefined, { transactions: [debit], tokens: [] });
  outside.record({ ...ROUND, transactionId: debit.id, attempt: 1, ending: OK, calls: [{ at: 'then' }] });
  expect(outside.changes().filter(({ isEmpty }) => !isEmpty)).toEqual([]);
});

test('a debit whose caller died is refused and rolled back, a second time later, and again if it lands after all', () => {
  const round = story();
  round.hears(STAKE);
  expect(round.after(LEASE_MS - 1)).toEqual([]);
  expect(round.after(1)).toEqual(['WALLET_UNAVAILABLE', 'rollback 100']);
  expect(round.call(1, refused('not_found'))).toEqual([]);
  expect(round.after(SECOND_ROLLBACK_MS)).toEqual(['rollback 100']);
  round.call(1, OK);
  expect(round.after(3_600_000)).toEqual([]);
  expect(round.call(0, OK)).toEqual(['rollback 100']);
  expect([round.hears(STAKE), round.owedCents()]).toEqual([['WALLET_UNAVAILABLE'], 0]);
});

test('a debit that was refused or never sent is rolled back only if the dialect asks', () => {
  const endings = [
    refused('limit_reached'),
    { status: 'unsent', detail: '' },
    refused('player_disabled', true),
  ];
  const steps = endings.map((ending) => {
    const round = story();
    round.hears(STAKE);
    return round.call(0, ending);
  });
  expect(steps).toEqual([['WALLET_LIMIT'], ['WALLET_UNAVAILABLE'], ['PLAYER_DISABLED', 'rollback 0']]);
});

test('a debit that a switch overtook is given back', () => {
  const round = story();
  round.hears(STAKE);
  round.kept.switchedOff.add('*');
  expect([round.call(0, OK), round.owedCents()]).toEqual([['PLAY_DISABLED', 'rollback 100'], 100]);
  round.call(1, OK);
  expect(round.owedCents()).toBe(0);
});

test('a loss waits for no call, and a win for two seconds at most', () => {
  expect(staked().hears(result(0))).toEqual(['round.settled', 'close 0']);
  const round = staked();
  expect([round.hears(result(500)), round.after(1999), round.after(1)]).toEqual([
    ['credit 500'],
    [],
    ['on its way'],
  ]);
  expect(round.hears(result(500))).toEqual(['on its way']);
  round.call(1, OK);
  expect([round.hears(result(500)), round.owedCents()]).toEqual([['round.settled'], 0]);
});

test('a win backs off to a minute, and never gives up while the fault may pass', () => {
  const round = staked();
  round.hears(result(500));
  for (let attempt = 1; attempt < 100; attempt++) {
    round.call(1, [LOST, refused('bad_signature'), refused('token_expired')][attempt % 3]);
    const leastMs = Math.min(250 * 2 ** attempt, 60_000);
    expect([round.after(leastMs - 1), round.after(leastMs / 4 + 1)].flat()).toEqual(['credit 500']);
  }
  expect([round.rows().length, round.owedCents()]).toEqual([2, 500]);
  round.call(1, refused('conflict'));
  expect([round.after(86_400_000), round.rows()[1].status, round.owedCents()]).toEqual([[], 'refused', 500]);
});

test('a void rolls back the purchase, and then the stake', () => {
  const round = staked();
  round.hears(PURCHASE);
  round.call(1, OK);
  expect([round.voids(), round.owedCents()]).toEqual([['rollback 300'], 400]);
  expect(round.call(2, OK)).toEqual(['rollback 100']);
  round.call(3, OK);
  expect(round.owedCents()).toBe(0);
});

describe('after a restore', () => {
  test('the same win has the same id, and another amount has another', () => {
    const ids = [500, 500, 501].map((winCents) => {
      const round = staked();
      round.hears(result(winCents));
      return round.rows()[1].id;
    });
    expect([ids[0] === ids[1], ids[0] === ids[2]]).toEqual([true, false]);
  });

  test('the recovery makes no call, and its wins and rollbacks wait for staff', () => {
    const [unstaked, pending, open] = [story(), story(), staked()];
    pending.hears(STAKE);
    for (const { wallet } of [unstaked, pending, open]) wallet.isRecovering = true;
    expect([unstaked.hears(STAKE), pending.after(LEASE_MS), open.hears(result(500))]).toEqual([
      ['WALLET_UNAVAILABLE'],
      ['WALLET_UNAVAILABLE'],
      ['on its way'],
    ]);
    for (const round of [pending, open]) {
      round.wallet.isRecovering = false;
      expect([round.after(60_000), round.rows()[1].status]).toEqual([[], 'refused']);
    }
  });
});

test('the breaker opens on five failures with no answer between, and then tries one bet in 30 s', () => {
  const breaker = new Breaker();
  const slow = Array.from({ length: 20 }, () => breaker.watch());
  breaker.watch().answered();
  for (const call of slow) call.failed(0);
  for (let count = 0; count < 4; count++) breaker.watch().failed(0);
  expect(breaker.isOpen()).toBe(false);
  breaker.watch().failed(1000);
  expect([30_999, 31_000, 31_001].map((now) => breaker.admitsBet(now))).toEqual([false, true, false]);
  breaker.watch().answered();
  expect(breaker.admitsBet(31_002)).toBe(true);
});
