import { randomUUID } from 'node:crypto';
import { launchAt, sendToBanca } from '@banca/casino/server';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { ADMIN_ROUTES } from '@banca/contracts/routes/operators';
import { OUTSIDE_WALLET_ROUTES as ROUTES } from '@banca/contracts/routes/outside-wallet';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Player } from '../system/client.ts';
import { tokenOf } from './brand.ts';
import { balanceAt, callsOf, codeOf, DIALECTS, FLIP, once, startBrands, stopBrands } from './brands.ts';

/* The signed calls that a casino makes to Banca. */

let database, system, brands;

beforeAll(async () => {
  ({ database, system, brands } = await startBrands());
});
afterAll(() => stopBrands({ database, system, brands }));

describe.each(DIALECTS)('%s', (dialect) => {
  test('refuses a launch that is unsigned, altered or for another operator, and stores nothing', async () => {
    const { casino } = brands[dialect];
    const call = await casino.launchCall(
      { game: 'flip', language: 'en', lobbyUrl: '' },
      { playerId: 'eve', currency: 'BRL' },
    );
    const renamed = (id) =>
      casino.signed(call.path, { ...JSON.parse(call.body), casino_id: id, operator_id: id });
    const count = async () =>
      (
        await database.query(
          'select (select count(*) from gateway.sessions) + (select count(*) from wallet.wallet_tokens) as n',
        )
      ).rows;
    const before = await count();
    for (const bad of [
      { ...call, headers: { 'content-type': 'application/json' } },
      { ...call, body: Buffer.from(call.body.toString().replace('eve', 'ana')) },
      { ...call, body: Buffer.from('<html>') },
      ...(await Promise.all(['flaky', 'default', 'nobody'].map(renamed))),
    ]) {
      const { status, body } = await sendToBanca(system.url, bad);
      expect([status, body]).toEqual([
        dialect === 'softswiss' ? 403 : 401,
        expect.stringContaining('signature'),
      ]);
    }
    expect(await count()).toEqual(before);
    const unknown = await casino.launchCall(
      { game: 'poker', language: 'en', lobbyUrl: '' },
      { playerId: 'eve', currency: 'BRL' },
    );
    expect((await sendToBanca(system.url, unknown)).body).toContain('game: must be one of');
    expect((await sendToBanca(system.url, call)).status).toBe(200);
  });

  test('changes the casino’s key with no bet refused', async () => {
    const { casino, walletUrl } = brands[dialect];
    const player = await brands[dialect].launch('rui', 10_000);
    const place = [
      { game: 'flip', language: 'en', lobbyUrl: '' },
      { playerId: 'rita', currency: 'BRL' },
    ];
    const underOldKey = await casino.launchCall(...place);
    const params = { id: dialect };
    const body = { name: dialect, wallet: await casino.newSettings(walletUrl) };
    let { wallet } = await system.operator.call(ADMIN_ROUTES.putOperator, { params, body });
    if (dialect !== 'softswiss') {
      const before = wallet.signingKey;
      ({ wallet } = await system.operator.call(ROUTES.replaceSigningKey, { params }));
      expect(wallet.signingKey).not.toBe(before);
    }
    expect((await sendToBanca(system.url, underOldKey)).status).toBe(200);
    expect((await player.play(FLIP)).status).toBe('settled');
    casino.trust(wallet);
    expect((await player.play(FLIP)).status).toBe('settled');
    await system.operator.call(ROUTES.dropPreviousKeys, { params });
    expect((await sendToBanca(system.url, underOldKey)).status).toBeGreaterThan(400);
    expect((await sendToBanca(system.url, await casino.launchCall(...place))).status).toBe(200);
    expect((await player.play(FLIP)).status).toBe('settled');
  });
});

test('the game list names every title, and says which are switched off', async () => {
  const { casino, manager } = brands.hub88;
  const setEnabled = (enabled) =>
    manager.call(OPERATOR_ROUTES.switchGame, { params: { game: 'flip' }, body: { enabled } });
  await setEnabled(false);
  const { body } = await sendToBanca(
    system.url,
    await casino.signed('/hub88/game/list', { operator_id: 'hub88' }),
  );
  await setEnabled(true);
  expect(JSON.parse(body).map((game) => [game.game_code, game.category, game.enabled])).toEqual([
    ['flip', 'Casual Games', false],
    ['cyber-sampa', 'Video Slots', true],
    ['besouro-turbo', 'Video Bingo', true],
  ]);
});

const send = async ({ casino }, path, body) => {
  const reply = await sendToBanca(
    system.url,
    await casino.signed(path, { operator_id: casino.operator, ...body }),
  );
  return JSON.parse(reply.body);
};

