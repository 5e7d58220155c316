import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { auditPglite } from '@banca/audit/audit';
import { assemble } from '@banca/local/in-process';
import { withSecrets } from '@banca/local/secrets';
import { createMemoryBus } from '@banca/runtime/bus/memory';
import { connectPglite } from '@banca/runtime/db/pglite';
import { listen } from '@banca/runtime/http/server';
import { createLogger } from '@banca/runtime/log';
import { newPglite } from '@banca/local/pglite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { addOperator, playerIn } from '../operators/tenants.ts';
import { Operator, Player } from './client.ts';
import { countedSeries, evenCase, prizesPaid, sellMany } from './series.ts';
import { TITLES, verifyRecord } from './titles.ts';

const folder = mkdtempSync(join(tmpdir(), 'banca-series-'));
const SCALE = 10;
const SETTINGS = {
  name: 'lotto',
  draw: 'series',
  seriesSize: 1000,
  seriesPerStake: 1,
  currencies: [{ code: 'MXN', scale: SCALE }],
};
const SPIN = { game: 'cyber-sampa', stakeCents: 100 * SCALE };
let system, bus, database, env, admin, lotto, players;

beforeAll(async () => {
  env = withSecrets({}, folder, TITLES);
  database = await newPglite();
  const logger = (name) => createLogger(name, 'error');
  const now = () => new Date().toISOString();
  bus = createMemoryBus(logger('bus'), now);
  const connect = (service) => connectPglite(database, service);
  system = await assemble({
    titles: TITLES,
    env,
    bus,
    logger,
    randomBytes,
    isSandbox: true,
    now,
    database: connect,
  });
  system.start();
  admin = new Operator({
    url: await listen(system.publicHttp, '127.0.0.1', 0),
    operatorKey: env.BANCA_OPERATOR_KEY,
  });
  lotto = await addOperator(admin, 'lotto', SETTINGS);
  players = await Promise.all(
    Array.from({ length: 12 }, (_, index) => playerIn(lotto, `p${index}`, 'MXN', 1e8)),
  );
});

afterAll(async () => {
  await system?.stop();
  await bus?.close();
  await database?.close();
  rmSync(folder, { recursive: true });
});

const get = async (caller, path) => (await caller.send('GET', `/v1/games/${path}`)).body;
const change = (settings) => admin.send('PUT', '/v1/operators/lotto', { ...SETTINGS, ...settings });
const one = async (bet, player = players[0]) => (await sellMany([player], bet, 1))[0].round;

async function verdictOf({ player, round }) {
  await player.rotate();
  return verifyRecord(await player.record(round.roundId));
}

