import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { assemble } from '@banca/local/in-process';
import { withSecrets } from '@banca/local/secrets';
import { fetchSeries } from '@banca/besouro-turbo/server/commands';
import { terminalFor } from '@banca/cli/terminal';
import { verifySeries } from '@banca/besouro-turbo/rules/verify-series';
import { createMemoryBus } from '@banca/runtime/bus/memory';
import { connectPglite } from '@banca/runtime/db/pglite';
import { listen } from '@banca/runtime/http/server';
import { createLogger } from '@banca/runtime/log';
import { newPglite } from '@banca/local/pglite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  buyMany,
  buyTicket,
  GAME,
  postingsOf,
  reconciled,
  SMALL_TABLE,
  seriesOf,
} from './besouro-tickets.ts';
import { Operator } from './client.ts';
import { until } from './listener.ts';
import { TITLES, verifyRecord } from './titles.ts';

const DECLINE = { type: 'decline' };
const folder = mkdtempSync(join(tmpdir(), 'banca-besouro-'));
const logged = [];
let aheadMs = 0;
let system, bus, inside, operator;

beforeAll(async () => {
  writeFileSync(join(folder, 'table.json'), JSON.stringify(SMALL_TABLE));
  const env = withSecrets({ BANCA_BESOURO_TURBO_TABLE: join(folder, 'table.json') }, folder, TITLES);
  const database = await newPglite();
  const logger = (name) => createLogger(name, 'info', { write: (line) => logged.push(line) });
  const now = () => new Date(Date.now() + aheadMs).toISOString();
  bus = createMemoryBus(logger('bus'), now);
  system = await assemble({
    titles: TITLES,
    env,
    bus,
    logger,
    randomBytes,
    isSandbox: true,
    now,
    database: (service) => connectPglite(database, service),
  });
  system.start();
  inside = { database, env };
  operator = new Operator({
    url: await listen(system.publicHttp, '127.0.0.1', 0),
    operatorKey: env.BANCA_OPERATOR_KEY,
  });
});

afterAll(async () => {
  await system?.stop();
  await bus?.close();
  await inside?.database.close();
  rmSync(folder, { recursive: true });
});

const rows = async (text, ...params) => (await inside.database.query(text, params)).rows;
const act = (player, { roundId }, action, key) =>
  player.send('POST', `/v1/rounds/${roundId}/actions`, action, key);
const refusalOf = ({ status, body }) => `${status} ${body.code}: ${body.detail}`;
const crowd = (count) => Promise.all(Array.from({ length: count }, () => operator.player(10_000_000)));

async function onService(method, url, payload) {
  const headers = { authorization: `Bearer ${inside.env.BANCA_SERVICE_KEY}` };
  const reply = await system.services.get(GAME).http.inject({ method, url, headers, payload });
  return { status: reply.statusCode, body: url === '/metrics' ? reply.body : reply.json() };
}
const publish = (table, query) => onService('POST', `/v1/prize-tables?${query}`, table);

async function offered(depositCents, zBallPattern = 'coluna') {
  const player = await operator.player(depositCents);
  return { player, round: await buyTicket(inside, player, 500, { zBallPattern }) };
}

