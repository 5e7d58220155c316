import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { flipStudy } from '@banca/flip/rules/study';
import { newPglite } from '@banca/local/pglite';
import { newDeploymentSecrets } from '@banca/local/secrets';
import { titleKeyOf } from '@banca/runtime/http/service-keys';
import { roundIdOf } from '@banca/runtime/ids';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { addOperator, playerIn } from '../operators/tenants.ts';
import { startSystem } from '../stored-data/system.ts';
import { buyTicket, postingsOf, SMALL_TABLE } from './besouro-tickets.ts';
import { until } from './listener.ts';
import { auditPglite } from './shipped-audit.ts';
import { TITLES } from './titles.ts';

/* Late bets, offers that outlast an outage, rounds that cannot be played, and the titles' key. */

const FLIP = { game: 'flip', caseId: 'boteco', stakeCents: 100 };
const OLD_KEY = 'the-previous-service-key';
const env = {
  ...newDeploymentSecrets(TITLES),
  BANCA_PREVIOUS_SERVICE_KEYS: OLD_KEY,
  BANCA_BESOURO_TURBO_TABLE: 'production',
  BANCA_OFFER_TTL_SECONDS: '100',
  BANCA_STALL_SECONDS: '30',
  BANCA_SESSION_IDLE_SECONDS: '86400',
};
let database, system, operator;
let delivers = () => true;

beforeAll(async () => {
  database = await newPglite();
  system = await startSystem({
    database,
    env,
    startAt: '2030-01-01T12:00:00Z',
    delivers: (record) => delivers(record),
  });
  operator = system.operator;
}, 120_000);
afterEach(() => {
  delivers = () => true;
});
afterAll(() => system?.stop().then(() => database.close()));

async function pass(seconds, title) {
  system.skip(1000 * seconds);
  await system.services.get(title).tick();
}
const moneyOf = async (player) => {
  const { balanceCents, reservedCents } = await player.balance();
  return [balanceCents, reservedCents];
};
const offer = (player) =>
  buyTicket({ database, env }, player, 100, { cardsMultiple: 0, zBallPattern: 'linha' });
const buy = (player, { roundId, offers }) =>
  player.send('POST', `/v1/rounds/${roundId}/actions`, offers[0].action);
const fileOf = (roundId) => operator.call(OPERATOR_ROUTES.roundFile, { params: { roundId } });
const voidRound = (roundId) =>
  operator.send('POST', `/v1/rounds/${roundId}/void`, { reason: 'a fault in the title' });
const call = (service, key, method, url, payload) =>
  system.services.get(service).http.inject({
    method,
    url,
    payload,
    headers: { authorization: `Bearer ${key}`, 'idempotency-key': 'k' },
  });
const setAsideCount = async (title) =>
  Number(
    /^banca_set_aside_rounds\S* (\d+)/m.exec(
      (await system.services.get(title).http.inject('/metrics')).body,
    )[1],
  );

test('a bet on odds that have just been replaced is refused, and one on the new odds is played at once', async () => {
  const player = await operator.player(1000);
  const { mathVersion } = await player.bet(FLIP);
  const changed = structuredClone(flipStudy.shipped.boteco);
  changed.items[0].valueCents += 1;
  const published = (await operator.send('POST', '/v1/games/flip/cases', changed)).body;
  const stale = await player.send('POST', '/v1/rounds', { ...FLIP, mathVersion });
  expect([stale.status, stale.body.code]).toEqual([409, 'STALE_MATHS']);
  expect((await player.bet({ ...FLIP, mathVersion: published.mathVersion })).status).toBe('settled');

  // As another replica would, unseen by this one's cache.
  await database.query('update flip.catalogue set version = $1 where version = $2', [
    mathVersion,
    published.mathVersion,
  ]);
  expect((await player.bet({ ...FLIP, mathVersion })).mathVersion).toBe(mathVersion);
});

/** A bet on the series that the player's page would show at this stake. */
async function betOnShown(player, bet) {
  const { mathVersion, series } = (await player.send('GET', `/v1/games/${bet.game}`)).body;
  const shown = series.find(({ stakeCents }) => stakeCents === bet.stakeCents);
  return { ...bet, mathVersion: shown.mathVersion ?? mathVersion, tableVersion: shown.tableVersion };
}
async function answerTo(player, bet) {
  const { body } = await player.send('POST', '/v1/rounds', bet);
  if (body.status === 'awaiting_action') await player.act(body.roundId, { type: 'decline' });
  return body.code ?? 'played';
}