describe('a case sold in a series', () => {
  const caseOf = (win) => evenCase('duo', win);
  const publish = (file) => lotto.send('POST', '/v1/games/flip/maths', file);
  const bet = { game: 'flip', caseId: 'duo', stakeCents: 100 * SCALE };
  const onSale = async () => (await get(players[0], 'flip')).series.find(({ variant }) => variant === 'duo');

  test('is replaced at once while it has sold nothing, and then only by selling out', async () => {
    await change({ seriesSize: 40 });
    expect((await publish(caseOf(196))).status).toBe(200);
    const unsold = await onSale();
    await publish(caseOf(180));
    const first = await onSale();
    expect(first).toMatchObject({ rtp: 0.9, tickets: 40 });
    expect(await get(lotto, `flip/series/${unsold.seriesId}`)).toMatchObject({
      status: 'closed',
      interrupted: { ticketsSold: 0 },
    });

    const look = () =>
      Promise.all(['flip', 'flip/series', `flip/series/${first.seriesId}`].map((path) => get(lotto, path)));
    const before = await look();
    const sold = await sellMany(players, bet, 5);
    expect(await look()).toEqual(before);
    expect(before[1].series.find(({ seriesId }) => seriesId === first.seriesId)).toEqual({
      seriesId: first.seriesId,
      status: 'open',
      stakeCents: 100 * SCALE,
      tickets: 40,
      openedAt: expect.any(String),
      rtp: 0.9,
    });
    expect(await verdictOf(sold[0])).toMatchObject({ outcome: 'incomplete', drawChecked: false });

    await publish(caseOf(190));
    const listed = (await get(lotto, 'flip/maths')).versions.filter(({ variant }) => variant === 'duo');
    expect(listed.map(({ status, rtp }) => `${status} ${rtp}`)).toEqual([
      'on_sale 0.9',
      'queued 0.95',
      'withdrawn 0.98',
    ]);
    expect(await onSale()).toEqual(first);
    sold.push(...(await sellMany(players, bet, 45)));
    const own = sold.filter(({ round }) => round.result.seriesId === first.seriesId);
    const prizes = [
      { prizeCents: 180 * SCALE, tickets: 20 },
      { prizeCents: 0, tickets: 20 },
    ];
    expect(prizesPaid(own)).toEqual(prizes);
    expect(await countedSeries(lotto, 'flip', first.seriesId)).toMatchObject({
      prizes,
      reconciliation: { status: 'balanced' },
    });
    const next = await onSale();
    expect(next.rtp).toBe(0.95);
    expect(sold.filter(({ round }) => round.result.seriesId === next.seriesId)).toHaveLength(10);
    expect(
      (await get(lotto, 'flip/series?status=closed')).series.find(({ ending }) => ending === 'sold_out'),
    ).toMatchObject({
      totals: { ticketsSold: 40, wageredCents: 4000 * SCALE, wonCents: 3600 * SCALE, rtp: 0.9 },
    });

    expect(await verdictOf(sold[0])).toMatchObject({ outcome: 'verified', drawChecked: true });
    const record = await sold[0].player.record(sold[0].round.roundId);
    record.draw.row ^= 1;
    expect(verifyRecord(record).outcome).toBe('failed');
  });

  test('sells free rounds real tickets, at the price of the series that is selling out', async () => {
    await change({ seriesSize: 4 });
    await publish(evenCase('gift', 180));
    const gift = { ...bet, caseId: 'gift' };
    const { seriesId } = (await one(gift)).result;
    await publish({ ...evenCase('gift', 380), priceCents: 200 });
    const grant = (stakeCents) =>
      lotto.send('POST', '/v1/players/p0/grants', {
        ...gift,
        stakeCents,
        count: 3,
        expiresAt: '2099-01-01T00:00:00Z',
      });
    expect((await grant(200 * SCALE)).body.code).toBe('INVALID_STAKE');
    const { grantId } = (await grant(100 * SCALE)).body;
    const free = await sellMany([players[0]], { ...gift, grantId }, 3);
    expect(free.map(({ round }) => round.wageredCents)).toEqual([0, 0, 0]);
    expect((await countedSeries(lotto, 'flip', seriesId)).reconciliation).toMatchObject({
      status: 'balanced',
      stakesCents: 400 * SCALE,
      paidCents: 360 * SCALE,
    });
    expect((await verdictOf(free[0])).outcome).toBe('verified');
  });

  test('may be several, which a player cannot choose between, and which sell out before new maths', async () => {
    await change({ seriesSize: 30, seriesPerStake: 3 });
    await publish(evenCase('wide', 180));
    const wide = { ...bet, caseId: 'wide' };
    const listed = async () =>
      (await get(players[0], 'flip')).series.find(({ variant }) => variant === 'wide');
    const first = await listed();
    expect(first.seriesIds).toHaveLength(3);
    const sold = [];
    const seen = () => new Set(sold.map(({ round }) => round.result.seriesId));
    while (!first.seriesIds.every((id) => seen().has(id)))
      sold.push(...(await sellMany([players[0]], wide, 1)));
    expect(await listed()).toEqual(first);

    await publish(evenCase('wide', 190));
    expect(await listed()).toEqual(first);
    sold.push(...(await sellMany(players, wide, 90 - sold.length)));
    for (const id of first.seriesIds)
      expect(await countedSeries(lotto, 'flip', id)).toMatchObject({
        prizes: prizesPaid(sold.filter(({ round }) => round.result.seriesId === id)),
        reconciliation: { status: 'balanced' },
      });
    expect((await verdictOf(sold[0])).outcome).toBe('verified');

    const next = await listed();
    expect(next).toMatchObject({ rtp: 0.95, seriesIds: { length: 3 } });
    await change({ seriesSize: 30 });
    expect(await listed()).toEqual({ ...next, seriesIds: undefined });
    expect(await get(lotto, `flip/series/${next.seriesIds[2]}`)).toMatchObject({
      interrupted: { ticketsSold: 0 },
    });
  });

  test('is refused, at publishing and at a bet, at a size that cannot meet its RTP', async () => {
    await change({ seriesSize: 3 });
    expect((await publish(caseOf(188))).body).toMatchObject({
      code: 'INVALID_MATHS',
      detail: expect.stringMatching(/3 tickets cannot meet/),
    });
    const refused = await players[0].send('POST', '/v1/rounds', {
      ...bet,
      caseId: 'feira',
      stakeCents: 200 * SCALE,
    });
    expect(refused.body).toMatchObject({
      code: 'GAME_DISABLED',
      detail: expect.stringMatching(/^seriesSize/),
    });
    await change({});
  });
});

