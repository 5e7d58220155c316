import { randomUUID } from 'node:crypto';
import { verifyPayouts } from '@banca/besouro-turbo/rules/verify-series';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { csvAt, startDeployment, upload } from '../back-office/deployment.ts';
import { startSystem } from '../stored-data/system.ts';
import { buyMany, reconciled } from '../system/besouro-tickets.ts';
import { Caller } from '../system/client.ts';
import { auditPglite } from '../system/shipped-audit.ts';
import { verifyRecord } from '../system/titles.ts';
import { addOperator, newKey, playerIn } from './tenants.ts';

const CURRENCIES = [
  { code: 'JPY', scale: 7 },
  { code: 'KWD', scale: 3 },
  { code: 'BRL', scale: 1 },
];
const flip = (stakeCents) => ({ game: 'flip', caseId: 'praia', stakeCents });

let deployment, administrator, acme;
beforeAll(async () => {
  deployment = await startDeployment({ BANCA_RATE_LIMIT_PER_SECOND: '100000' });
  administrator = deployment.operator;
  const settings = { currencies: CURRENCIES, timeZone: 'Asia/Kolkata', origins: ['https://acme.example'] };
  acme = await addOperator(administrator, 'acme', settings);
});
afterAll(() => deployment?.stop());

const codeOf = async (caller, ...request) => (await caller.send(...request)).body.code;
const get = async (caller, path) => (await caller.send('GET', path)).body;

describe('settings', () => {
  test('a field that is left out keeps its value', async () => {
    const { body } = await administrator.send('PUT', '/v1/operators/acme', {
      name: 'Acme',
      rules: { sessionClock: true },
    });
    expect(body).toMatchObject({ name: 'Acme', currencies: CURRENCIES, timeZone: 'Asia/Kolkata' });
    expect(await get(acme, '/v1/operator')).toMatchObject({
      role: 'manager',
      administrator: false,
      operator: body,
    });
  });

  test.each([
    [{ currencies: [{ code: 'ZZZ', scale: 1 }] }, 'UNKNOWN_CURRENCY', 'ZZZ'],
    [{ currencies: [{ code: 'USD', scale: 1.5 }] }, 'INVALID_REQUEST', 'currencies.0.scale'],
    [{ currencies: [{ code: 'USD' }, { code: 'USD' }] }, 'INVALID_REQUEST', 'once'],
    [{ timeZone: '+03:00' }, 'INVALID_REQUEST', 'timeZone'],
    [{ timeZone: 'Mars/Olympus' }, 'INVALID_REQUEST', 'timeZone'],
    [{ origins: ['https://acme.example/lobby'] }, 'INVALID_REQUEST', 'origins.0'],
  ])('%j is refused, and adds no operator', async (settings, code, named) => {
    const { body } = await administrator.send('PUT', '/v1/operators/bad', { name: 'Bad', ...settings });
    expect(body).toMatchObject({ code, detail: expect.stringContaining(named) });
    expect(await codeOf(administrator, 'GET', '/v1/operators/bad/keys')).toBe('UNKNOWN_OPERATOR');
  });

  test('a currency keeps its scale and its place once money has moved in it', async () => {
    const put = (...currencies) =>
      codeOf(administrator, 'PUT', '/v1/operators/beta', { name: 'Beta', currencies });
    const beta = await addOperator(administrator, 'beta');
    expect(await put({ code: 'USD', scale: 2 })).toBeUndefined();
    await beta.deposit('ana', 100);
    expect([await put({ code: 'USD', scale: 3 }), await put({ code: 'EUR' })]).toEqual(
      Array(2).fill('SETTING_IN_USE'),
    );
    expect(await put({ code: 'EUR' }, { code: 'USD', scale: 2 })).toBeUndefined();
  });

  test('a currency keeps its scale while free rounds wait to be played in it', async () => {
    const gift = await addOperator(administrator, 'gift');
    const terms = { game: 'cyber-sampa', stakeCents: 100, count: 1, expiresAt: '2099-01-01T00:00:00Z' };
    const { grantId } = (await gift.send('POST', '/v1/players/ana/grants', terms)).body;
    const rescaled = { name: 'Gift', currencies: [{ code: 'BRL', scale: 2 }] };
    const put = () => codeOf(administrator, 'PUT', '/v1/operators/gift', rescaled);
    expect(await put()).toBe('SETTING_IN_USE');
    await gift.send('DELETE', `/v1/players/ana/grants/${grantId}`);
    expect(await put()).toBeUndefined();
  });

  test("an operator's rate limit covers its keys and players together, and no one else", async () => {
    const slow = await addOperator(administrator, 'slow');
    const player = await playerIn(slow, 'ana', 'BRL');
    await administrator.send('PUT', '/v1/operators/slow', { name: 'Slow', rateLimitPerSecond: 3 });
    const burst = (caller, path) => Array.from({ length: 3 }, () => codeOf(caller, 'GET', path));
    const [limited, others] = await Promise.all([
      Promise.all([...burst(slow, '/v1/operator'), ...burst(player, '/v1/session')]),
      Promise.all([...burst(acme, '/v1/operator'), ...burst(acme, '/v1/operator')]),
    ]);
    expect(limited).toContain('RATE_LIMITED');
    expect(others).toEqual(Array(6).fill(undefined));
  });

  test("a page may read the API only from its own operator's origins", async () => {
    const allowed = async ({ url, token }, origin, method = 'GET') => {
      const headers = { origin, authorization: `Bearer ${token}`, 'access-control-request-method': 'GET' };
      return (await fetch(`${url}/v1/balance`, { method, headers })).headers.get(
        'access-control-allow-origin',
      );
    };
    const [own, other] = [await playerIn(acme, 'cors', 'JPY'), await playerIn(administrator, 'cors', 'BRL')];
    expect(await allowed(own, 'https://acme.example', 'OPTIONS')).toBe('https://acme.example');
    expect(await allowed(own, 'https://acme.example')).toBe('https://acme.example');
    expect(await allowed(own, 'https://else.example', 'OPTIONS')).toBeNull();
    expect(await allowed(own, 'https://else.example')).toBeNull();
    expect(await allowed(other, 'https://acme.example')).toBeNull();
  });
});

