import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { databaseUrlFor } from '@banca/local/provision';
import { createService } from '@banca/local/services';
import { createKafkaBus } from '@banca/runtime/bus/kafka';
import { partitionOf } from '@banca/runtime/bus/murmur2';
import { connectPostgres } from '@banca/runtime/db/postgres';
import { createAsk } from '@banca/runtime/http/peers';
import { createHttpTransport } from '@banca/runtime/http/transport';
import { createLogger } from '@banca/runtime/log';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { ROUTES as BESOURO_ROUTES } from '@banca/besouro-turbo/rules/routes';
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
import { listen, until } from './listener.ts';
import { addOperator, playerIn } from '../operators/tenants.ts';
import { countedSeries, evenCase, prizesPaid, sellMany } from './series.ts';
import { startStack } from './stack.ts';
import { TITLES } from './titles.ts';

const FUNDS = 1_000_000;
const PARTITIONS = 2;
const DECLINE = { type: 'decline' };
const folder = mkdtempSync(join(tmpdir(), 'banca-besouro-'));
const log = createLogger('test', 'silent');
let stack, inside, operator, ask;

beforeAll(async () => {
  const table = join(folder, 'table.json');
  writeFileSync(table, JSON.stringify(SMALL_TABLE));
  stack = await startStack({
    replicas: { [GAME]: 2, flip: 2, 'cyber-sampa': 2 },
    env: { BANCA_BESOURO_TURBO_TABLE: table, KAFKA_PARTITIONS: String(PARTITIONS) },
  });
  inside = { database: new pg.Pool({ connectionString: stack.databaseUrl }), env: stack.env };
  operator = new Operator(stack);
  ask = createAsk(createHttpTransport(stack.env, TITLES), stack.env.BANCA_SERVICE_KEY);
});

afterAll(async () => {
  await inside?.database.end();
  await stack?.stop();
  rmSync(folder, { recursive: true });
});

const rows = async (text, ...params) => (await inside.database.query(text, params)).rows;
const sum = (values) => values.reduce((total, value) => total + value, 0);
const firstOffer = ({ offers }) => offers[0].action;

function playerOn(partition) {
  for (;;) {
    const playerId = `player-${randomBytes(8).toString('hex')}`;
    if (partitionOf(Buffer.from(playerId), PARTITIONS) === partition) return operator.player(FUNDS, playerId);
  }
}

async function resolvedBy(replica, game = GAME) {
  const headers = { authorization: `Bearer ${stack.env.BANCA_SERVICE_KEY}` };
  const metrics = await (await fetch(`${stack.service(game, replica).url}/metrics`, { headers })).text();
  return Number(/^banca_rounds_total\{.*outcome="resolved".*\} (\d+)$/m.exec(metrics)?.[1] ?? 0);
}

function banca(args, input = '') {
  return new Promise((resolve) => {
    execFile(process.execPath, [inject('bundle'), ...args], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    ).stdin.end(input);
  });
}

