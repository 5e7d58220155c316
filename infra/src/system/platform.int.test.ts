import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { audit } from '@banca/audit/audit';
import { queryOnce } from '@banca/local/postgres';
import { databaseUrlFor } from '@banca/local/provision';
import { deadLetter, TOPICS } from '@banca/contracts/topics';
import { schemaOf } from '@banca/runtime/db/roles';
import { roundIdOf } from '@banca/runtime/ids';
import pg from 'pg';
import { beforeAll, describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { addOperator, playerIn } from '../operators/tenants.ts';
import { Operator } from './client.ts';
import { kcat, runKcat } from './kcat.ts';
import { launch } from './launch.ts';
import { until } from './listener.ts';
import { auditDatabase, SHIPPED } from './shipped-audit.ts';
import { cleanEnv, startStack } from './stack.ts';
import { SERVICES } from './titles.ts';

const BET = { game: 'flip', caseId: 'feira', stakeCents: 200 };
const PATIENCE = { timeout: 60_000, interval: 100 };
let stack;
let operator;

beforeAll(async () => {
  stack = await startStack({ env: { BANCA_LOG_LEVEL: 'debug', BANCA_ANSWER_TIMEOUT_MS: '60000' } });
  operator = new Operator(stack);
  return () => stack.stop();
});

const rows = async (sql) => (await queryOnce(stack.databaseUrl, sql)).rows;
const topic = (name) => stack.env.KAFKA_PREFIX + name;
const logOf = (service) => readFileSync(stack.service(service).logFile, 'utf8');
const banca = (env, ...args) => launch([process.execPath, inject('bundle'), ...args], { env }).ended;

function produce(name, key, value, ...flags) {
  const args = ['-P', '-t', topic(name), '-k', key, '-X', 'partitioner=murmur2_random', ...flags];
  return runKcat(stack.env.KAFKA_BROKERS, args, `${value}\n`);
}

function consume(name, wanted) {
  const args = ['-C', '-e', '-q', '-X', 'fetch.wait.max.ms=10', '-t', topic(name)];
  return vi.waitUntil(async () => {
    const lines = (await kcat(stack.env.KAFKA_BROKERS, args)).split('\n').filter(Boolean);
    return lines.map((line) => JSON.parse(line)).find(wanted);
  }, PATIENCE);
}

function requestOf(playerId) {
  const { game, ...bet } = BET;
  const requestId = randomUUID();
  const roundId = roundIdOf(playerId, game, requestId);
  const envelope = { id: randomUUID(), schemaVersion: 1, time: new Date().toISOString() };
  return { ...envelope, playerId, game, roundId, requestId, currency: 'BRL', bet };
}

describe('kcat as the gateway', () => {
  test.for(['none', 'gzip', 'snappy', 'lz4', 'zstd'])(
    'bets with compression %s, and reads the whole round',
    async (codec) => {
      const player = await operator.player(1000);
      const request = requestOf(player.playerId);
      // librdkafka sends as it is whatever does not shrink, hence the padding and the look at its own log.
      const padded = JSON.stringify(request) + ' '.repeat(2000);
      const { stderr } = await produce('round.requested', player.playerId, padded, '-z', codec, '-d', 'msg');
      expect(stderr).toMatch(new RegExp(`Produce MessageSet.*${codec === 'none' ? 'uncompressed' : codec}`));

      const answer = await consume('round.settled', ({ inReplyTo }) => inReplyTo === request.id);
      const { round } = TOPICS['round.settled'].schema.parse(answer);
      expect(round).toEqual(await player.round(request.roundId));
      expect(round.balanceCents).toBe(800 + round.result.item.valueCents);
    },
  );

  test("bets for another operator's account, in that account's currency alone", async () => {
    const acme = await addOperator(operator, 'acme', {
      currencies: [{ code: 'JPY', scale: 7 }],
      timeZone: 'Asia/Tokyo',
    });
    const player = await playerIn(acme, 'ana', 'JPY', 10_000);
    const wrong = requestOf(player.playerId);
    const right = {
      ...requestOf(player.playerId),
      currency: 'JPY',
      bet: { caseId: 'feira', stakeCents: 1400 },
    };
    await produce(
      'round.requested',
      player.playerId,
      [wrong, right].map((each) => JSON.stringify(each)).join('\n'),
    );

    const { refusal } = await consume('round.refused', ({ inReplyTo }) => inReplyTo === wrong.id);
    expect(refusal.code).toBe('UNKNOWN_CURRENCY');
    const { round } = await consume('round.settled', ({ inReplyTo }) => inReplyTo === right.id);
    expect(round).toMatchObject({ currency: 'JPY', balanceCents: 8600 + round.result.item.valueCents });
    expect((await player.bet({ game: 'besouro-turbo', stakeCents: 175 })).result.seriesId).toMatch(
      /^25-\w{16}-1$/,
    );
    expect((await acme.send('GET', '/v1/reports/daily')).body).toMatchObject({
      currency: 'JPY',
      reconciled: true,
    });
    expect((await acme.send('GET', '/v1/players/ana/statement')).body).toMatchObject({
      playerId: 'ana',
      depositedCents: 10_000,
    });
  });

  test('has an unreadable message dead-lettered, and the next one on its partition played', async () => {
    const { playerId } = await operator.player(1000);
    const request = requestOf(playerId);
    await produce('round.requested', playerId, `{"id": ops\n${JSON.stringify(request)}`);

    const { round } = await consume('round.settled', ({ inReplyTo }) => inReplyTo === request.id);
    expect(round.status).toBe('settled');
    const letter = deadLetter.parse(await consume('dead.letters', ({ service }) => service === 'flip'));
    expect(letter).toMatchObject({ topic: 'round.requested', cause: 'the message is not valid JSON' });
    expect([atob(letter.keyBase64), atob(letter.valueBase64)]).toEqual([playerId, '{"id": ops']);
  });
});

test('one request sent 50 times at once is charged once', async () => {
  const player = await operator.player(100_000);
  const requestId = randomUUID();
  const rounds = await Promise.all(Array.from({ length: 50 }, () => player.bet(BET, requestId)));

  const [round] = rounds;
  expect(round.status).toBe('settled');
  expect(rounds).toEqual(rounds.map(() => round));
  expect(await player.balance()).toMatchObject({ balanceCents: 99_800 + round.winCents, reservedCents: 0 });
  expect(
    await rows(`select player_cents::int cents from wallet.ledger
      where player_id = '${player.playerId}' and kind = 'stake'`),
  ).toEqual([{ cents: -200 }]);
  expect((await player.bet(BET)).fairness.nonce).toBe(round.fairness.nonce + 1);
});

test('200 players who bet at once leave a ledger that sums to zero and matches what they were told', async () => {
  const players = [];
  while (players.length < 200)
    players.push(
      ...(await Promise.all(
        Array.from({ length: 20 }, (_, index) => operator.player(1000, `crowd-${players.length + index}`)),
      )),
    );
  const told = await Promise.all(
    players.map(async (player) => {
      let cents = 1000;
      for (let bet = 0; bet < 3; bet++) cents += (await player.bet(BET)).winCents - 200;
      return [player.playerId, cents];
    }),
  );

  const entries = `select player_id, player_id account, player_cents cents from wallet.ledger
    union all select player_id, counter_account, counter_cents from wallet.ledger`;
  const accounts = await rows(
    `select account, sum(cents)::int cents from (${entries}) entries where player_id like 'crowd-%' group by 1`,
  );
  const heldCents = told.reduce((sum, [, cents]) => sum + cents, 0);
  expect(Object.fromEntries(accounts.map(({ account, cents }) => [account, cents]))).toEqual({
    ...Object.fromEntries(told),
    cashier: -200_000,
    house: 200_000 - heldCents,
  });
  expect(await rows(`select sum(cents)::int cents from (${entries}) entries`)).toEqual([{ cents: 0 }]);
  expect(await rows('select from wallet.holds')).toEqual([]);
});

test("a round's id is in the log of each service that moves it", async () => {
  const { roundId } = await (await operator.player(1000)).bet(BET);
  for (const service of ['flip', 'wallet', 'seed'])
    await expect.poll(() => logOf(service), PATIENCE).toContain(`"roundId":"${roundId}"`);
});

describe('database roles', () => {
  const outcome = (user, sql) =>
    queryOnce(databaseUrlFor(stack.env, user), sql).then(
      () => 'allowed',
      ({ message }) => /permission denied/.exec(message)?.[0] ?? message,
    );

  test.for(SERVICES)("%s reads its own schema and no other's", async (service) => {
    const outcomes = await Promise.all(
      SERVICES.map((owner) => outcome(service, `select from ${schemaOf(owner)}.migrations`)),
    );
    expect(outcomes).toEqual(SERVICES.map((owner) => (owner === service ? 'allowed' : 'permission denied')));
  });

  test('each service is connected under its own role', async () => {
    const database = new URL(stack.databaseUrl).pathname.slice(1);
    await stack.ready();
    const sessions = await rows(`select distinct application_name, usename from pg_stat_activity
      where datname = current_database() and application_name like 'banca-%'`);
    expect(Object.fromEntries(sessions.map((row) => [row.application_name, row.usename]))).toEqual(
      Object.fromEntries(SERVICES.map((name) => [`banca-${name}`, `${database}_${schemaOf(name)}`])),
    );
  });

  test('the auditor reads every schema and writes none', async () => {
    for (const table of SERVICES.map((service) => `${schemaOf(service)}.migrations`)) {
      expect(await outcome('auditor', `select from ${table}`)).toBe('allowed');
      expect(await outcome('auditor', `delete from ${table}`)).toBe('permission denied');
    }
  });
});

test('banca provision runs again on a live system without harm', async () => {
  const player = await operator.player(1000);
  expect(await banca(stack.env, 'provision')).toMatchObject({ code: 0, stderr: '' });
  expect((await player.bet(BET)).status).toBe('settled');
});

test.for([
  [['provision'], { BANCA_WALLET_DB_PASSWORD: '' }, 'BANCA_WALLET_DB_PASSWORD is not set'],
  [['serve', 'wallet'], { KAFKA_BROKERS: '' }, 'KAFKA_BROKERS is not set'],
  [['serve', 'wallet'], { DATABASE_URL: 'wallet.db' }, 'DATABASE_URL must be postgres://'],
  [['serve', 'wallet'], { BANCA_SERVICE_KEY: 'short' }, 'BANCA_SERVICE_KEY must be at least 16'],
  [['serve', 'wallet', '--service-port', '0'], {}, 'only the gateway has two'],
])('banca %j with %j says what is wrong', async ([args, changes, cause]) => {
  const env = Object.assign(cleanEnv(), stack.env, changes);
  const { code, stderr } = await banca(env, ...Object.values(args));
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

// On PostgreSQL itself, since PGlite is another version and plans otherwise.
test('an audit from a checkpoint reads no large table whole', async () => {
  const seedKey = stack.env.BANCA_SEED_KEY;
  const { roundId } = await (await operator.player(1000)).bet(BET);
  const { checkpoint: earlier } = await auditDatabase(stack.databaseUrl, seedKey, { earlier: undefined });
  const client = new pg.Client(stack.databaseUrl);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query('begin isolation level repeatable read');
  const keys = {
    'flip.rounds': 'id',
    'seed.rolls': 'round_id',
    'wallet.settlements': 'round_id',
    'wallet.ledger': 'ref',
  };
  for (const [table, key] of Object.entries(keys))
    await client.query(`insert into ${table} overriding system value
      select past.* from (select * from ${table} where ${key} = '${roundId}' limit 1) one, generate_series(1, 5000) n,
        jsonb_populate_record(one::${table}, jsonb_build_object('${key}', md5(n::text), 'player_id', 'past',
          'nonce', -n, 'seq', -n, 'due_at', null, 'settled_at', '2020-01-01')) past;
      analyze ${table}`);
  const rowsRead = async () =>
    (await client.query('select sum(seq_tup_read + idx_tup_fetch)::int as n from pg_stat_xact_user_tables'))
      .rows[0].n;
  const before = await rowsRead();
  expect(await audit(client, seedKey, SHIPPED, { earlier })).toMatchObject({ since: earlier.takenAt });
  expect((await rowsRead()) - before).toBeLessThan(5000);
});

test('a gateway told to stop answers the bet in its hands first', async () => {
  const player = await operator.player(1000);
  const [gateway, seed] = [stack.service('gateway'), stack.service('seed')];
  seed.signal('SIGSTOP');
  const bet = player.bet(BET);
  await until(async () => (await player.balance()).reservedCents === 200);

  const stopped = gateway.stop();
  await until(() =>
    fetch(`${stack.url}/healthz`).then(
      () => false,
      () => true,
    ),
  );
  seed.signal('SIGCONT');
  expect((await bet).status).toBe('settled');
  await stopped;
  expect(JSON.parse(logOf('gateway').trim().split('\n').at(-1)).msg).toBe('stopped');
});