describe('keys', () => {
  test('a key is stored hashed, and an unknown role makes none', async () => {
    expect(await codeOf(acme, 'POST', '/v1/operators/acme/keys', { name: 'x', role: 'root' })).toBe(
      'UNKNOWN_ROLE',
    );
    const { rows } = await deployment.database.query(
      'select k::text from gateway.operator_keys k union all select l::text from gateway.operator_log l',
    );
    expect(JSON.stringify(rows)).toContain(acme.keyId);
    expect(JSON.stringify(rows)).not.toContain(acme.token.slice(-20));
    expect((await get(acme, '/v1/operators/acme/keys')).keys).toMatchObject([{ keyId: acme.keyId }]);
  });

  test('a revoked key stops here at once, and on another gateway within two seconds', async () => {
    const { database, env } = deployment;
    const second = await startSystem({ database, env, startAt: '2026-01-01T12:00:00Z' });
    try {
      const key = await newKey(acme, 'acme', 'support');
      const there = new Caller(second.url, key.token);
      for (const caller of [key, there]) expect((await get(caller, '/v1/operator')).role).toBe('support');
      expect((await acme.send('DELETE', `/v1/operators/acme/keys/${key.keyId}`)).status).toBe(204);
      expect(await codeOf(key, 'GET', '/v1/operator')).toBe('UNAUTHORIZED');
      second.skip(2000);
      expect(await codeOf(there, 'GET', '/v1/operator')).toBe('UNAUTHORIZED');
    } finally {
      await second.stop();
    }
  });
});