describe('with two replicas', () => {
  beforeAll(async () => {
    const pair = [await playerOn(0), await playerOn(1)];
    await until(async () => {
      await buyMany(pair, 25, 2, firstOffer);
      return (await resolvedBy(0)) > 0 && (await resolvedBy(1)) > 0;
    });
  });

  test.each([
    ['bingo', 50_000, 40_000, 10_000],
    ['linha', 5000, 4000, 0],
  ])('a Z-Ball for a %s of %i centavos costs %i', async (pattern, prizeCents, costCents, cardsCents) => {
    const player = await operator.player(FUNDS);
    const offered = await buyTicket(inside, player, 500, { zBallPattern: pattern });
    expect(offered.offers[0].costCents).toBe(costCents);
    const winCents = cardsCents + prizeCents;
    expect(await player.act(offered.roundId, firstOffer(offered))).toMatchObject({
      wageredCents: 500 + costCents,
      winCents,
      balanceCents: FUNDS - 500 - costCents + winCents,
      result: { zBall: { pattern, prizeCents, costCents } },
    });
    expect(await postingsOf(inside, offered)).toEqual([
      ['purchase', -costCents],
      ['stake', -500],
      ['win', winCents],
    ]);
  });

  test('of two players who go for the last ticket, one gets it and the other the first of the next series', async () => {
    const seven = {
      name: 'seven',
      rows: [
        { cardsMultiple: 0, zBallPattern: null, tickets: 1 },
        { cardsMultiple: 1, zBallPattern: null, tickets: 6 },
      ],
    };
    // A series that has sold nothing would be replaced at once.
    await buyMany([await playerOn(0)], 50, 1, () => DECLINE);
    await ask(GAME, BESOURO_ROUTES.publishTable.service, {
      query: { dryRun: 'false', stakeCents: 50 },
      body: seven,
    });
    const crowd = await Promise.all(Array.from({ length: 50 }, (_, index) => playerOn(index % PARTITIONS)));
    await buyMany(crowd, 50, 398, () => DECLINE);

    for (let serial = 1; serial <= 5; serial++) {
      const raced = await buyMany(crowd.slice(0, 2), 50, 2, () => DECLINE);
      expect(
        await rows(
          'select series_id, position from besouro_turbo.sales where round_id = any($1) order by 1',
          raced.map(({ round }) => round.roundId),
        ),
      ).toEqual([
        { series_id: `50-${serial}`, position: serial === 1 ? 399 : 6 },
        { series_id: `50-${serial + 1}`, position: 0 },
      ]);
      await buyMany(crowd, 50, 5, () => DECLINE);
    }
    expect((await reconciled(operator, '50-5')).reconciliation).toMatchObject({
      ticketsSold: 7,
      status: 'balanced',
    });
  });

  test('a planned series of each title sells out on both, and pays exactly its table', async () => {
    const SIZE = 1000;
    const lotto = await addOperator(operator, 'lotto', { draw: 'series', seriesSize: SIZE });
    const players = await Promise.all(
      Array.from({ length: 60 }, (_, index) => playerIn(lotto, `p${index}`, 'BRL', FUNDS)),
    );
    const bets = [
      { game: 'flip', caseId: 'carnaval', stakeCents: 1000 },
      { game: 'cyber-sampa', stakeCents: 100 },
      { game: GAME, stakeCents: 200 },
    ];
    const netCents = await Promise.all(
      bets.map(async (bet, index) => {
        const { game } = bet;
        const resolved = () => Promise.all([0, 1].map((replica) => resolvedBy(replica, game)));
        const before = await resolved();
        const sold = await sellMany(players.slice(20 * index, 20 * index + 20), bet, SIZE);
        expect((await resolved()).map((count, replica) => count > before[replica])).toEqual([true, true]);
        const { seriesId } = sold[0].round.result;
        expect(await countedSeries(lotto, game, seriesId)).toMatchObject({
          prizes: prizesPaid(sold),
          reconciliation: { status: 'balanced', ticketsSold: SIZE },
        });
        const { player, round } = sold.at(-1);
        await player.rotate();
        expect(
          await Promise.all([
            banca(['verify', '-'], JSON.stringify(await player.record(round.roundId))),
            banca(['verify-series', `${stack.url}/v1/games/${game}/series/${seriesId}`]),
          ]),
        ).toMatchObject([{ code: 0 }, { code: 0 }]);
        return sum(sold.map((each) => each.round.winCents - each.round.wageredCents));
      }),
    );
    const balances = await Promise.all(players.map((player) => player.balance()));
    expect(sum(balances.map((balance) => balance.balanceCents))).toBe(players.length * FUNDS + sum(netCents));
  });

  test('several series of a stake sell side by side, and each sells out under its own maths', async () => {
    const wide = await addOperator(operator, 'wide', { draw: 'series', seriesSize: 20, seriesPerStake: 3 });
    await wide.send('POST', '/v1/games/flip/maths', evenCase('even', 180));
    const players = await Promise.all(
      Array.from({ length: 20 }, (_, index) => playerIn(wide, `p${index}`, 'BRL', FUNDS)),
    );
    const bet = { game: 'flip', caseId: 'even', stakeCents: 100 };
    const sold = [];
    // A replica may take a second to see what the other has published.
    await until(async () => {
      const replies = await Promise.all(players.map((player) => player.send('POST', '/v1/rounds', bet)));
      sold.push(...replies.filter(({ status }) => status === 200).map(({ body }) => ({ round: body })));
      const lanes = new Set(sold.map(({ round }) => round.result.seriesId.split('-')[1]));
      return lanes.size === 3 && replies.every(({ status }) => status === 200);
    });
    await wide.send('POST', '/v1/games/flip/maths', evenCase('even', 190));
    await until(async () => {
      sold.push(...(await sellMany(players, bet, 20)));
      const { series } = (await wide.send('GET', '/v1/games/flip')).body;
      return series.find(({ variant }) => variant === 'even').rtp === 0.95;
    });
    const earlier = sold.filter(({ round }) => round.mathVersion === sold[0].round.mathVersion);
    const ids = new Set(earlier.map(({ round }) => round.result.seriesId));
    for (const id of ids)
      expect(await countedSeries(wide, 'flip', id)).toMatchObject({
        prizes: prizesPaid(earlier.filter(({ round }) => round.result.seriesId === id)),
        reconciliation: { status: 'balanced', ticketsSold: 20 },
      });
  });

  test('a series sold out while one replica is killed pays its table to the centavo, and then proves its draws', async () => {
    const address = `${stack.url}/v1/games/${GAME}/series/100-1`;
    const players = await Promise.all(Array.from({ length: 40 }, (_, index) => playerOn(index % PARTITIONS)));
    const [first] = await buyMany(players, 100, 1, firstOffer);
    await first.player.rotate();
    const verify = async () =>
      banca(['verify', '-'], JSON.stringify(await first.player.record(first.round.roundId)));
    expect(await Promise.all([verify(), banca(['verify-series', address])])).toMatchObject([
      { code: 3, output: expect.stringMatching(/^ok +screen .*^wait +draw /ms) },
      { code: 3, output: expect.stringMatching(/still on sale/) },
    ]);

    const before = [await resolvedBy(0), await resolvedBy(1)];
    const played = [first, ...(await buyMany(players, 100, 100, firstOffer))];
    expect([(await resolvedBy(0)) > before[0], (await resolvedBy(1)) > before[1]]).toEqual([true, true]);
    let killed;
    const killMidway = (bet) => {
      if (bet === 100) killed = stack.service(GAME, 1).kill();
    };
    played.push(...(await buyMany(players, 100, 299, firstOffer, killMidway)));
    await Promise.resolve(killed);
    expect(stack.service(GAME, 1).running()).toBe(false);

    const [stakes, costs, wins] = [400 * 100, 200 * 80, (345 + 200) * 100];
    const tickets = played.map(({ round }) => round);
    for (const { cardsMultiple, zBallPattern, tickets: count } of SMALL_TABLE.rows) {
      const ofRow = ({ result }) =>
        sum(result.wins.map((win) => win.prizeCents)) === cardsMultiple * 100 &&
        (result.zBall?.pattern ?? null) === zBallPattern;
      expect(tickets.filter(ofRow)).toHaveLength(count);
    }
    expect(sum(tickets.map((round) => round.winCents))).toBe(wins);
    expect(
      await rows(
        `select kind, sum(player_cents)::int as cents from wallet.ledger
         where player_id = any($1) and kind <> 'deposit' group by 1 order by 1`,
        players.map((player) => player.playerId),
      ),
    ).toEqual([
      { kind: 'purchase', cents: -costs },
      { kind: 'stake', cents: -stakes },
      { kind: 'win', cents: wins },
    ]);
    const balances = await Promise.all(players.map((player) => player.balance()));
    expect(sum(balances.map((balance) => balance.balanceCents))).toBe(40 * FUNDS - stakes - costs + wins);
    const { reconciliation, logHash } = await reconciled(operator, '100-1');
    expect(reconciliation).toMatchObject({ status: 'balanced', ticketsSold: 400, zBallsBought: 65 });
    expect(await seriesOf(operator, '100-2')).toMatchObject({ status: 'open' });

    expect(
      await Promise.all([
        verify(),
        banca(['verify-series', address]),
        banca(['verify-series', `${address}0`]),
      ]),
    ).toMatchObject([
      { code: 0, output: expect.stringMatching(new RegExp(`^ok +screen .*^ok +draw .*${logHash}`, 'ms')) },
      { code: 0, output: expect.stringContaining(logHash) },
      { code: 2, output: expect.stringContaining('there is no series 100-10') },
    ]);
    await rows("update besouro_turbo.series set log_hash = repeat('0', 64) where id = '100-1'");
    expect(await Promise.all([verify(), banca(['verify-series', address])])).toMatchObject([
      { code: 1 },
      { code: 1 },
    ]);
  });
});