test('reels sold as tickets offer no hold, and a series waits while its operator plays independently', async () => {
  const ticket = await one(SPIN);
  const { seriesId } = ticket.result;
  expect(await get(players[0], `cyber-sampa/quotes?stakeCents=${SPIN.stakeCents}`)).toMatchObject({
    quotes: [],
  });
  const held = { ...SPIN, holds: [0], basisRoundId: ticket.roundId, costCents: SPIN.stakeCents };
  expect((await players[0].send('POST', '/v1/rounds', held)).body.code).toBe('HOLD_NOT_OFFERED');
  expect((await verdictOf({ player: players[0], round: ticket })).outcome).toBe('incomplete');
  const replayed = await get(
    players[0],
    `cyber-sampa?mathVersion=${ticket.mathVersion}&seriesId=${seriesId}`,
  );
  expect(replayed).toMatchObject({ mathVersion: ticket.mathVersion, series: [{ seriesId }] });

  await change({ draw: 'independent' });
  const stale = await players[0].send('POST', '/v1/rounds', { ...SPIN, mathVersion: ticket.mathVersion });
  expect(stale.body.code).toBe('STALE_MATHS');
  expect((await one(SPIN)).result).not.toHaveProperty('seriesId');
  await change({});
  expect((await one({ ...SPIN, mathVersion: ticket.mathVersion })).result.seriesId).toBe(seriesId);
});

test.each([SPIN, { game: 'besouro-turbo', stakeCents: 100 * SCALE }])(
  'a demo of $game takes no real ticket, and verifies at once',
  async (bet) => {
    const sales = async () =>
      (await database.query(`select 1 from ${bet.game.replace('-', '_')}.sales`)).rows.length;
    const before = await sales();
    const { body: session } = await lotto.send('POST', '/v1/sessions', { mode: 'demo' });
    const player = new Player(lotto.url, 'demo', session);
    const round = await one(bet, player);
    expect(await sales()).toBe(before);
    expect((await verdictOf({ player, round })).outcome).toBe('verified');
  },
);

test('the audit sells every series again, and finds a ticket that was changed', async () => {
  const audit = () => auditPglite(database, env.BANCA_SEED_KEY, TITLES);
  expect((await audit()).findings).toEqual([]);
  await database.query('update flip.sales set prize_row = 1 - prize_row where position = 7');
  expect((await audit()).findings).toContainEqual(expect.objectContaining({ check: 'series' }));
});