describe('currencies', () => {
  test("one that the operator lacks moves nothing, and a transfer's key is spent in all of them", async () => {
    const deposit = (currency, key) =>
      codeOf(acme, 'POST', '/v1/players/bia/deposits', { amountCents: 50, currency }, key);
    expect(await deposit('USD', 'a')).toBe('UNKNOWN_CURRENCY');
    expect(await codeOf(acme, 'POST', '/v1/sessions', { playerId: 'bia', currency: 'USD' })).toBe(
      'UNKNOWN_CURRENCY',
    );
    expect([await deposit(undefined, 'a'), await deposit('KWD', 'a')]).toEqual([
      undefined,
      'IDEMPOTENCY_CONFLICT',
    ]);
    expect(await get(acme, '/v1/players/bia')).toMatchObject({
      playerId: 'bia',
      currency: 'JPY',
      balanceCents: 50,
    });
    expect(await get(acme, '/v1/players/bia?currency=KWD')).toMatchObject({
      currency: 'KWD',
      balanceCents: 0,
    });
  });

  test("no player id names another operator's account", async () => {
    const { playerId } = await playerIn(acme, 'bia', 'JPY');
    expect(await codeOf(administrator, 'POST', '/v1/sessions', { playerId })).toBe('INVALID_REQUEST');
    expect(await codeOf(administrator, 'GET', `/v1/players/${encodeURIComponent(playerId)}`)).toBe(
      'INVALID_REQUEST',
    );
  });

  test("the catalogue is in the caller's currency, and default's with no token", async () => {
    const plain = (await get(new Caller(acme.url), '/v1/games')).games;
    const { games } = await get(await playerIn(acme, 'bia', 'KWD'), '/v1/games');
    expect(games).toMatchObject(
      plain.map(({ rtp, stakesCents }) => ({
        currency: 'KWD',
        rtp,
        stakesCents: stakesCents.map((each) => each * 3),
      })),
    );
    expect(games[0].cases[0].items[0].valueCents).toBe(plain[0].cases[0].items[0].valueCents * 3);
    expect(games[2].series[0]).toMatchObject({
      currency: 'KWD',
      stakeCents: plain[2].series[0].stakeCents * 3,
    });
  });

  test('rounds and held spins are in whole multiples of the scale, and verify with it alone', async () => {
    const player = await playerIn(acme, 'caio', 'JPY', 1_000_001);
    for (const stake of [500, 707])
      expect(await codeOf(player, 'POST', '/v1/rounds', flip(stake))).toBe('INVALID_STAKE');
    const spin = { game: 'cyber-sampa', stakeCents: 700 };
    const rounds = [await player.play(flip(3500)), await player.play(spin)];
    const { basisRoundId, quotes, currency } = await get(
      player,
      '/v1/games/cyber-sampa/quotes?stakeCents=700',
    );
    rounds.push(await player.play({ ...spin, basisRoundId, ...quotes[0] }));
    expect(currency).toBe('JPY');
    expect(rounds.map((round) => round.wageredCents)).toEqual([3500, 700, quotes[0].costCents]);
    expect(rounds[0].winCents).toBe(rounds[0].result.item.valueCents);
    expect(rounds[1].result.coin_cents % 7).toBe(0);
    expect((await player.balance()).balanceCents).toBe(
      rounds.reduce((sum, round) => sum + round.winCents - round.wageredCents, 1_000_001),
    );
    await player.rotate();
    for (const { roundId } of rounds) {
      const record = await player.record(roundId);
      expect(record).toMatchObject({ scale: 7, round: { currency: 'JPY' } });
      expect(verifyRecord(record).outcome).toBe('verified');
      expect(verifyRecord({ ...record, scale: undefined }).outcome).toBe('failed');
    }
  });

  test('a series sells out in one currency, reconciles in it, and leaves the others whole', async () => {
    const gamma = await addOperator(administrator, 'gamma', { currencies: CURRENCIES });
    const rows = [
      { cardsMultiple: 0, zBallPattern: null, tickets: 6 },
      { cardsMultiple: 3, zBallPattern: null, tickets: 3 },
      { cardsMultiple: 0, zBallPattern: 'coluna', tickets: 1 },
    ];
    const published = await upload(
      gamma,
      '/v1/games/besouro-turbo/prize-tables',
      JSON.stringify({ name: 'ten', rows }),
    );
    expect(published.body).toMatchObject({ published: true });
    const player = await playerIn(gamma, 'dora', 'KWD', 100_000);
    const sold = await buyMany([player], 300, 10, (round) => round.offers[0].action);
    const { seriesId } = sold[0].round.result;
    const series = await reconciled(new Caller(gamma.url), seriesId);
    const totals = { status: 'balanced', stakesCents: 3000, cardsPaidCents: 2700, zBallsBought: 1 };
    expect(series).toMatchObject({ currency: 'KWD', stakeCents: 300, reconciliation: totals });
    expect(verifyPayouts(series).status).toBe('passed');
    await player.rotate();
    for (const { round } of sold)
      expect(verifyRecord(await player.record(round.roundId)).outcome).toBe('verified');
    for (const { seriesId: id } of (await get(gamma, '/v1/games/besouro-turbo')).series)
      expect(id).toMatch(/-1$/);
    const report = await get(gamma, '/v1/reports/daily?currency=KWD');
    expect(report.totals[2]).toMatchObject({ rounds: 10, theoreticalRtp: { low: expect.closeTo(0.9) } });
  });

  test('limits are by currency; an exclusion and a switch cover them all, and no other operator', async () => {
    const players = [
      await playerIn(acme, 'eva', 'JPY', 100_000),
      await playerIn(acme, 'eva', 'KWD', 100_000),
      await playerIn(acme, 'eva', 'BRL', 100_000),
      await playerIn(administrator, 'eva', 'BRL', 100_000),
    ];
    const refusals = () =>
      Promise.all(
        players.map((player, at) => codeOf(player, 'POST', '/v1/rounds', flip([3500, 1500, 500, 500][at]))),
      );
    await players[0].send('PUT', '/v1/limits', { stakeCents: 1 });
    expect(await refusals()).toEqual(['STAKE_LIMIT', undefined, undefined, undefined]);
    const excludedUntil = '2030-01-01T00:00:00.000Z';
    await players[1].send('PUT', '/v1/limits', { excludedUntil });
    expect(await refusals()).toEqual([...Array(3).fill('SELF_EXCLUDED'), undefined]);
    expect((await get(players[0], '/v1/limits')).limits).toMatchObject({ stakeCents: 1, excludedUntil });
    expect(await codeOf(players[0], 'PUT', '/v1/limits', { excludedUntil: null })).toBe(
      'LOOSENING_NOT_ALLOWED',
    );
    await acme.send('PUT', '/v1/players/eva/switch', { enabled: false });
    expect(await refusals()).toEqual([...Array(3).fill('PLAYER_DISABLED'), undefined]);
  });

  test("reports and statements have one currency's decimals, and the operator's days", async () => {
    const playerId = `p${randomUUID()}`;
    // 00:10 on the 11th in Kolkata.
    deployment.moveTo('2026-03-10 15:40');
    const { winCents } = await (await playerIn(acme, playerId, 'KWD', 12_345)).play(flip(1500));
    await playerIn(acme, playerId, 'JPY', 12_345);
    const report = await get(acme, '/v1/reports/daily?currency=KWD');
    expect(report).toMatchObject({
      to: '2026-03-11',
      timeZone: 'Asia/Kolkata',
      currency: 'KWD',
      reconciled: true,
    });
    expect(report.days[0].ledger).toMatchObject({ depositedCents: 12_345, houseCents: 1500 - winCents });
    expect((await get(administrator, '/v1/reports/daily')).days[0]).toMatchObject({
      date: '2026-03-10',
      ledger: { depositedCents: 0 },
    });
    expect(await csvAt(acme, '/v1/reports/daily.csv?currency=KWD')).toContain('2026-03-11,flip,KWD,1,1.500,');
    const statement = (query) => csvAt(acme, `/v1/players/${playerId}/statement.csv?from=2026-03-11${query}`);
    expect(await statement('')).toMatch(/time_kolkata.*\r\n.*,2026-03-11 00:10:.*,JPY,12345,12345\r\n$/);
    expect(await statement('&currency=KWD&locale=pt-BR')).toContain(';KWD;12,345;12,345');
  });

  test('the audit replays it all, totals each currency apart, and notices a changed scale', async () => {
    const { database, env } = deployment;
    const report = await auditPglite(database, env.BANCA_SEED_KEY);
    expect(report).toMatchObject({ outcome: 'passed', findings: [], depositedCents: 200_000 });
    expect(report.currencies.map(({ currency }) => currency)).toEqual(['BRL', 'JPY', 'KWD', 'USD']);
    await database.query('update flip.rounds set scale = 1 where scale = 7');
    expect((await auditPglite(database, env.BANCA_SEED_KEY)).findings).toMatchObject([{ check: 'replay' }]);
  });
});