test.each(DIALECTS)('%s launches a demo, which never calls the wallet', async (dialect) => {
  const { casino } = brands[dialect];
  const earlier = new Set(casino.calls);
  const url = await launchAt(system.url, casino.launchCall({ game: 'flip', language: 'en', lobbyUrl: '' }));
  const player = new Player(system.url, 'demo', { token: tokenOf(url) });
  const before = (await player.balance()).balanceCents;
  const { roundId, balanceCents, winCents } = await player.play(FLIP);
  expect(balanceCents).toBe(before - 500 + winCents);
  // An earlier test's lost round may be closed meanwhile.
  const isOfDemo = ({ order }) => order.roundId === roundId || order.type === 'balance';
  expect(casino.calls.filter((call) => !earlier.has(call) && isOfDemo(call))).toEqual([]);
});

test('a demo is refused to an excluded player whom it names', async () => {
  await brands.caleta.manager.send('PUT', '/v1/players/ex/limits', {
    excludedUntil: '2030-01-01T00:00:00Z',
  });
  const demo = { game_code: 'flip', currency: 'FUN', user: 'ex' };
  expect((await send(brands.caleta, '/caleta/api/game/url', demo)).error).toContain('excluded');
});

test('a round is replayed by its id or a transaction’s, for its own operator alone', async () => {
  const round = await (await brands.caleta.launch('rex', 1000)).play(FLIP);
  const [{ transactionId }] = await callsOf(brands.caleta, round);
  for (const body of [{ round: round.roundId }, { transaction_uuid: transactionId }]) {
    expect((await send(brands.caleta, '/caleta/api/game/round', body)).url).toContain('#token=');
    expect(await send(brands.hub88, '/hub88/game/round', body)).toEqual({ error: expect.any(String) });
  }
});

test('caleta gives free rounds once, flags their calls, and cancels the rest', async () => {
  const { casino } = brands.caleta;
  const freeBet = (path, body) => send(brands.caleta, `/caleta/api/freebet/${path}`, body);
  const cases = await freeBet('prepaids/list', { game_code: 'flip', currency: 'BRL' });
  const { prepaid_uuid, bet_value } = cases.find(({ bet }) => bet.caseId === 'praia');
  expect(bet_value).toBe(500_000);
  const { campaign_uuid } = await freeBet('campaigns/create', {
    name: 'Verão',
    prepaid_uuid,
    bet_count: 3,
  });
  expect(await freeBet('campaigns/list')).toMatchObject([{ campaign_uuid, name: 'Verão', bet_count: 3 }]);
  const wanted = { user: 'gil', campaign_uuid, reward_uuid: randomUUID() };
  const reward = await freeBet('rewards/create', wanted);
  expect(await freeBet('rewards/create', wanted)).toEqual(reward);
  expect((await freeBet('rewards/create', { ...wanted, user: 'other' })).error).toMatch(/used/);

  const player = await brands.caleta.launch('gil', 0);
  const grantId = reward.grant_id;
  once(casino, 'faultFor', 'bet', 'lostReply');
  expect(await codeOf(player, { ...FLIP, grantId })).toBe('WALLET_UNAVAILABLE');
  const round = await player.bet({ ...FLIP, grantId });
  expect(balanceAt(brands.caleta, 'gil')).toBe(round.winCents);
  expect(
    (await callsOf(brands.caleta, round)).map(({ calls }) => JSON.parse(calls[0].request)),
  ).toMatchObject(
    [0, 1000 * round.winCents].map((amount) => ({ amount, is_free: true, reward_uuid: grantId })),
  );
  expect((await player.send('GET', '/v1/grants')).body.grants).toMatchObject([{ grantId, remaining: 2 }]);
  expect(await freeBet('rewards/cancel', wanted)).toEqual(reward);
  expect((await player.send('GET', '/v1/grants')).body.grants).toEqual([]);

  const [slot] = await freeBet('prepaids/list', { game_code: 'cyber-sampa', currency: 'BRL' });
  const give = (more) =>
    freeBet('rewards/create', {
      user: 7,
      prepaid_uuid: slot.prepaid_uuid,
      bet_count: 1,
      bet_value: 100_000,
      ...more,
    });
  expect(await give({ end_time: '2027-01-01T00:00:00' })).toMatchObject({
    user: '7',
    end_time: '2027-01-01T00:00:00.000Z',
  });
  expect((await give({ bet_value: 100_001 })).error).toContain('bet_value');
  expect((await give({ start_time: '2027-01-01T00:00:00' })).error).toContain('start_time');
});