describe('the Z-Ball', () => {
  test('a number that cannot be chosen is refused with the reason, moves no money and leaves the offer', async () => {
    const { player, round } = await offered(10_000);
    const { cards, balls, beetles, zBallOffer } = round.result;
    const marked = [...balls, ...beetles.map(({ number }) => number)];
    const open = Array.from({ length: 90 }, (_, index) => index + 1).filter(
      (number) => !marked.includes(number) && !zBallOffer.numbers.includes(number),
    );
    const [good] = zBallOffer.numbers;
    const zBall = (number) => ({ type: 'zball', number });
    const cases = [
      ...open.map((number) => [zBall(number), /^422 INVALID_SELECTION: .*greyed out/]),
      ...marked.map((number) => [zBall(number), /^422 INVALID_SELECTION: .*already marked/]),
      ...[0, 91, -1, 1.5, String(good), undefined].map((number) => [
        zBall(number),
        /^422 INVALID_SELECTION: .*from 1 to 90/,
      ]),
      [{ type: 'nudge', reel: 1 }, /^422 ACTION_NOT_OFFERED/],
      [{ ...zBall(good), costCents: 0 }, /^422 ACTION_NOT_OFFERED/],
    ];
    expect(cards.flat().some((number) => open.includes(number))).toBe(true);
    for (const [action, refusal] of cases)
      expect(refusalOf(await act(player, round, action))).toMatch(refusal);
    expect(refusalOf(await act(await operator.player(10_000), round, zBall(good)))).toMatch(
      /^404 ROUND_NOT_FOUND/,
    );
    expect(refusalOf(await player.send('POST', '/v1/rounds', { game: GAME, stakeCents: 100 }))).toMatch(
      /^409 ROUND_OPEN/,
    );

    expect(await player.balance()).toMatchObject({ balanceCents: 9500, reservedCents: 500 });
    expect(await player.round(round.roundId)).toEqual(round);
    expect(await player.act(round.roundId, zBall(good))).toMatchObject({ winCents: 500, balanceCents: 9600 });
  });

  test('a second purchase is refused, and a retry of the first is answered again', async () => {
    const { player, round } = await offered(10_000);
    const { action } = round.offers[0];
    const replies = await Promise.all(['a', 'b', 'c'].map((key) => act(player, round, action, key)));
    const winner = replies.findIndex(({ status }) => status === 200);
    for (const reply of [...replies.toSpliced(winner, 1), await act(player, round, DECLINE)])
      expect(refusalOf(reply)).toMatch(/^409 ACTION_ALREADY_TAKEN/);
    expect((await act(player, round, action, 'abc'[winner])).body).toEqual(replies[winner].body);
    expect(await postingsOf(inside, round)).toEqual([
      ['purchase', -400],
      ['stake', -500],
      ['win', 500],
    ]);
    expect(await player.balance()).toMatchObject({ balanceCents: 9600, reservedCents: 0 });
  });

  test('short funds leave the offer standing, for a purchase after a deposit', async () => {
    const { player, round } = await offered(4499, 'linha');
    const { action } = round.offers[0];
    expect(refusalOf(await act(player, round, action, 'first'))).toMatch(/^402 INSUFFICIENT_FUNDS/);
    expect(await player.round(round.roundId)).toEqual(round);
    await operator.deposit(player.playerId, 1);
    expect(refusalOf(await act(player, round, action, 'first'))).toMatch(/^402 INSUFFICIENT_FUNDS/);
    expect(await player.act(round.roundId, action)).toMatchObject({ wageredCents: 4500, balanceCents: 5000 });
  });

  test('short funds leave the offer standing, to be declined', async () => {
    const { player, round } = await offered(500);
    expect((await act(player, round, round.offers[0].action)).status).toBe(402);
    const ended = await player.act(round.roundId, DECLINE);
    expect(ended).toMatchObject({
      status: 'settled',
      wageredCents: 500,
      winCents: 0,
      result: { zBall: null },
    });
    expect(await player.balance()).toMatchObject({ balanceCents: 0, reservedCents: 0 });
  });

  test('expiry declines, whether or not the player comes back, and a late purchase is refused', async () => {
    const [late, gone] = [await offered(10_000), await offered(10_000)];
    aheadMs += 300_000;
    expect(refusalOf(await act(late.player, late.round, late.round.offers[0].action))).toMatch(
      /^409 OFFER_EXPIRED/,
    );
    for (const { player, round } of [late, gone]) {
      await until(async () => (await player.balance()).reservedCents === 0);
      expect((await player.round(round.roundId)).actions).toMatchObject([{ action: DECLINE, by: 'expiry' }]);
      expect(await postingsOf(inside, round)).toEqual([['stake', -500]]);
    }
  });

  test('a ticket with no offer takes no action', async () => {
    const player = await operator.player(10_000);
    const round = await buyTicket(inside, player, 500, { cardsMultiple: 10 });
    expect(round).toMatchObject({ status: 'settled', winCents: 5000 });
    expect(refusalOf(await act(player, round, { type: 'zball', number: 1 }))).toMatch(/^409 NO_OFFER/);
  });

  test('a purchase is recorded in reais, and the ticket appears once the round ends', async () => {
    const { player, round } = await offered(100_000, 'bingo');
    expect(round.result.ticket).toBeNull();
    const [number] = round.result.zBallOffer.numbers;
    const { result } = await player.act(round.roundId, { type: 'zball', number });
    expect(result.ticket).toEqual({
      ticket_id: expect.stringMatching(/^TKT-19-\d{8}-\w{20}$/),
      base_prize: 600,
      winning_cartela: result.cards.findIndex((card) => card.includes(number)),
      beetles: result.beetles,
      z_ball: { allowed: true, cost: 400, valid_numbers: round.result.zBallOffer.numbers },
    });
    expect(
      await rows(
        `select cost, selected_number, resulting_pattern, prize_amount
         from besouro_turbo.z_ball_transactions join wallet.ledger on ref = z_ball_id and kind = 'purchase'
         where ledger.round_id = $1`,
        round.roundId,
      ),
    ).toEqual([
      { cost: '400.00', selected_number: number, resulting_pattern: 'bingo', prize_amount: '500.00' },
    ]);
  });
});