// The title now runs in this process, on the same Kafka and PostgreSQL, so that its messages can be kept back and its clock put forward.
describe('with messages out of order', () => {
  let keptTopic;
  let aheadMs = 0;
  const kept = [];
  let bus, db, title, debits;

  beforeAll(async () => {
    await Promise.all([0, 1].map((replica) => stack.service(GAME, replica).stop()));
    bus = createKafkaBus(stack.kafkaConfig, log);
    db = connectPostgres(databaseUrlFor(stack.env, GAME), GAME);
    const publish = (records) => {
      kept.push(...records.filter(({ topic }) => topic === keptTopic));
      const others = records.filter(({ topic }) => topic !== keptTopic);
      return others.length > 0 ? bus.publish(others) : Promise.resolve();
    };
    title = await createService({
      titles: TITLES,
      name: GAME,
      env: stack.env,
      isSandbox: false,
      db,
      ask,
      log,
      randomBytes,
      bus: {
        ...bus,
        publish,
        subscribe: (subscriber) =>
          bus.subscribe({
            ...subscriber,
            // The broker knows nothing of the clock that was put forward.
            handle: (batch) =>
              subscriber.handle(batch.map((each) => ({ ...each, sentAt: each.sentAt + aheadMs }))),
          }),
      },
      now: () => new Date(Date.now() + aheadMs).toISOString(),
    });
    await title.http.listen({ host: '127.0.0.1', port: Number(new URL(stack.service(GAME).url).port) });
    title.start();
    debits = await listen(bus, { group: 'test-debits', topics: ['zball.debited'], transient: true });
  });

  afterAll(async () => {
    await debits?.stop();
    await title?.stop();
    await bus?.close();
    await db?.close();
  });

  const BOUGHT = [
    ['purchase', -400],
    ['stake', -500],
    ['win', 500],
  ];
  const buy = ({ player, round }, key) =>
    player.send('POST', `/v1/rounds/${round.roundId}/actions`, firstOffer(round), key);

  async function offered(funds = FUNDS) {
    const player = await operator.player(funds);
    return { player, round: await buyTicket(inside, player, 500, { zBallPattern: 'coluna' }) };
  }

  function release() {
    keptTopic = undefined;
    return bus.publish(kept.splice(0));
  }

  /** A later message under the same key and topic is handled later, so its dead letter shows that the wallet has caught up. */
  async function expectBoughtOnce({ player, round }) {
    const letters = async () => (await rows('select count(*)::int from wallet.dead_letters'))[0].count;
    const before = await letters();
    await bus.publish([{ topic: 'zball.debited', key: player.playerId, value: 'end' }]);
    await until(async () => (await letters()) > before);
    expect(await letters()).toBe(before + 1);
    expect(await postingsOf(inside, round)).toEqual(BOUGHT);
    expect(await player.balance()).toMatchObject({ balanceCents: FUNDS - 400, reservedCents: 0 });
  }

  test('zball.debited is identical when sent again, and is posted once', async () => {
    const ticket = await offered();
    for (let times = 0; times < 3; times++) expect((await buy(ticket, 'same')).status).toBe(200);
    const sent = () => debits.values().filter((value) => value.includes(ticket.round.roundId));
    await until(() => sent().length >= 3);
    expect(new Set(sent()).size).toBe(1);
    expect(JSON.parse(sent()[0])).toMatchObject({
      amountCents: 400,
      number: firstOffer(ticket.round).number,
    });
    await expectBoughtOnce(ticket);
  });

  test('zball.debited after round.resolved leaves the same ledger', async () => {
    const ticket = await offered();
    keptTopic = 'zball.debited';
    expect((await buy(ticket)).body.status).toBe('settled');
    expect(await postingsOf(inside, ticket.round)).toEqual(BOUGHT);
    expect(kept).not.toEqual([]);
    await release();
    await expectBoughtOnce(ticket);
  });

  test('zball.debited alone posts the cost, and round.resolved after it leaves the same ledger', async () => {
    const ticket = await offered();
    keptTopic = 'round.resolved';
    const buying = buy(ticket);
    await until(async () => (await postingsOf(inside, ticket.round)).length > 0);
    expect(await postingsOf(inside, ticket.round)).toEqual([['purchase', -400]]);
    await release();
    await buying;
    await expectBoughtOnce(ticket);
  });

  test('expiry waits while the cost is being reserved: then the Z-Ball is bought and paid, or neither', async () => {
    const [rich, poor, idle] = [await offered(), await offered(500), await offered()];
    keptTopic = 'purchase.requested';
    const buying = Promise.all([buy(rich), buy(poor)]);
    await until(() => kept.length >= 2);
    aheadMs += 300_000;
    await until(async () => (await idle.player.round(idle.round.roundId)).status === 'settled');
    expect(await rich.player.round(rich.round.roundId)).toMatchObject({
      actions: [],
      result: { zBall: null },
    });
    await release();
    await buying;

    await until(async () => (await rows('select 1 from wallet.holds')).length === 0);
    await expectBoughtOnce(rich);
    expect(await postingsOf(inside, poor.round)).toEqual([['stake', -500]]);
    expect((await poor.player.round(poor.round.roundId)).actions).toMatchObject([
      { action: DECLINE, by: 'expiry' },
    ]);
  });

  test('purchases that race the expiry leave no money held', async () => {
    const tickets = [];
    while (tickets.length < 12) tickets.push(await offered());
    const replies = [await buy(tickets[0])];
    for (const [index, ticket] of tickets.slice(1).entries()) {
      if (index === 8) aheadMs += 300_000;
      replies.push(buy(ticket));
      await sleep(3);
    }
    const outcomes = (await Promise.all(replies)).map(({ body }) => body.code ?? body.status);
    expect(new Set(outcomes)).toEqual(new Set(['settled', 'OFFER_EXPIRED']));
    await until(async () => (await rows('select 1 from wallet.holds')).length === 0);
    for (const [index, { round }] of tickets.entries())
      expect(await postingsOf(inside, round)).toEqual(
        outcomes[index] === 'settled' ? BOUGHT : [['stake', -500]],
      );
  });
});
