import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { assetPath } from '../assets.ts';
import { roundIdOf } from '../ids.ts';
import { Batch } from './batch.ts';
import { placeBet, refuseLostBet, rolled, stakeRefused } from './betting.ts';
import { actionRequested, drive, purchaseAnswered } from './choosing.ts';
import { failed, setAsideOf } from './failing.ts';
import { offerDeadline } from './offer-time.ts';
import { present } from './present.ts';
import { checkTransition, TRANSITIONS } from './stages.ts';

const at = (seconds) => new Date(Date.parse('2030-01-01T12:00:00Z') + 1000 * seconds).toISOString();
const [BUY, PASS] = [{ type: 'buy' }, { type: 'pass' }];
const VERSION = { variant: 'main', version: 'main@1', file: {}, maths: {} };
const IN_PLAY = new Map([['main', VERSION]]);

/** Every round offers 50 centavos for 40, and a stake of 13 wins too much with it. */
const title = {
  id: 'toy',
  betSchema: z.strictObject({ stakeCents: z.int() }),
  streams: [],
  price: (_maths, bet) => bet.stakeCents,
  open: (_maths, { bet }) => ({ stakeCents: bet.stakeCents }),
  choices: {
    offers: (_maths, { taken }) =>
      taken
        ? []
        : [
            { action: BUY, costCents: 40 },
            { action: PASS, costCents: 0 },
          ],
    act: (_maths, state, { type }) => ({ ...state, taken: type }),
    onExpiry: () => PASS,
  },
  payout: (_maths, { stakeCents, taken }) => (taken === 'buy' ? (stakeCents === 13 ? 51 : 50) : 0),
  maxWinCents: () => 50,
  view: () => ({}),
};
const rules = { title, offerTtlMs: 8000, betTtlMs: 60_000, stallMs: 10_000, mathsVersion: () => VERSION };
const roundId = roundIdOf('ana', 'toy', 'key');
const round = { id: 'message', playerId: 'ana', game: 'toy', roundId, inReplyTo: 'message' };

/* Each step is one batch, at a time in seconds. */
const bet = (now, fields = {}, sent = now) => [
  now,
  (batch) =>
    placeBet(
      batch,
      { ...round, requestId: 'key', bet: { stakeCents: 100, ...fields } },
      { inPlay: IN_PLAY },
      at(sent),
    ),
];
const fairness = { serverSeedHash: 'a'.repeat(64), clientSeed: 'c', nonce: 0 };
const roll = (now) => [
  now,
  (batch) => rolled(batch, { ...round, fairness, digests: ['b'.repeat(64)], balanceCents: 0 }, null),
];
const act = (now, action, sent = now, downtime = []) => [
  now,
  (batch) => actionRequested(batch, { ...round, requestId: action.type, action }, at(sent)),
  downtime,
];
const reserved = (now) => [
  now,
  (batch, row) =>
    purchaseAnswered(batch, { ...round, debitId: row.attempt.id, amountCents: 40, balanceCents: 0 }),
];
const swept = (now, downtime = []) => [now, (batch, row) => drive(batch, row, batch.now), downtime];
const walletSays = (now, code) => [
  now,
  (batch) => stakeRefused(batch, { ...round, refusal: { code, detail: code } }),
];
const fails = (now) => [now, (batch, row) => failed(batch, row, `broke on ${'b'.repeat(64)}`)];

function given(...history) {
  let row;
  const run = ([now, decide, downtime = []]) => {
    const known = {
      rounds: row ? [row] : [],
      answered: [],
      memories: [],
      downtime: new Map([[roundId, downtime]]),
    };
    const batch = new Batch(rules, at(now), known);
    decide(batch, row);
    row = batch.rounds.get(roundId);
    const sent = batch.outbox.map(({ topic, payload }) => `${topic} ${payload.refusal?.code ?? ''}`.trim());
    return { row, sent, payload: batch.outbox.at(-1)?.payload };
  };
  for (const step of history) run(step);
  return { when: run };
}

describe('a bet', () => {
  test('asks for its stake with its maximum win, and a deadline that re-sending does not move', () => {
    const wanted = { amountCents: 100, maxWinCents: 50, expiresAt: at(60) };
    expect(given().when(bet(20, {}, 0)).payload).toMatchObject(wanted);
    expect(given(bet(20, {}, 0)).when(swept(30)).payload).toMatchObject(wanted);
    expect(given().when(bet(0, {}, 500)).payload).toMatchObject(wanted);
  });

  test('that waited too long is refused, and so is its retry', () => {
    expect(given().when(bet(61, {}, 0)).sent).toEqual(['round.refused BET_EXPIRED']);
    expect(given(bet(61, {}, 0)).when(bet(62)).sent).toEqual(['round.refused BET_EXPIRED']);
  });

  test('whose stake is held is played, however late', () => {
    expect(given(bet(0)).when(roll(600)).sent).toEqual(['round.offered']);
    expect(given(bet(0), roll(600)).when(bet(601, {}, 0)).sent).toEqual(['round.offered']);
  });

  test.for([
    ['main@1', 'stake.requested'],
    ['main@0', 'round.refused STALE_MATHS'],
    [7, 'round.refused INVALID_REQUEST'],
  ])('that names maths %s leads to %s', ([mathVersion, answer]) => {
    expect(given().when(bet(0, { mathVersion })).sent).toEqual([answer]);
  });

  test('is stored and compared without the maths that it names', () => {
    const { row, sent } = given(bet(0, { mathVersion: 'main@1' })).when(bet(1, { mathVersion: 'main@2' }));
    expect([row.bet, sent]).toEqual([{ stakeCents: 100 }, ['stake.requested']]);
  });

  test('that a restore lost cannot be placed again', () => {
    const lost = [
      0,
      (batch) => refuseLostBet(batch, { ...round, requestId: 'key', bet: { stakeCents: 100 } }),
    ];
    expect(given(lost).when(bet(1)).sent).toEqual(['round.refused ROUND_LOST']);
  });
});

