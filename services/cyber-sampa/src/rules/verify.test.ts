import {
  commitment,
  digestsOf,
  mathVersionOf,
  ONLY_VARIANT,
  RECORD_FORMAT,
  replay,
  verifyRecord as verifyAgainst,
} from 'banca/sdk';
import { describe, expect, test } from 'vitest';
import { holdPrice } from './hold.ts';
import { readMaths } from './maths.ts';
import { maskOf } from './reels.ts';
import { SHIPPED_REEL_SET } from './shipped.ts';
import { cyberSampa, nudges } from './title.ts';

const verifyRecord = (record) => verifyAgainst(record, [cyberSampa]);

const maths = readMaths(SHIPPED_REEL_SET);
const serverSeed = commitment('a server seed');
const AT = '2026-04-03T12:00:00.000Z';
const PLAIN = { stakeCents: 200 };

function played(nonce, { bet = PLAIN, basis = null, choose = (offers) => offers[0], by = 'player' } = {}) {
  const fairness = { serverSeedHash: commitment(serverSeed), clientSeed: 'sorte', nonce };
  const play = (actions) =>
    replay(cyberSampa, maths, { bet, basis, draw: null }, digestsOf(serverSeed, fairness, []), actions);
  const offer = choose(nudges.offers(maths, play([])));
  const state = play(offer ? [offer.action] : []);
  const round = {
    roundId: `00000000-0000-5000-8000-${String(nonce).padStart(12, '0')}`,
    game: cyberSampa.id,
    mathVersion: mathVersionOf(ONLY_VARIANT, SHIPPED_REEL_SET),
    status: 'settled',
    currency: 'BRL',
    stakeCents: bet.stakeCents,
    wageredCents: bet.costCents ?? bet.stakeCents,
    winCents: cyberSampa.payout(maths, state),
    balanceCents: 0,
    offers: [],
    offerExpiresAt: null,
    actions: offer ? [{ ...offer, by, at: AT }] : [],
    result: cyberSampa.view(maths, state),
    fairness,
    createdAt: AT,
    settledAt: AT,
  };
  return { round, serverSeed, bet, basis, draw: null };
}

const recordOf = (round, basisRound = null) =>
  JSON.parse(
    JSON.stringify({ format: RECORD_FORMAT, ...round, maths: SHIPPED_REEL_SET, basisRound, evidence: null }),
  );

function nonceOf(wanted) {
  for (let nonce = 0; ; nonce++) if (wanted(played(nonce).round.result)) return nonce;
}

/** A held spin, played faithfully from whatever stops and price the house claims. */
function heldRecord(earlier, { stops = earlier.round.result.stops, surcharge = 0 } = {}) {
  const { roundId, fairness, result } = earlier.round;
  const holds = [result.nudged_reel, (result.nudged_reel + 2) % 6];
  const costCents = holdPrice(maths, stops, maskOf(holds), PLAIN.stakeCents) + surcharge;
  const bet = { ...PLAIN, holds, basisRoundId: roundId, costCents };
  return recordOf(played(fairness.nonce + 1, { bet, basis: { roundId, memory: { stops } } }), earlier);
}

const failures = (record) =>
  verifyRecord(record)
    .checks.filter(({ status }) => status !== 'passed')
    .map(({ name }) => name);

function altered(record, path, value) {
  const copy = structuredClone(record);
  const keys = path.split('.');
  const parent = keys.slice(0, -1).reduce((object, key) => object[key], copy);
  const before = parent[keys.at(-1)];
  const other = { number: before + 1, boolean: !before, string: before === '7' ? 'BAR' : '7', object: 1 };
  parent[keys.at(-1)] = value ?? other[typeof before];
  return copy;
}

const leaves = (value, path) =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, `${path}.${key}`))
    : [path];

