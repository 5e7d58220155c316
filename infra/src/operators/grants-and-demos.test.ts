import { accountIdOf } from '@banca/contracts/account-id';
import { PURGE_DEMOS } from '@banca/contracts/routes/demos';
import { newPglite } from '@banca/local/pglite';
import { newDeploymentSecrets } from '@banca/local/secrets';
import { roundIdOf } from '@banca/runtime/ids';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { csvAt } from '../back-office/deployment.ts';
import { tableHashes } from '../crowd/books.ts';
import { startSystem } from '../stored-data/system.ts';
import { arrangeTicket, postingsOf } from '../system/besouro-tickets.ts';
import { Player } from '../system/client.ts';
import { until } from '../system/listener.ts';
import { auditPglite } from '../system/shipped-audit.ts';
import { TITLES, verifyRecord } from '../system/titles.ts';
import { addOperator, playerIn } from './tenants.ts';

const FLIP = { game: 'flip', caseId: 'boteco', stakeCents: 100 };
const SPIN = { game: 'cyber-sampa', stakeCents: 100 };
const TICKET = { game: 'besouro-turbo', stakeCents: 100 };
const HOUR_MS = 3_600_000;
const env = {
  ...newDeploymentSecrets(TITLES),
  BANCA_BESOURO_TURBO_TABLE: 'production',
  BANCA_SESSION_IDLE_SECONDS: '864000',
  BANCA_DEMOS_PER_MINUTE: '3',
  BANCA_DEMO_RATE_LIMIT_PER_SECOND: '60',
};
let database, system, operator;
let delivers = () => true;

beforeAll(async () => {
  database = await newPglite();
  const startAt = '2030-01-01T12:00:00Z';
  system = await startSystem({ database, env, startAt, delivers: (record) => delivers(record) });
  operator = system.operator;
}, 120_000);
afterEach(() => {
  delivers = () => true;
});
afterAll(() => system?.stop().then(() => database.close()));

const findings = async () => (await auditPglite(database, env.BANCA_SEED_KEY)).findings;
const give = (playerId, bet, more = {}, key = operator, requestId) =>
  key.send(
    'POST',
    `/v1/players/${playerId}/grants`,
    { ...bet, count: 2, expiresAt: '2031-01-01T00:00:00Z', ...more },
    requestId,
  );
const codeOf = async (player, bet) => (await player.send('POST', '/v1/rounds', bet)).body.code;
const grantOf = async (player, grantId) => (await player.send('GET', `/v1/grants/${grantId}`)).body;

async function granted(bet, more, depositCents = 0) {
  const player = await operator.player(depositCents);
  const { grantId } = (await give(player.playerId, bet, more)).body;
  return { player, grantId, free: { ...bet, grantId } };
}

