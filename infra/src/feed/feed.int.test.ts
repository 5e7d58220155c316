import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { FEED_ROUTES } from '@banca/contracts/routes/feed';
import { queryOnce } from '@banca/local/postgres';
import { ensureTool, runProgram } from '@banca/local/tools';
import { connectPostgres } from '@banca/runtime/db/postgres';
import { readFeed } from '@banca/wallet/feed/order';
import pg from 'pg';
import { beforeAll, expect, inject, test } from 'vitest';
import { startLoad } from '../bench/load.ts';
import { openSessions } from '../bench/measures.ts';
import { addOperator } from '../operators/tenants.ts';
import { Operator } from '../system/client.ts';
import { launch } from '../system/launch.ts';
import { until } from '../system/listener.ts';
import { cleanEnv, freshDeployment, startStack } from '../system/stack.ts';

const PLAYERS = 24;
let stack, operator, folder;

beforeAll(async () => {
  stack = await startStack({ replicas: { wallet: 2 }, env: { BANCA_ANSWER_TIMEOUT_MS: '60000' } });
  operator = new Operator(stack);
  folder = mkdtempSync(join(tmpdir(), 'banca-feed-'));
  return () => stack.stop().finally(() => rmSync(folder, { recursive: true }));
});

const wallets = () => stack.replicas.filter(({ name }) => name.startsWith('wallet'));
const linesOf = (text) =>
  text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

async function fromWallet(replica, cursor) {
  const headers = { authorization: `Bearer ${stack.env.BANCA_SERVICE_KEY}` };
  const response = await fetch(`${replica.url}/v1/feed?cursor=${cursor}&limit=1000`, { headers });
  expect(response.status).toBe(200);
  return response.json();
}

test("a consumer that is killed and resumed under load ends with exactly the ledger's rounds and transfers", async ({
  onTestFinished,
}) => {
  const file = join(folder, 'pages.jsonl');
  const startConsumer = () =>
    launch([process.execPath, join(import.meta.dirname, 'consumer.js'), stack.url, file], {
      env: { ...cleanEnv(), FEED_KEY: stack.operatorKey },
    });
  let consumer = startConsumer();
  onTestFinished(() => consumer.stop('SIGKILL'));
  const load = startLoad(await openSessions(stack, PLAYERS), PLAYERS);

  // Readers on both wallets race the consumer to give events their places.
  let isLoaded = true;
  const readers = wallets().map(async (replica, index) => {
    const ids = [];
    for (let cursor = '', isLast = false, turn = 0; ; turn++) {
      const page = await fromWallet(replica, cursor);
      ids.push(...page.events.map(({ id }) => id));
      cursor = page.nextCursor;
      if (isLast && page.events.length === 0) return ids;
      isLast = !isLoaded;
      if (isLoaded) await operator.deposit(`player-${(turn + index) % PLAYERS}`, 1 + turn);
    }
  });
  expect(readers).toHaveLength(2);
  for (let kill = 0; kill < 5; kill++) {
    await consumer.printed(/(saved\n){3}/);
    await consumer.stop('SIGKILL');
    consumer = startConsumer();
  }
  await load.stop();
  await operator.send('POST', '/v1/players/player-0/withdrawals', { all: true });
  isLoaded = false;
  const read = await Promise.all(readers);

  const { rows } = await queryOnce(
    stack.databaseUrl,
    `select coalesce(round_id, ref) as id, player_id, sum(player_cents)::float8 as cents from wallet.ledger
    group by 1, 2 order by max(seq)`,
  );
  const saved = () => linesOf(readFileSync(file, 'utf8')).flatMap((page) => page.events);
  await until(() => saved().length >= rows.length);
  const centsOf = ({ round, transfer }) =>
    round
      ? round.winCents - round.wageredCents
      : (transfer.kind === 'deposit' ? 1 : -1) * transfer.amountCents;
  const events = saved();
  expect(events.filter(({ round }) => round).length).toBeGreaterThan(PLAYERS);
  // The sort is stable, so each player's events must be in the ledger's order.
  const byPlayer = (list) => list.toSorted((a, b) => a.player_id.localeCompare(b.player_id));
  expect(
    byPlayer(events.map((event) => ({ id: event.id, player_id: event.playerId, cents: centsOf(event) }))),
  ).toEqual(byPlayer(rows));
  for (const ids of read) expect(ids).toEqual(events.slice(0, ids.length).map(({ id }) => id));

  const banca = (...args) =>
    launch(
      [process.execPath, inject('bundle'), 'export', '--from', '2000-01-01', '--to', '2999-01-01', ...args],
      {
        env: { ...cleanEnv(), BANCA_URL: stack.url, BANCA_OPERATOR_KEY: stack.operatorKey },
      },
    ).ended;
  const byId = (list) => list.toSorted((a, b) => a.id.localeCompare(b.id));
  expect(byId(linesOf((await banca()).stdout))).toEqual(byId(events));
  expect((await banca('--csv')).stdout.split('\r\n')).toHaveLength(events.length + 2);
  expect(await banca('--csv', '--to', '31/12/2026')).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('to: must be a date'),
  });
});

test('a transaction that commits late holds up no other, and still comes', async ({ onTestFinished }) => {
  const key = await addOperator(operator, 'late');
  const slow = new pg.Client(stack.databaseUrl);
  await slow.connect();
  onTestFinished(() => slow.end());
  await slow.query(`begin;
    insert into wallet.settlements (round_id, player_id, game, math_version, stake_cents, wagered_cents, win_cents, balance_cents, settled_at)
    values (gen_random_uuid(), concat_ws(chr(31), 'late', 'BRL', 'real', 'first'), 'flip', 'planted', 1, 1, 1, 1, now())`);
  await key.deposit('second', 1);
  const { events, nextCursor: cursor } = await key.call(FEED_ROUTES.feed);
  expect(events).toMatchObject([{ playerId: 'second' }]);

  const waiting = key.call(FEED_ROUTES.feed, { query: { cursor, waitSeconds: 60 } });
  await slow.query('commit');
  expect((await waiting).events).toMatchObject([{ playerId: 'first' }]);
});

test('a cursor and what is still queued outlast a dump and restore', async ({ onTestFinished }) => {
  const key = await addOperator(operator, 'moved');
  await key.deposit('ana', 1);
  const { nextCursor: cursor } = await key.call(FEED_ROUTES.feed);
  await key.deposit('ana', 2);

  const { DATABASE_URL: copy } = await freshDeployment();
  const programs = dirname(realpathSync(await ensureTool('postgres')));
  const dump = join(folder, 'wallet.dump');
  await runProgram(join(programs, 'pg_dump'), ['-Fc', '-n', 'wallet', '-f', dump, stack.databaseUrl]);
  await runProgram(join(programs, 'pg_restore'), ['-e', '-d', copy, dump]);
  const db = connectPostgres(copy, 'wallet');
  onTestFinished(() => db.close());

  const page = await readFeed(db, 'moved', cursor, 100);
  expect(page.events).toMatchObject([{ transfer: { amountCents: 2 } }]);
  expect(page).toEqual(await key.call(FEED_ROUTES.feed, { query: { cursor } }));
});