test('a bet on a prize table that is off sale is refused, and one that is only queued changes nothing', async () => {
  const player = await operator.player(10_000);
  const ticket = { game: 'besouro-turbo', stakeCents: 200 };
  const publish = (name) =>
    operator.send('POST', '/v1/games/besouro-turbo/prize-tables?stakeCents=200', { ...SMALL_TABLE, name });
  const old = await betOnShown(player, ticket);
  await publish('replacing');
  expect(await answerTo(player, old)).toBe('STALE_MATHS');
  expect(await moneyOf(player)).toEqual([10_000, 0]);

  const current = await betOnShown(player, ticket);
  expect(await answerTo(player, current)).toBe('played');
  expect((await publish('queued')).status).toBe(200);
  expect(await answerTo(player, current)).toBe('played');
  expect(await answerTo(player, { ...current, stakeCents: 1e12 })).toBe('INVALID_STAKE');
  expect(await answerTo(player, { ...current, mathVersion: undefined })).toBe('INVALID_REQUEST');
});

test('a bet on a planned series that has since changed its size is refused', async () => {
  const settings = { name: 'lotto', draw: 'series', seriesSize: 100_000 };
  const player = await playerIn(await addOperator(operator, 'lotto', settings), 'ana', 'BRL', 1000);
  const old = await betOnShown(player, FLIP);
  await operator.send('PUT', '/v1/operators/lotto', { ...settings, seriesSize: 1000 });
  await pass(0, 'flip');
  expect(await answerTo(player, old)).toBe('STALE_MATHS');
  expect(await answerTo(player, { ...old, mathVersion: 'unknown@0' })).toBe('STALE_MATHS');
  expect(await answerTo(player, await betOnShown(player, FLIP))).toBe('played');
});

test.for([
  ['stake.requested', 'BET_EXPIRED'],
  ['stake.reserved', 'settled'],
])('a bet whose %s is lost for over a minute ends as %s', async ([topic, outcome]) => {
  const player = await operator.player(1000);
  let isLost = false;
  delivers = (record) => record.topic !== topic || isLost || !(isLost = true);
  const reply = player.send('POST', '/v1/rounds', FLIP);
  await until(() => isLost);
  await pass(61, 'flip');
  const { body } = await reply;
  expect(body.code ?? body.status).toBe(outcome);
  expect(await moneyOf(player)).toEqual([1000 + (body.winCents ?? 0) - (body.wageredCents ?? 0), 0]);
});

test('a bet that lay on the bus for over a minute is refused before its stake is asked for', async () => {
  const player = await operator.player(1000);
  const topics = [];
  delivers = ({ topic, key }) => {
    if (topic === 'round.requested') queueMicrotask(() => system.skip(61_000));
    return key !== player.playerId || topics.push(topic) > 0;
  };
  expect((await player.send('POST', '/v1/rounds', FLIP)).body.code).toBe('BET_EXPIRED');
  expect(topics).toEqual(['round.requested', 'round.refused']);
});

test('an offer gets back the time that its title was switched off, and then expires', async () => {
  const [buyer, idler] = [await operator.player(1000), await operator.player(1000)];
  const [wanted, left] = [await offer(buyer), await offer(idler)];
  const turn = (enabled) =>
    operator.call(OPERATOR_ROUTES.switchGame, { params: { game: 'besouro-turbo' }, body: { enabled } });
  await turn(false);
  await pass(500, 'besouro-turbo');
  await turn(true);
  expect((await buy(buyer, wanted)).body).toMatchObject({ status: 'settled', winCents: 1000 });
  await pass(101, 'besouro-turbo');
  expect((await idler.round(left.roundId)).actions).toMatchObject([{ by: 'expiry' }]);
});

test.for(['title', 'gateway', 'wallet'])(
  'an offer gets back the time that the %s was silent',
  async (part) => {
    const player = await operator.player(1000);
    const round = await offer(player);
    await pass(0, 'besouro-turbo');
    await database.transaction(async (tx) => {
      await tx.query(
        "update besouro_turbo.heartbeats set seen_at = seen_at - interval '150 s' where part = $1",
        [part],
      );
      system.skip(160_000);
    });
    expect((await buy(player, round)).body.status).toBe('settled');
  },
);