describe('free rounds', () => {
  test.each([FLIP, SPIN, TICKET])('of $game cost nothing, pay cash, verify and run out', async (bet) => {
    const { player, grantId, free } = await granted(bet);
    expect((await player.send('GET', '/v1/grants')).body.grants).toMatchObject([
      { grantId, game: bet.game, stakeCents: 100, remaining: 2, expiresAt: '2031-01-01T00:00:00.000Z' },
    ]);
    const rounds = [];
    while (rounds.length < 2) {
      const round = await player.bet(free);
      const unpaid = round.offers.find(({ costCents }) => costCents === 0);
      rounds.push(unpaid ? await player.act(round.roundId, unpaid.action) : round);
    }
    const winCents = rounds[0].winCents + rounds[1].winCents;
    expect(await codeOf(player, free)).toBe('GRANT_USED_UP');
    expect(await player.balance()).toMatchObject({ balanceCents: winCents, reservedCents: 0 });
    expect(await grantOf(player, grantId)).toMatchObject({ status: 'used_up', remaining: 0, winCents });
    expect((await player.send('GET', '/v1/grants')).body).toEqual({ grants: [] });
    await player.rotate();
    for (const round of rounds) {
      expect(round).toMatchObject({ status: 'settled', grantId, stakeCents: 100, wageredCents: 0 });
      const record = await player.record(round.roundId);
      expect(verifyRecord(record).allValid).toBe(true);
      expect(verifyRecord({ ...record, round: { ...record.round, grantId: undefined } }).allValid).toBe(
        false,
      );
    }
  });

  test('are spent once by retries, and never past their count by a race', async () => {
    const { player, grantId, free } = await granted(FLIP, { count: 3 }, 1000);
    const repeats = await Promise.all([1, 2, 3, 4].map(() => player.bet(free, 'one')));
    expect(new Set(repeats.map((round) => JSON.stringify(round))).size).toBe(1);
    expect((await grantOf(player, grantId)).remaining).toBe(2);
    expect((await player.send('POST', '/v1/rounds', FLIP, 'one')).body.code).toBe('IDEMPOTENCY_CONFLICT');
    const codes = [];
    while (!codes.includes('GRANT_USED_UP'))
      codes.push(...(await Promise.all([1, 2, 3, 4].map(() => codeOf(player, free)))));
    expect(codes.filter((code) => code === undefined)).toHaveLength(2);
    expect(await player.bet(free, 'one')).toEqual(repeats[0]);
  });

  test('are given once for a key, and only for a bet that can be played', async () => {
    const first = await give('keyed', FLIP, {}, operator, 'k');
    expect([first.status, first.body.remaining]).toEqual([201, 2]);
    expect((await give('keyed', FLIP, {}, operator, 'k')).body).toEqual(first.body);
    expect((await give('keyed', FLIP, { count: 3 }, operator, 'k')).body.code).toBe('IDEMPOTENCY_CONFLICT');
    for (const [change, code] of [
      [{ game: 'dice' }, 'UNKNOWN_GAME'],
      [{ stakeCents: 101 }, 'INVALID_STAKE'],
      [{ caseId: undefined }, 'INVALID_REQUEST'],
      [{ count: 0 }, 'INVALID_REQUEST'],
      [{ expiresAt: '2029-01-01T00:00:00Z' }, 'INVALID_REQUEST'],
      [{ currency: 'USD' }, 'UNKNOWN_CURRENCY'],
      [{ ...SPIN, caseId: undefined, holds: [0] }, 'GRANT_MISMATCH'],
    ])
      expect((await give('keyed', FLIP, change)).body.code, JSON.stringify(change)).toBe(code);
    expect((await operator.send('GET', '/v1/players/keyed/grants')).body.grants).toEqual([first.body]);
  });

  test('are not spent by a refused bet, obey switches and exclusions, and ignore amount limits', async () => {
    const { player, grantId, free } = await granted(FLIP, {}, 1000);
    const path = `/v1/players/${player.playerId}`;
    expect(await codeOf(await operator.player(0), free)).toBe('UNKNOWN_GRANT');
    expect(await codeOf(player, { ...free, caseId: 'praia', stakeCents: 500 })).toBe('GRANT_MISMATCH');
    expect(await codeOf(player, { ...SPIN, grantId })).toBe('GRANT_MISMATCH');
    await operator.send('PUT', '/v1/games/flip/switch', { enabled: false });
    expect(await codeOf(player, free)).toBe('GAME_DISABLED');
    await operator.send('PUT', '/v1/games/flip/switch', { enabled: true });
    await player.bet(FLIP);
    await operator.send('PUT', `${path}/limits`, { stakeCents: 1, dayStakeCents: 1, dayLossCents: 1 });
    // The grant fills in the case.
    expect((await player.bet({ game: 'flip', stakeCents: 100, grantId })).status).toBe('settled');
    await operator.send('PUT', `${path}/limits`, { excludedUntil: '2031-01-01T00:00:00Z' });
    expect(await codeOf(player, free)).toBe('SELF_EXCLUDED');
    expect((await grantOf(player, grantId)).remaining).toBe(1);
  });

  test('expire, and are cancelled in any of the currencies of their own operator alone', async () => {
    const { player, free } = await granted(FLIP, { expiresAt: new Date(Date.parse(system.now()) + 60_000) });
    system.skip(60_001);
    expect(await codeOf(player, free)).toBe('GRANT_EXPIRED');

    const acme = await addOperator(operator, 'acme', {
      currencies: [
        { code: 'USD', scale: 1 },
        { code: 'JPY', scale: 3 },
      ],
    });
    const bet = { ...FLIP, stakeCents: 300 };
    const { grantId } = (await give('ana', bet, { currency: 'JPY' }, acme)).body;
    const ana = await playerIn(acme, 'ana', 'JPY');
    expect(await ana.bet({ ...bet, grantId })).toMatchObject({ currency: 'JPY', wageredCents: 0 });
    expect(await codeOf(await playerIn(acme, 'ana', 'USD'), { ...FLIP, grantId })).toBe('UNKNOWN_GRANT');
    const cancel = async (key) => (await key.send('DELETE', `/v1/players/ana/grants/${grantId}`)).body;
    expect((await cancel(operator)).code).toBe('UNKNOWN_GRANT');
    for (const reply of [await cancel(acme), await cancel(acme)])
      expect(reply).toMatchObject({ status: 'cancelled', played: 1, remaining: 0 });
    expect(await codeOf(ana, { ...bet, grantId })).toBe('GRANT_CANCELLED');
  });

  test('never pay for a held spin, and a hold of their grid costs its quote', async () => {
    const { player, grantId, free } = await granted(SPIN, {}, 1_000_000);
    const { roundId: basisRoundId } = await player.play(free);
    const [quote] = (await player.send('GET', '/v1/games/cyber-sampa/quotes?stakeCents=100')).body.quotes;
    const held = { ...SPIN, holds: quote.holds, costCents: quote.costCents, basisRoundId };
    expect(await codeOf(player, { ...held, grantId })).toBe('GRANT_MISMATCH');
    expect((await player.play(held)).wageredCents).toBe(quote.costCents);
    expect((await grantOf(player, grantId)).remaining).toBe(1);
  });

  test('pay for their Z-Ball in cash, and stand apart in the ledger, the report and its CSV', async () => {
    const key = await addOperator(operator, 'apart');
    const player = await playerIn(key, 'bia', 'BRL', 1000);
    const { grantId } = (await give('bia', TICKET, {}, key)).body;
    await player.send('GET', '/v1/games/besouro-turbo');
    await arrangeTicket({ database, env }, player, 100, { cardsMultiple: 0, zBallPattern: 'linha' });
    const round = await player.play({ ...TICKET, grantId });
    expect(round).toMatchObject({ wageredCents: 800, winCents: 1000, balanceCents: 1200 });
    expect(await postingsOf({ database, env }, round)).toEqual([
      ['purchase', -800],
      ['free_win', 1000],
    ]);
    const statement = (await key.send('GET', '/v1/players/bia/statement')).body;
    expect(statement).toMatchObject({ wageredCents: 800, winCents: 1000, closingCents: 1200 });
    const { reconciled, totals } = (await key.send('GET', '/v1/reports/daily')).body;
    expect([reconciled, totals.find(({ game }) => game === TICKET.game)]).toMatchObject([
      true,
      {
        grossRevenueCents: -200,
        actualRtp: null,
        free: { rounds: 1, stakeCents: 100, wageredCents: 800, winCents: 1000 },
      },
    ]);
    const csv = await csvAt(key, '/v1/reports/daily.csv?locale=en');
    expect(csv).toContain('day_reconciled,free_rounds,free_stakes,free_wagered,free_wins\r\n');
    expect(csv).toContain('yes,1,1.00,8.00,10.00\r\n');
  });

  test('are dead-lettered, and never charged, when a replica drops the grant; and a void gives one back', async () => {
    const { player, grantId, free } = await granted(FLIP, {}, 1000);
    const letters = async () => (await operator.send('GET', '/v1/dead-letters')).body.deadLetters;
    const alter = (topic, change) => (record) => {
      if (record.topic === topic) record.value = JSON.stringify(change(JSON.parse(record.value)));
      return true;
    };
    delivers = alter('stake.requested', (stake) => ({ ...stake, grantId: undefined, bet: undefined }));
    const answer = player.send('POST', '/v1/rounds', free, 'old');
    await until(async () => (await letters()).length > 0);
    expect(await player.balance()).toMatchObject({ balanceCents: 1000, reservedCents: 0 });

    // A win that the wallet will not pay sets the round aside at once.
    delivers = alter('round.resolved', (result) => ({ ...result, winCents: 10 ** 11 }));
    const path = `/v1/rounds/${roundIdOf(player.playerId, 'flip', 'old')}`;
    await operator.send('POST', `${path}/drive`);
    await until(async () => (await operator.send('GET', `${path}/file`)).body.setAside);
    expect((await grantOf(player, grantId)).remaining).toBe(1);
    for (const _ of [1, 2]) await operator.send('POST', `${path}/void`, { reason: 'a test' });
    expect((await grantOf(player, grantId)).remaining).toBe(2);
    expect((await answer).body.code).toBe('ROUND_VOIDED');
  });

  test('pass the audit, which finds a grant that miscounts or is for another bet', async () => {
    expect(await findings()).toEqual([]);
    const { player, grantId, free } = await granted(FLIP);
    await player.bet(free);
    const set = (played, caseId) =>
      database.query('update wallet.grants set played = $2, bet = $3 where id = $1', [
        grantId,
        played,
        { stakeCents: 100, caseId },
      ]);
    await set(0, 'praia');
    expect((await findings()).map(({ check, detail }) => `${check}: ${detail}`)).toEqual([
      expect.stringMatching(/^grants: .* counts 0 played/),
      expect.stringMatching(/^grants: it is not a round that grant/),
    ]);
    await set(1, 'boteco');
  });
});

