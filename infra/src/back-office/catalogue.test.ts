import { checkWithServer } from '@banca/cli/server-check';
import { MATHS_ROUTES } from '@banca/contracts/routes/maths';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { ADMIN_ROUTES } from '@banca/contracts/routes/operators';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { SHIPPED_TABLES } from '@banca/besouro-turbo/rules/shipped';
import { cyberSampaStudy } from '@banca/cyber-sampa/rules/study';
import { mathVersionOf } from '@banca/sdk/engine';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { addOperator, playerIn } from '../operators/tenants.ts';
import { verifyRecord } from '../system/titles.ts';
import { startDeployment, upload } from './deployment.ts';

const CASES = '/v1/games/flip/cases';
const HEADER = 'Case id,Case name,Price,Item,Value,Rarity,Chance\n';
const FIRST = `${HEADER}promo,Promo,5.00,Chaveiro,3.95,Comum,99%\npromo,Promo,5.00,Relogio,100.00,Oculto,1%`;
const COPY = `${HEADER}promo,Natal,5.00,Chaveiro,4.25,Comum,100%`;
const BET = { game: 'flip', caseId: 'promo', stakeCents: 500 };

let deployment, administrator;
beforeAll(async () => {
  deployment = await startDeployment();
  administrator = deployment.operator;
});
afterAll(() => deployment?.stop());

const listOf = (key, game) => key.call(MATHS_ROUTES.listMaths, { params: { game } });
const shown = (caller, game, query) => caller.call(PUBLIC_ROUTES.game, { params: { game }, query });
const change = (id, settings) =>
  administrator.call(ADMIN_ROUTES.putOperator, { params: { id }, body: { name: id, ...settings } });
async function recordOf(player, { roundId }) {
  await player.rotate();
  return player.call(PUBLIC_ROUTES.verification, { params: { roundId } });
}

test('a case is replaced with a warning, restored and withdrawn, and its rounds stay as they were played', async () => {
  const key = await addOperator(administrator, 'cases');
  const player = await playerIn(key, 'ana', 'BRL', 10_000);
  const first = (await upload(key, CASES, FIRST)).body;
  expect(first.review).toMatchObject({ before: [], warnings: ['OFF_PROFILE'] });
  const round = await player.play(BET);

  const { review, mathVersion: second } = (await upload(key, `${CASES}?dryRun=true`, COPY)).body;
  expect(review).toMatchObject({
    warnings: ['REPLACES', 'RENAMES', 'OFF_PROFILE'],
    before: [
      {
        name: 'Promo',
        priceCents: 500,
        rtp: 0.9821,
        hitRate: 1,
        topPrizeCents: 10_000,
        topPrizeProbability: 0.01,
      },
    ],
    after: { name: 'Natal', rtp: 0.85, topPrizeCents: 425 },
  });
  await upload(key, CASES, COPY);
  const promos = async () =>
    (await listOf(key, 'flip')).versions.filter(({ variant }) => variant === 'promo');
  const [, replaced] = await promos();
  expect(replaced).toMatchObject({
    mathVersion: first.mathVersion,
    status: 'withdrawn',
    by: 'cases-manager',
    file: first.file,
  });
  await upload(key, '/v1/games/flip/maths', JSON.stringify(replaced.file));
  expect((await player.play(BET)).mathVersion).toBe(first.mathVersion);

  for (const _time of ['first', 'again'])
    expect((await key.send('DELETE', `${CASES}/promo`)).body.mathVersion).toBe(first.mathVersion);
  expect((await player.send('POST', '/v1/rounds', BET)).body.code).toBe('UNKNOWN_CASE');
  expect((await promos()).map(({ status }) => status)).toEqual(['withdrawn', 'withdrawn']);
  expect((await listOf(key, 'flip')).history.map(({ before, after }) => [before, after])).toEqual([
    [first.mathVersion, null],
    [second, first.mathVersion],
    [first.mathVersion, second],
    [null, first.mathVersion],
  ]);
  expect((await shown(player, 'flip', { mathVersion: round.mathVersion })).cases).toMatchObject([
    { name: 'Promo', rtp: 0.9821 },
  ]);
  expect(verifyRecord(await recordOf(player, round))).toMatchObject({ outcome: 'verified', rtp: 0.9821 });
  expect((await listOf(administrator, 'flip')).history).toEqual([]);
});

test('shipped cases are withdrawn for one operator alone, but never the last', async () => {
  const key = await addOperator(administrator, 'few');
  const ids = (await shown(key, 'flip')).cases.map(({ id }) => id);
  const codes = [];
  for (const id of [...ids, 'none']) codes.push((await key.send('DELETE', `${CASES}/${id}`)).body.code);
  expect(codes).toEqual([undefined, undefined, undefined, undefined, 'LAST_ON_SALE', 'NOT_FOUND']);
  expect([
    (await shown(key, 'flip')).cases.length,
    (await shown(administrator, 'flip')).cases.length,
  ]).toEqual([1, 5]);
});