describe('an offer of 8 seconds', () => {
  const offered = () => given(bet(0), roll(0));

  test('takes an action that was sent in time and read late', () => {
    expect(offered().when(act(12, BUY, 1)).sent).toEqual(['purchase.requested']);
  });

  test('refuses one that was sent late', () => {
    expect(offered().when(act(9, BUY)).sent).toEqual(['round.resolved', 'action.refused OFFER_EXPIRED']);
  });

  test('gets back the time of an outage, once', () => {
    const outage = [{ from: at(2), until: at(14) }];
    expect(offered().when(act(14, BUY, 10, outage)).sent).toEqual(['purchase.requested']);
    expect(offered().when(swept(14, outage)).row.offerExpiresAt).toBe(at(20));
    expect(given(bet(0), roll(0), swept(14, outage)).when(swept(20, outage)).sent).toEqual([
      'round.resolved',
    ]);
  });

  test('does not expire while its purchase awaits the wallet', () => {
    expect(given(bet(0), roll(0), act(1, BUY)).when(swept(99)).sent).toEqual(['purchase.requested']);
  });

  test.for([
    ['none', [], 8],
    ['one before it', [[-9, -1]], 8],
    ['one that it began in', [[-5, 3]], 11],
    [
      'two that overlap',
      [
        [1, 5],
        [3, 9],
      ],
      16,
    ],
    ['one after its end', [[8, 50]], 8],
    ['one that lasts', [[6, null]], 102],
    ['one of a week', [[1, 604_800]], 86_408],
  ])('with downtime: %s', ([, periods, deadline]) => {
    const downtime = periods.map(([from, until]) => ({ from: at(from), until: until && at(until) }));
    expect(offerDeadline(at(0), 8000, downtime, at(100))).toBe(at(deadline));
  });
});

describe('a round that cannot be played', () => {
  const failing = (count) => [bet(0), ...Array.from({ length: count }, () => fails(10))];

  test('is retried ever later, and then set aside with its digest masked', () => {
    expect([1, 2, 3].map((count) => given(...failing(count)).when(fails(10)).row.dueAt)).toEqual([
      at(20),
      at(40),
      at(80),
    ]);
    expect(setAsideOf(given(...failing(4)).when(fails(10)).row)).toEqual({
      since: at(10),
      failures: 5,
      cause: 'broke on …',
    });
    expect(given(...failing(5)).when(bet(11)).sent).toEqual([]);
  });

  test('is failing no more once it moves on', () => {
    expect(given(...failing(5)).when(roll(11)).row.failure).toBeNull();
  });

  test('includes one that wins more than its title declared', () => {
    expect(() => given(bet(0, { stakeCents: 13 }), roll(0), act(1, BUY)).when(reserved(1))).toThrow(
      'declared maximum',
    );
  });

  test('includes one that the wallet will not pay', () => {
    const { row, sent } = given(bet(0), roll(0), act(1, PASS)).when(walletSays(2, 'WIN_ABOVE_MAXIMUM'));
    expect([row.failure.isSetAside, sent]).toEqual([true, []]);
  });

  test('shows nothing wagered or won once it is void', () => {
    const { row, sent } = given(bet(0), roll(0), act(1, BUY), reserved(1)).when(
      walletSays(2, 'ROUND_VOIDED'),
    );
    expect(sent).toEqual(['round.refused ROUND_VOIDED']);
    expect(present('toy', row)).toMatchObject({
      status: 'refused',
      wageredCents: 0,
      winCents: 0,
      result: null,
      fairness,
    });
  });
});

test('no round changes stage outside the table', () => {
  expect(() => checkTransition('offered', 'stake refused', 'refused')).toThrow('cannot take a round');
});

test("the docs' diagram is the table", () => {
  const [, diagram] = /stateDiagram-v2\n(.*?)```/s.exec(
    readFileSync(assetPath('docs/architecture.md'), 'utf8'),
  );
  expect(diagram.trim().split(/\n\s*/)).toEqual(
    TRANSITIONS.map(({ from, on, to }) => `${from ?? '[*]'} --> ${to}: ${on}`),
  );
});