describe('demos', () => {
  const open = (key, more) => key.send('POST', '/v1/sessions', { mode: 'demo', ...more });
  async function demoOf(key) {
    const session = (await open(key)).body;
    const { body } = await new Player(key.url, '', session).send('GET', '/v1/session');
    expect(body.mode).toBe('demo');
    return new Player(key.url, accountIdOf({ ...body, operator: body.operator.id, demo: true }), session);
  }

  test('play every title, touch nothing real, and leave no row behind', async () => {
    const key = await addOperator(operator, 'shop', { currencies: [{ code: 'JPY', scale: 2 }] });
    const seen = () =>
      Promise.all(
        ['reports/daily', 'operator-log', 'feed', 'stuck-rounds?olderThanSeconds=0'].map(
          async (path) => (await key.send('GET', `/v1/${path}`)).body,
        ),
      );
    const [before, hashes] = [await seen(), await tableHashes(database)];

    const demo = await demoOf(key);
    expect(await demo.balance()).toEqual({ balanceCents: 200_000, reservedCents: 0, currency: 'JPY' });
    expect((await demo.send('GET', '/v1/games')).body.games).toHaveLength(TITLES.length);
    for (const bet of [FLIP, SPIN, TICKET, TICKET, TICKET]) {
      const { roundId, status } = await demo.play({ ...bet, stakeCents: 200 });
      expect(status).toBe('settled');
      await demo.rotate();
      expect(verifyRecord(await demo.record(roundId)).allValid).toBe(true);
      expect((await key.send('GET', `/v1/rounds/${roundId}/file`)).body.code).toBe('ROUND_NOT_FOUND');
    }
    await demo.send('PUT', '/v1/limits', { excludedUntil: '2031-01-01T00:00:00Z' });
    expect(await codeOf(demo, { ...FLIP, stakeCents: 200 })).toBe('SELF_EXCLUDED');
    expect(await seen()).toEqual(before);
    expect(await findings()).toEqual([]);

    system.skip(24 * HOUR_MS);
    expect((await demo.send('GET', '/v1/balance')).body.code).toBe('SESSION_EXPIRED');
    system.skip(2 * HOUR_MS);
    await system.services.get('gateway').tick();
    expect(await tableHashes(database)).toEqual(hashes);
    expect(await findings()).toEqual([]);
  });

  test('are all that a purge may delete', async () => {
    const purge = await system.services.get('wallet').http.inject({
      method: 'POST',
      url: PURGE_DEMOS.path,
      headers: { authorization: `Bearer ${env.BANCA_SERVICE_KEY}` },
      payload: { playerIds: ['keyed'] },
    });
    expect(purge.json().code).toBe('INVALID_REQUEST');
    for (const table of [
      'wallet.ledger',
      'wallet.refusals',
      'seed.rolls',
      'besouro_turbo.answered_actions',
    ]) {
      const deleting = database.transaction((tx) =>
        tx.exec(
          `set local search_path = ${table.split('.')[0]}; set local banca.purging = 'demos'; delete from ${table}`,
        ),
      );
      await expect(deleting, table).rejects.toThrow('append-only');
    }
  });

  test('are limited in number and in rate, and refused to an excluded player', async () => {
    const key = await addOperator(operator, 'busy');
    expect((await key.send('POST', '/v1/sessions', {})).body.detail).toMatch(/^playerId: /);
    await key.send('PUT', '/v1/players/eva/limits', { excludedUntil: '2031-01-01T00:00:00Z' });
    expect((await open(key, { playerId: 'eva' })).body.code).toBe('SELF_EXCLUDED');
    const demo = await demoOf(key);
    const statuses = await Promise.all([1, 2, 3].map(async () => (await open(key)).status));
    expect(statuses.sort()).toEqual([201, 201, 429]);
    expect((await open(operator)).status).toBe(201);
    const headers = { authorization: `Bearer ${demo.token}` };
    const ask = async () => (await system.publicHttp.inject({ url: '/v1/session', headers })).body;
    // A burst may fall on both sides of a second's end.
    await expect
      .poll(async () => (await Promise.all(Array.from({ length: 90 }, ask))).join())
      .toContain('at most 60 requests a second');
  });
});