describe('a round with a nudge and a bonus', () => {
  const record = recordOf(
    played(nonceOf((result) => result.nudged_reel !== null && result.bonus_session?.total_bonus_win > 0)),
  );

  test('verifies, step by step', () => {
    const { outcome, checks } = verifyRecord(record);
    expect(outcome).toBe('verified');
    expect(checks.map(({ name }) => name).slice(-15)).toEqual([
      'stops',
      'nudge',
      'pays',
      ...Array(10).fill('bonus-spin'),
      'bonus',
      'coins',
    ]);
  });

  test('fails with any one value of its result altered', () => {
    const paths = leaves(record.round.result, 'round.result');
    expect(paths.length).toBeGreaterThan(400);
    expect(paths.filter((path) => verifyRecord(altered(record, path)).outcome !== 'failed')).toEqual([]);
  });

  test.each([
    ['round.result.landed_stops.3', 'stops'],
    ['round.result.stops.3', 'nudge'],
    ['round.result.spin_result.total_win', 'pays'],
    ['round.result.bonus_session.spins.6.accumulated_multiplier', 'bonus-spin'],
    ['round.winCents', 'coins'],
    ['round.wageredCents', 'wagered'],
    ['round.stakeCents', 'stake'],
    ['round.fairness.nonce', 'record'],
    ['round.actions.0.costCents', 'action'],
    ['maths.paytable.7.13', 'maths'],
  ])('with %s altered fails at %s', (path, step) => {
    expect(failures(altered(record, path))).toContain(step);
  });

  test('fails under another seed, or with its nudge left out', () => {
    expect(failures(altered(record, 'serverSeed', commitment('another')))).toContain('commitment');
    expect(failures(altered(record, 'round.actions', []))).toEqual(['record']);
  });
});

test('expiry must take the best nudge, though a player may take the worst', () => {
  const nonce = nonceOf(
    ({ spin_result: { nudge_offers: offers } }) =>
      offers[0]?.total_win_after < offers[1]?.total_win_after && offers.length === 2,
  );
  expect(failures(recordOf(played(nonce)))).toEqual([]);
  expect(failures(recordOf(played(nonce, { by: 'expiry', choose: (offers) => offers[1] })))).toEqual([]);
  expect(failures(recordOf(played(nonce, { by: 'expiry' })))).toEqual(['action']);
});

describe('a held spin', () => {
  const earlier = played(nonceOf((result) => result.nudged_reel !== null));
  const record = heldRecord(earlier);

  test('verifies, with its reels, their round and its price', () => {
    const { outcome, checks } = verifyRecord(record);
    expect(outcome).toBe('verified');
    expect(checks.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['basis', 'held-reels', 'hold-price']),
    );
  });

  test('fails if the house held the grid from before the nudge', () => {
    expect(failures(heldRecord(earlier, { stops: earlier.round.result.landed_stops }))).toEqual([
      'basis',
      'held-reels',
    ]);
  });

  test('fails if the house also rewrote the earlier round to match', () => {
    const stops = earlier.round.result.landed_stops;
    expect(failures(altered(heldRecord(earlier, { stops }), 'basisRound.round.result.stops', stops))).toEqual(
      ['basis'],
    );
  });

  test('fails if the house charged a centavo more', () => {
    expect(verifyRecord(heldRecord(earlier, { surcharge: 1 })).checks.at(-1)).toMatchObject({
      status: 'failed',
      detail: expect.stringContaining('costCents'),
    });
    expect(failures(altered(record, 'round.wageredCents'))).toEqual(['wagered', 'hold-price']);
  });

  test('fails without the earlier round, or with another', () => {
    expect(failures({ ...record, basisRound: null })).toContain('basis');
    expect(failures({ ...record, basisRound: played(9999) })).toContain('basis');
    expect(failures({ ...record, basis: null })).toEqual(['record']);
  });

  test.each([[[]], [[40, 40, 40, 40, 40, 40]], [[-1, 0.5, 'x']], [null]])(
    'fails on the remembered stops %j',
    (stops) => {
      expect(verifyRecord({ ...record, basis: { ...record.basis, memory: { stops } } }).outcome).toBe(
        'failed',
      );
    },
  );
});
