import { auditDatabase } from './shipped-audit.ts';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Operator } from './client.ts';
import { until } from './listener.ts';
import { startStack } from './stack.ts';

const FLIP = { game: 'flip', caseId: 'boteco', stakeCents: 100 };
let stack;
let operator;

beforeAll(async () => {
  const env = {
    BANCA_RATE_LIMIT_PER_SECOND: '40',
    BANCA_MAX_WAITING_REQUESTS: '12',
    BANCA_ANSWER_TIMEOUT_MS: '3000',
  };
  stack = await startStack({ ownServers: true, env });
  operator = new Operator(stack);
});
afterAll(() => stack?.stop());

const bet = (player, requestId) => player.send('POST', '/v1/rounds', FLIP, requestId);

async function settled(player, requestId) {
  await until(async () => (await bet(player, requestId)).body.status === 'settled');
  return (await bet(player, requestId)).body;
}

test('a player who asks too often gets 429, and others do not', async () => {
  const [greedy, calm] = [await operator.player(0), await operator.player(0)];
  let refused;
  await until(async () => {
    const replies = await Promise.all(Array.from({ length: 10 }, () => greedy.send('GET', '/v1/session')));
    refused = replies.find((reply) => reply.status === 429);
    return refused !== undefined;
  });
  expect([refused.body.code, refused.headers.get('retry-after')]).toEqual(['RATE_LIMITED', '1']);
  expect((await calm.send('GET', '/v1/session')).status).toBe(200);
});

test('while a service is frozen, bets past the waiting limit get 503 and the rest 202; all that were accepted end', async () => {
  const players = [];
  for (let count = 0; count < 20; count++) players.push(await operator.player(1000));
  stack.service('seed').signal('SIGSTOP');
  const replies = await Promise.all(players.map((player) => bet(player, 'one'))).finally(() =>
    stack.service('seed').signal('SIGCONT'),
  );
  expect(replies.map(({ status, body }) => String(body.code ?? status)).sort()).toEqual([
    ...Array(12).fill('202'),
    ...Array(8).fill('OVERLOADED'),
  ]);

  for (const [index, { status, headers }] of replies.entries()) {
    const player = players[index];
    if (status === 202)
      await until(async () => (await player.send('GET', headers.get('location'))).body.status === 'settled');
    else expect(await player.balance()).toMatchObject({ balanceCents: 1000, reservedCents: 0 });
  }
});

test.each([
  ['postgres', 'database'],
  ['kafka', 'bus'],
])('while %s is down /readyz says so, and then all recovers without a restart', async (server, part) => {
  const player = await operator.player(1000);
  const before = await settled(player, 'before');
  const pids = stack.replicas.map(({ pid }) => pid);

  await stack[server].kill();
  await until(async () => (await operator.send('GET', '/readyz')).body.failing.includes(part));
  expect((await operator.send('GET', '/readyz')).status).toBe(503);
  expect((await operator.send('GET', '/healthz')).status).toBe(200);
  expect([202, 503]).toContain((await bet(player, 'during')).status);

  await stack[server].restart();
  await stack.ready();
  const during = await settled(player, 'during');
  expect(await player.balance()).toMatchObject({
    balanceCents: 800 + before.winCents + during.winCents,
    reservedCents: 0,
  });
  expect(stack.replicas.map((replica) => replica.running() && replica.pid)).toEqual(pids);
  expect((await operator.call(OPERATOR_ROUTES.deadLetters)).deadLetters).toEqual([]);
  expect((await auditDatabase(stack.databaseUrl, stack.env.BANCA_SEED_KEY)).findings).toEqual([]);
});
