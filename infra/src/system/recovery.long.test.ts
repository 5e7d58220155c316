import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Casino } from '@banca/casino/casino';
import { reconcile } from '@banca/casino/reconcile';
import { serveCasino } from '@banca/casino/server';
import { readStatement } from '@banca/casino/statement';
import { liveDeployment } from '@banca/local/deployment';
import { queryOnce } from '@banca/local/postgres';
import { recover } from '@banca/local/recover';
import { resealLive } from '@banca/local/reseal';
import { ensureTool, runProgram } from '@banca/local/tools';
import { createKafkaBus } from '@banca/runtime/bus/kafka';
import { kafkaConfigFromEnv } from '@banca/runtime/bus/kafka-config';
import { createLogger } from '@banca/runtime/log';
import { afterAll, describe, expect, test } from 'vitest';
import { httpWorld } from '../chaos/world.ts';
import { expectNoDeadLetters, unfinished } from '../crowd/books.ts';
import { CrowdCasino } from '../crowd/casino.ts';
import { Crowd } from '../crowd/crowd.ts';
import { Caller } from './client.ts';
import { until } from './listener.ts';
import { startRig } from './rig.ts';
import { auditDatabase } from './shipped-audit.ts';
import { TITLES, verifyRecord } from './titles.ts';

const FLIP = { game: 'flip', caseId: 'boteco', stakeCents: 100 };
/** Short series, in which a ticket with a Z-Ball wins one amount if it is bought and another if it is not. */
const TABLE = {
  name: 'short-series',
  rows: [
    { cardsMultiple: 0, zBallPattern: null, tickets: 1 },
    { cardsMultiple: 1, zBallPattern: null, tickets: 7 },
    { cardsMultiple: 1, zBallPattern: 'coluna', tickets: 2 },
  ],
};
const NEW_KEYS = { BANCA_SEED_KEY: 'the-second-seed-key', BANCA_WALLET_KEY: 'the-second-wallet-key' };
const dir = mkdtempSync(join(tmpdir(), 'banca-backup-'));
const casino = new Casino('casino', 'caleta');
casino.timeoutMs = 3000;
const casinoServer = await serveCasino(casino);
const outside = new CrowdCasino(casino, casinoServer.walletUrl);
const amountsAsked = new Map();
casino.refusalFor = ({ id, type, amountCents }) => {
  if (type === 'bet' || type === 'win') amountsAsked.set(id, new Set(amountsAsked.get(id)).add(amountCents));
};
let rig;

async function stop() {
  await rig?.stop();
  rig = undefined;
}

afterAll(async () => {
  await stop();
  await casinoServer.stop();
  rmSync(dir, { recursive: true });
});

async function postgresTool(name, args) {
  await runProgram(join(dirname(realpathSync(await ensureTool('postgres'))), name), args);
}

const column = async (sql) => (await rig.database.query({ text: sql, rowMode: 'array' })).rows.flat();
const comeToRest = () => until(async () => (await unfinished(rig.database)).length === 0);
const moneyAtCasino = (prefix) =>
  [...casino.books.entries.values()].filter((each) => each.playerId.startsWith(prefix) && each.amountCents);

/** Twelve players, half on the ledger and half at the casino, who play all titles until `leave`. */
async function gather(prefix) {
  const world = httpWorld([rig.url]);
  const operatorKey = rig.operator.token;
  const crowd = new Crowd({
    world,
    seed: prefix,
    operatorKey,
    mischief: 0,
    casino: { outside, everyNth: 2 },
  });
  const { journal } = crowd;
  let isOver = false;
  const playing = Promise.all(
    Array.from({ length: 12 }, async (_, index) => {
      const id = `${prefix}-${index}`;
      const gambler = await (index % 2
        ? crowd.admit(id, 1_000_000)
        : crowd.admit(outside.accountId(id), 1_000_000, 0, outside));
      while (!isOver) await gambler.takeTurn();
    }),
  );
  return {
    crowd,
    playOn(rounds) {
      const wanted = journal.settledRounds + rounds;
      return Promise.race([playing, until(() => journal.settledRounds >= wanted)]);
    },
    async leave() {
      isOver = true;
      await playing;
      await comeToRest();
      await crowd.catchUp();
      await expectNoDeadLetters(rig.database, journal);
      world.close();
      expect(journal.problems).toEqual([]);
    },
  };
}