test('a round that its title cannot play is retried less often, set aside, and voided with a refund', async () => {
  const player = await operator.player(1000);
  const roundId = roundIdOf(player.playerId, 'flip', 'broken');
  let rolls = 0;
  delivers = (record) => {
    if (record.topic !== 'roll.generated') return true;
    const roll = JSON.parse(record.value);
    record.value = JSON.stringify({ ...roll, digests: roll.digests.slice(0, 1) });
    return ++rolls > 0;
  };
  const failures = async () =>
    (await database.query('select failure from flip.rounds where id = $1', [roundId])).rows[0]?.failure
      ?.count;
  void player.send('POST', '/v1/rounds', FLIP, 'broken');
  await until(async () => (await failures()) === 1);
  expect((await voidRound(roundId)).body.code).toBe('ROUND_NOT_SET_ASIDE');
  for (let count = 2; count <= 5; count++) {
    await pass(211, 'flip');
    await until(async () => (await failures()) === count);
  }
  await pass(3600, 'flip');
  expect([rolls, await setAsideCount('flip')]).toEqual([5, 1]);
  expect((await operator.call(OPERATOR_ROUTES.deadLetters)).deadLetters).toHaveLength(1);
  expect((await operator.call(OPERATOR_ROUTES.stuckRounds)).rounds).toMatchObject([
    { roundId, setAside: { failures: 5 } },
  ]);

  for (const { body } of [await voidRound(roundId), await voidRound(roundId)])
    expect(body.round).toMatchObject({
      status: 'refused',
      wageredCents: 0,
      refusal: { code: 'ROUND_VOIDED' },
    });
  expect([await moneyOf(player), await setAsideCount('flip')]).toEqual([[1000, 0], 0]);
  const { entries } = await operator.call(OPERATOR_ROUTES.operatorLog, { query: { action: 'round.void' } });
  expect(entries).toMatchObject([
    { actor: 'operator', subject: roundId, after: { reason: 'a fault in the title' } },
  ]);
  delivers = () => true;
  await player.bet(FLIP);
  await player.rotate();
});

test('the wallet refuses a win above the maximum, and a void gives back the purchase too', async () => {
  const player = await operator.player(1000);
  const round = await offer(player);
  delivers = (record) => {
    if (record.topic === 'round.resolved')
      record.value = JSON.stringify({ ...JSON.parse(record.value), winCents: 1e9 });
    return true;
  };
  void buy(player, round);
  await until(async () => (await fileOf(round.roundId)).setAside !== undefined);
  expect(await moneyOf(player)).toEqual([100, 100]);
  expect((await voidRound(round.roundId)).status).toBe(200);
  expect(await moneyOf(player)).toEqual([1000, 0]);
  expect((await postingsOf({ database }, round)).map(([, cents]) => cents)).toEqual([-800, 800]);
});

test('a win is paid to a title that declares no maximum, as released ones do', async () => {
  const player = await operator.player(1000);
  delivers = (record) => {
    record.value = JSON.stringify({
      ...JSON.parse(record.value),
      maxWinCents: undefined,
      expiresAt: undefined,
    });
    return true;
  };
  expect((await buy(player, await offer(player))).body.winCents).toBe(1000);
});

test("the titles' key moves no money and reads no secret seed; the service key and the one before it do", async () => {
  const statuses = async (key) =>
    (
      await Promise.all([
        call('wallet', key, 'POST', '/v1/players/eva/deposits', { amountCents: 1 }),
        call('seed', key, 'GET', '/v1/players/eva/seed'),
        call('wallet', key, 'GET', '/v1/players/eva'),
        call('flip', key, 'GET', '/v1/game'),
      ])
    ).map((reply) => reply.statusCode);
  expect(await statuses(env.BANCA_TITLE_KEY)).toEqual([403, 403, 200, 200]);
  expect(await statuses(titleKeyOf(OLD_KEY))).toEqual([403, 403, 200, 200]);
  expect(await statuses(env.BANCA_SERVICE_KEY)).toEqual([200, 200, 200, 200]);
  expect(await statuses(OLD_KEY)).toEqual([200, 200, 200, 200]);
  expect(await statuses('some-other-long-key')).toEqual([401, 401, 401, 401]);
});

test('the audit understands the voids, and finds one that no one signed', async () => {
  expect((await auditPglite(database, env.BANCA_SEED_KEY)).findings).toEqual([]);
  await database.exec(`insert into wallet.refusals values (gen_random_uuid(), '{"code": "ROUND_VOIDED"}')`);
  expect((await auditPglite(database, env.BANCA_SEED_KEY)).findings).toMatchObject([
    { detail: expect.stringContaining('operator log') },
  ]);
});