test('a huge prize is warned of, and maxWinCents refuses it in every title, in the currency of the operator', async () => {
  const huge = `${HEADER}big,Big,100.00,Nada,0.00,Comum,99.999%\nbig,Big,100.00,Tudo,9990000.00,Oculto,0.001%`;
  expect((await upload(administrator, `${CASES}?dryRun=true`, huge)).body.review.warnings).toContain(
    'LARGE_PRIZE',
  );
  const key = await addOperator(administrator, 'capped', {
    currencies: [{ code: 'MXN', scale: 4 }],
    maxWinCents: 40_000,
  });
  for (const [game, file] of [
    ['flip', FIRST.replace('100.00', '100.01')],
    ['cyber-sampa', JSON.stringify(cyberSampaStudy.shipped.classic)],
    ['besouro-turbo', JSON.stringify(SHIPPED_TABLES.sandbox)],
  ]) {
    const { body } = await upload(key, `/v1/games/${game}/maths`, file);
    expect(body).toMatchObject({
      code: 'INVALID_MATHS',
      values: { fault: 'ABOVE_MAX_WIN', maxWinCents: 40_000 },
    });
  }
  expect((await upload(key, CASES, FIRST)).body.review).toMatchObject({
    currency: 'MXN',
    after: { priceCents: 2000, maxWinCents: 40_000 },
  });
});

test('two operators play at 90% and 97% at once, each shown its own figure', async () => {
  await Promise.all(
    [0.9, 0.97].map(async (rtp) => {
      const player = await playerIn(
        await addOperator(administrator, `at-${rtp * 100}`, { rtp }),
        'ana',
        'BRL',
        10_000,
      );
      for (const game of ['flip', 'cyber-sampa', 'besouro-turbo'])
        expect((await shown(player, game)).rtp).toBeCloseTo(rtp, 3);
      const round = await player.play({ game: 'cyber-sampa', stakeCents: 100 });
      expect(round.mathVersion).toBe(mathVersionOf('main', cyberSampaStudy.profiles[rtp].classic));
      expect(verifyRecord(await recordOf(player, round))).toMatchObject({
        outcome: 'verified',
        rtp: expect.closeTo(rtp, 3),
      });
    }),
  );
  expect((await shown(administrator, 'cyber-sampa')).rtp).toBeCloseTo(0.94, 3);
});

test("a change of profile is logged, queues a table behind a series with sales, and leaves an operator's own reels", async () => {
  const key = await addOperator(administrator, 'moving');
  const player = await playerIn(key, 'ana', 'BRL', 10_000);
  const ticket = await player.play({ game: 'besouro-turbo', stakeCents: 100 });
  await change('moving', { rtp: 0.97 });
  const { entries } = await key.call(OPERATOR_ROUTES.operatorLog, { query: { subject: 'cyber-sampa/main' } });
  expect(entries).toMatchObject([
    {
      actor: '(settings)',
      action: 'maths.setting',
      before: { mathVersion: mathVersionOf('main', cyberSampaStudy.shipped.classic) },
    },
  ]);
  const { versions } = await listOf(key, 'besouro-turbo');
  expect(versions.filter(({ stakesCents }) => stakesCents?.includes(100))).toMatchObject([
    { name: 'production', status: 'on_sale' },
    { name: 'production-97', status: 'queued', by: '(settings)', stakesCents: [100] },
  ]);

  const restore = (file) => upload(key, '/v1/games/cyber-sampa/maths', JSON.stringify(file));
  await restore(cyberSampaStudy.shipped.classic);
  await change('moving', { rtp: 0.9 });
  expect((await shown(key, 'cyber-sampa')).rtp).toBeCloseTo(0.94, 3);
  await restore(cyberSampaStudy.profiles[0.9].classic);
  await change('moving', { rtp: 0.97 });
  expect((await shown(key, 'cyber-sampa')).rtp).toBeCloseTo(0.97, 3);

  const record = await recordOf(player, ticket);
  expect(await checkWithServer(record, key.url)).toMatchObject([{ status: 'passed' }]);
  const forged = { ...record, draw: { ...record.draw, tableVersion: 'other@0' } };
  expect(await checkWithServer(forged, key.url)).toMatchObject([{ status: 'failed' }]);
});

test('maths that was swapped and hashed again fails: offline if it could not be published, and else at the server', async () => {
  const player = await administrator.player(1000);
  const record = await recordOf(
    player,
    await player.play({ game: 'flip', caseId: 'boteco', stakeCents: 100 }),
  );
  function swapped(addedCents) {
    const maths = structuredClone(record.maths);
    maths.items.find(({ id }) => id !== record.round.result.item.id).valueCents += addedCents;
    return { ...record, maths, round: { ...record.round, mathVersion: mathVersionOf('boteco', maths) } };
  }
  expect(verifyRecord(swapped(100_000)).checks.filter(({ status }) => status === 'failed')).toMatchObject([
    { name: 'rtp' },
  ]);
  expect(verifyRecord(swapped(1)).outcome).toBe('verified');
  expect(await checkWithServer(swapped(1), administrator.url)).toMatchObject([
    { name: 'server', status: 'failed' },
  ]);
  expect(await checkWithServer(record, administrator.url)).toMatchObject([
    { name: 'server', status: 'passed' },
  ]);
});