async function readFeed(cursor = '') {
  const events = [];
  for (;;) {
    const { body } = await rig.operator.send('GET', `/v1/feed?limit=1000&cursor=${cursor}`);
    if (!body.events?.length) return { ...body, events };
    events.push(...body.events);
    cursor = body.nextCursor;
  }
}

describe('a dump taken under load, and restored', () => {
  const backup = join(dir, 'backup');
  let env;
  /** What players and the feed had been told as the dump began, and what there was by the end. */
  let kept;
  let lost;
  let offered;

  test('is noticed against Kafka, and recovered without a call to the casino', async () => {
    writeFileSync(join(dir, 'table.json'), JSON.stringify(TABLE));
    rig = await startRig({
      BANCA_ANSWER_TIMEOUT_MS: '1000',
      BANCA_BESOURO_TURBO_TABLE: join(dir, 'table.json'),
    });
    ({ env } = rig);
    const before = await gather('before');
    const { client, journal } = before.crowd;
    const account = outside.accountId('before-zball');
    const token = await outside.launch(client, rig.operator.token, account);
    outside.transfer(account, 100_000);
    const post = (path, body, key) => client.get({ method: 'POST', path, token, body, key });
    for (let key = 0; offered?.status !== 'awaiting_action'; key++)
      offered = await post('/v1/rounds', { game: 'besouro-turbo', stakeCents: 200 }, `bet-${key}`);
    await before.playOn(100);

    const settled = [...journal.rounds].filter(([, { status }]) => status === 'settled');
    kept = { settled, feed: (await rig.operator.send('GET', '/v1/feed?limit=20')).body };
    await postgresTool('pg_dump', ['--format=custom', '--file', backup, env.DATABASE_URL]);
    const zBall = offered.offers.find(({ costCents }) => costCents > 0);
    await post(`/v1/rounds/${offered.roundId}/actions`, zBall.action, 'buy');
    await before.playOn(200);
    await before.leave();

    const stakes = rig.dam('stake.reserved');
    await (await rig.operator.player(1000, 'bia')).send('POST', '/v1/rounds', FLIP, 'lost');
    const inFlight = await stakes.caught();
    lost = {
      cursor: (await readFeed()).nextCursor,
      series: await column('select id from besouro_turbo.series'),
      money: moneyAtCasino('before'),
      calls: casino.counts.calls,
    };
    await stop();
    const kafka = createKafkaBus(kafkaConfigFromEnv(env, 'test'), createLogger('test', 'silent'));
    await kafka.publish(inFlight).finally(() => kafka.close());

    const server = new URL('/postgres', env.DATABASE_URL).href;
    await queryOnce(server, `drop database ${new URL(env.DATABASE_URL).pathname.slice(1)} with (force)`);
    await postgresTool('pg_restore', ['--create', '--exit-on-error', '--dbname', server, backup]);
    kept.series = (await queryOnce(env.DATABASE_URL, 'select id from besouro_turbo.series')).rows.map(
      ({ id }) => id,
    );
    await expect(startRig(env)).rejects.toThrow('banca recover');

    const deployment = liveDeployment(env);
    const report = await recover(deployment, TITLES).finally(() => deployment.close());
    expect(report.playersReseeded).toBe(13);
    expect(report.roundsFinished).toBeGreaterThan(0);
    expect(report.lostBets).toBeGreaterThan(150);
    expect(casino.counts.calls).toBe(lost.calls);
  });

  test('plays on, also while the seed key and the wallet key change', async () => {
    const keys = {
      ...NEW_KEYS,
      BANCA_PREVIOUS_SEED_KEYS: env.BANCA_SEED_KEY,
      BANCA_PREVIOUS_WALLET_KEYS: env.BANCA_WALLET_KEY,
    };
    rig = await startRig({ ...env, ...keys, BANCA_ANSWER_TIMEOUT_MS: '60000' });
    const after = await gather('after');
    await after.playOn(50);
    const resealWith = (others) => resealLive({ ...rig.env, ...others });
    const stranger = 'a-key-that-sealed-nothing';
    await expect(resealWith({ BANCA_PREVIOUS_WALLET_KEYS: stranger })).rejects.toThrow(
      'nor is any of BANCA_PREVIOUS_WALLET_KEYS',
    );
    await expect(resealWith({ BANCA_WALLET_KEY: stranger })).rejects.toThrow('is not running with this');
    // The casino's keys, and a token for each of its seven players.
    expect((await resealWith({})).walletSecrets).toBeGreaterThanOrEqual(8);
    await after.playOn(100);
    await after.leave();
    expect(
      await resealWith({ BANCA_PREVIOUS_SEED_KEYS: stranger, BANCA_PREVIOUS_WALLET_KEYS: stranger }),
    ).toEqual({
      players: 0,
      walletSecrets: 0,
    });
  });

  test('has every round from before the dump, and plays no lost key again', async () => {
    const { rows } = await rig.database.query(
      'select round_id as id, wagered_cents::int as "wageredCents", win_cents::int as "winCents" from wallet.settlements',
    );
    const booked = new Map(rows.map(({ id, ...cents }) => [id, cents]));
    for (const [id, { wageredCents, winCents }] of kept.settled)
      expect(booked.get(id)).toEqual({ wageredCents, winCents });
    const [roundId] = kept.settled.find(([, { playerId }]) => playerId === 'before-1');
    const record = await (await rig.operator.player(0, 'before-1')).record(roundId);
    expect(verifyRecord(record).allValid).toBe(true);
    const bia = await rig.operator.player(1000, 'bia');
    expect((await bia.send('POST', '/v1/rounds', FLIP, 'lost')).body.code).toBe('ROUND_LOST');
    expect((await bia.bet(FLIP)).fairness.nonce).toBe(0);
  });

  test('gives no series the id of one that was lost', async () => {
    const isNew = (id) => !kept.series.includes(id);
    const opened = (await column('select id from besouro_turbo.series')).filter(isNew);
    expect(lost.series.filter(isNew)).not.toEqual([]);
    expect(opened).not.toEqual([]);
    expect(opened.filter((id) => lost.series.includes(id))).toEqual([]);
  });

  test('takes a feed cursor from before the dump, and refuses one from after it', async () => {
    const events = [...kept.feed.events, ...(await readFeed(kept.feed.nextCursor)).events];
    const booked = await column(`select round_id from wallet.settlements where strpos(player_id, chr(31)) = 0
      union all select ref from wallet.ledger where kind = 'deposit'`);
    expect(events).toHaveLength(booked.length);
    expect(new Set(events.map(({ id }) => id))).toEqual(new Set(booked));
    expect((await readFeed(lost.cursor)).code).toBe('UNKNOWN_CURSOR');
  });

  test('pays no round twice at the casino, and shows staff the one that ended otherwise', async () => {
    expect(moneyAtCasino('before')).toEqual(lost.money);
    expect([...amountsAsked].filter(([, amounts]) => amounts.size > 1)).toEqual([]);

    const made = await rig.operator.send('POST', '/v1/operators/casino/keys', {
      name: 'books',
      role: 'finance',
    });
    const finance = new Caller(rig.url, made.body.key);
    const { transactions } = (await finance.send('GET', `/v1/rounds/${offered.roundId}/wallet-calls`)).body;
    const rows = lost.money
      .filter(({ roundId }) => roundId === offered.roundId)
      .map(({ id, type, amountCents }) => `${id},${type},${amountCents}`);
    const statement = readStatement(Buffer.from(['transaction id,type,amount cents', ...rows].join('\n')));
    const differences = reconcile(statement, transactions);
    // The Z-Ball and its win, and the smaller win of the round as recovery finished it.
    expect(differences.map(({ problem }) => problem)).toEqual([
      'not_at_banca',
      'not_at_banca',
      'after_restore',
    ]);
    const path = `/v1/wallet/transactions/${differences[2].transactionId}/paid`;
    expect((await finance.send('POST', path, { note: 'paid before the restore' })).body).toMatchObject({
      status: 'paid_by_hand',
      amountCents: 200,
    });
  });

  test('passes the audit, under the new seed key alone', async () => {
    expect(await auditDatabase(env.DATABASE_URL, NEW_KEYS.BANCA_SEED_KEY)).toMatchObject({
      outcome: 'passed',
      findings: [],
    });
  });
});