describe('a series on sale', () => {
  test('a refused bet takes no ticket, and a repeated one takes one', async () => {
    const player = await operator.player(2000);
    const bet = (stakeCents, key) => player.send('POST', '/v1/rounds', { game: GAME, stakeCents }, key);
    expect(refusalOf(await bet(5000))).toMatch(/^402 INSUFFICIENT_FUNDS/);
    expect(refusalOf(await bet(35))).toMatch(/^422 INVALID_STAKE: stakeCents: must be one of 25, 50/);
    const replies = await Promise.all(Array.from({ length: 10 }, () => bet(2000, 'once')));
    expect(new Set(replies.map(({ body }) => JSON.stringify(body.result.cards))).size).toBe(1);
    expect(
      await rows("select series_id from besouro_turbo.sales where series_id in ('5000-1', '2000-1')"),
    ).toEqual([{ series_id: '2000-1' }]);
  });

  test('no reply, metric or log line shows what is left', async () => {
    const paths = ['', `/${GAME}`, `/${GAME}/series/200-1`, `/${GAME}/series/200-1/sales?cursor=3&limit=1`];
    const look = () =>
      Promise.all(paths.map(async (path) => (await operator.send('GET', `/v1/games${path}`)).body));
    const before = await look();
    const players = await crowd(5);
    const played = await buyMany(players, 200, 40, () => DECLINE);
    expect(await look()).toEqual(before);
    expect(before.slice(2)).toMatchObject([
      { status: 'open', reconciliation: null },
      { code: 'SERIES_OPEN' },
    ]);

    const { player, round } = played.at(-1);
    await player.rotate();
    const record = await player.record(round.roundId);
    expect(record.evidence).toEqual({ table: SMALL_TABLE, log: null });
    const metrics = (await onService('GET', '/metrics')).body;
    expect(metrics).toContain('banca_series_mismatches');
    const shown = JSON.stringify([played.map((each) => each.round), record, metrics, logged]);
    const [{ unsold }] = await rows('select unsold from besouro_turbo.stocks where stake_cents = 200');
    expect(shown).not.toContain(unsold.join());
    expect(shown).not.toMatch(/unsold|position|"pick/);
  });

  test.each([
    [`${GAME}/series/500-9`, /^404 SERIES_NOT_FOUND/],
    [`${GAME}/series/nothing/sales`, /^404 SERIES_NOT_FOUND/],
    ['flip/series/500-1', /^404 SERIES_NOT_FOUND/],
    ['bingo/series/500-1', /^404 UNKNOWN_GAME/],
    [`${GAME}/series/500-1/sales?limit=1001`, /^400 INVALID_REQUEST: .*limit/],
  ])('%s is refused', async (path, refusal) => {
    expect(refusalOf(await operator.send('GET', `/v1/games/${path}`))).toMatch(refusal);
  });

  test('a table that is refused, or only tried, changes nothing', async () => {
    const stocks = () => rows('select * from besouro_turbo.stocks order by 1');
    const before = await stocks();
    const bad = {
      name: 'bad',
      rows: [...SMALL_TABLE.rows, { cardsMultiple: 300, zBallPattern: null, tickets: 1 }],
    };
    expect(refusalOf(await publish(bad, 'dryRun=false'))).toMatch(
      /^422 INVALID_MATHS: rows.8: no screen can show/,
    );
    const other = { ...SMALL_TABLE, name: 'other' };
    expect(refusalOf(await publish(other, 'dryRun=false&stakeCents=35'))).toMatch(/^422 INVALID_STAKE/);
    expect((await publish(other, 'dryRun=true')).body).toMatchObject({ rtp: 545 / 560, published: false });
    expect(await stocks()).toEqual(before);
  });
});

describe('a series that sells out', () => {
  const twoPages = {
    name: 'two-pages',
    rows: SMALL_TABLE.rows.map((row) => ({ ...row, tickets: row.tickets * 3 })),
  };
  let played;

  test('is closed, counted again as its last offers end, and followed by the table published meanwhile', async () => {
    const players = await crowd(80);
    const first = await buyTicket(inside, players[0], 25, { cardsMultiple: 0 });
    expect((await publish(twoPages, 'dryRun=false&stakeCents=25')).body).toMatchObject({ published: true });
    expect(await seriesOf(operator, '25-1')).toMatchObject({ tableName: 'small', tickets: 400 });
    played = await buyMany(players, 25, 399 + 1200, ({ offers, result }) => {
      if (result.seriesId === '25-2') return DECLINE;
      return result.zBallOffer.pattern === 'bingo' ? undefined : offers[0].action;
    });
    played.push({ player: players[0], round: first });
    expect((await reconciled(operator, '25-1', 1)).reconciliation).toMatchObject({ status: 'offers_open' });
    const waiting = played.find(({ round }) => round.status === 'awaiting_action');
    waiting.round = await waiting.player.act(waiting.round.roundId, DECLINE);

    expect((await reconciled(operator, '25-1')).reconciliation).toEqual({
      ticketsSold: 400,
      stakesCents: 400 * 25,
      cardsPaidCents: 345 * 25,
      zBallsBought: 64,
      zBallsDeclined: 1,
      zBallsOpen: 0,
      zBallCostsCents: 100 * 20,
      zBallPaidCents: 100 * 25,
      zBallDeclinedCents: 100 * 25,
      status: 'balanced',
    });
    expect(await reconciled(operator, '25-2')).toMatchObject({
      tableName: 'two-pages',
      reconciliation: {
        ticketsSold: 1200,
        cardsPaidCents: 3 * 345 * 25,
        zBallsDeclined: 195,
        status: 'balanced',
      },
    });
    expect(await seriesOf(operator, '25-3')).toMatchObject({ status: 'open', tableName: 'two-pages' });
  });

  test('has recorded every beetle that was shown', async () => {
    const shown = played.flatMap(({ round: { roundId, result } }) =>
      result.beetles.map((beetle) => `${roundId} ${beetle.trigger_after_ball} ${beetle.number}`),
    );
    const recorded = await rows(
      `select concat_ws(' ', round_id, trigger_ball_index, number_marked) as line
       from besouro_turbo.beetle_markings join besouro_turbo.sales using (round_id) where series_id like '25-%'`,
    );
    expect(shown.length).toBeGreaterThan(1000);
    expect(recorded.map(({ line }) => line).sort()).toEqual(shown.sort());
  });

  test('proves a draw on any page of its log, and the whole log replays', async () => {
    const { series, readPage } = await fetchSeries(
      `${operator.url}/v1/games/${GAME}/series/25-2`,
      terminalFor({}),
    );
    expect(await verifySeries(series, readPage)).toMatchObject({ status: 'passed' });
    for (const position of [0, 999, 1000, 1199]) {
      const [{ ticketId }] = await readPage(position);
      const { player, round } = played.find((each) => each.round.result.ticket.ticket_id === ticketId);
      await player.rotate();
      expect(verifyRecord(await player.record(round.roundId))).toMatchObject({
        outcome: 'verified',
        logHash: series.logHash,
      });
    }
    expect(
      (await operator.send('GET', `/v1/games/${GAME}/series/25-2/sales?cursor=99999999999`)).body,
    ).toEqual({
      seriesId: '25-2',
      sales: [],
      nextCursor: null,
    });
  });

  test('and did not pay its table is reported as a mismatch', async () => {
    const { roundId } = played.find(({ round }) => round.result.seriesId === '25-1').round;
    await inside.database.exec(`begin; set local session_replication_role = replica;
      update besouro_turbo.rounds set win_cents = win_cents + 1 where id = '${roundId}';
      update besouro_turbo.sale_pages set tallies = null, has_open_offers = null where series_id = '25-1';
      update besouro_turbo.series set reconciliation = null, reconciled_at = null where id = '25-1'; commit`);
    expect((await reconciled(operator, '25-1')).reconciliation.status).toBe('mismatch');
    expect((await onService('GET', '/metrics')).body).toMatch(/^banca_series_mismatches\S* 1$/m);
  });
});
