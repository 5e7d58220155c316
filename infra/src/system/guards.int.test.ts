import { request } from 'node:http';
import { codesOf } from '@banca/contracts/title-api';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { commitment, digestOf } from '@banca/sdk/fair';
import { Vault } from '@banca/seed/vault';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { buyTicket } from './besouro-tickets.ts';
import { Caller } from './client.ts';
import { startRig } from './rig.ts';
import { TITLES } from './titles.ts';

const FLIP = { game: 'flip', caseId: 'boteco', stakeCents: 100 };
const ROUTES = Object.values({ ...PUBLIC_ROUTES, ...OPERATOR_ROUTES }).filter(
  ({ path }) => !path.includes('/sandbox/'),
);
const ANY_ID = '00000000-0000-5000-8000-000000000000';
let rig;
let ana;

beforeAll(async () => {
  rig = await startRig({ BANCA_RATE_LIMIT_PER_SECOND: '100000' });
  ana = await rig.operator.player(1000);
});
afterAll(() => rig?.stop());

/** Sends exactly these bytes, which `fetch` would tidy. */
function raw({ method = 'POST', path = '/v1/rounds', headers = {}, body }) {
  const usual = {
    authorization: `Bearer ${ana.token}`,
    'content-type': 'application/json',
    'idempotency-key': 'k',
  };
  return new Promise((resolve, reject) => {
    request(rig.url, { method, path, agent: false, headers: { ...usual, ...headers } }, async (reply) => {
      resolve({
        status: reply.statusCode,
        type: reply.headers['content-type'],
        problem: JSON.parse(Buffer.concat(await reply.toArray())),
      });
    })
      .on('error', reject)
      .end(body);
  });
}
const json = (value) => JSON.stringify(value);

test.each([
  ['broken JSON', { body: '{"game":' }, 'INVALID_REQUEST', 'JSON'],
  ['bytes that are not UTF-8', { body: Buffer.from([0x22, 0xe3, 0x22]) }, 'INVALID_REQUEST', 'UTF-8'],
  ['no body', {}, 'INVALID_REQUEST', 'body'],
  ['an oversized body', { body: json({ ...FLIP, pad: 'x'.repeat(17_000) }) }, 'PAYLOAD_TOO_LARGE', '16384'],
  ['deep nesting', { body: '['.repeat(5000) + ']'.repeat(5000) }, 'INVALID_REQUEST', 'nested'],
  ['an unknown field', { body: json({ ...FLIP, winCents: 9 }) }, 'INVALID_REQUEST', 'winCents'],
  [
    'a prototype field',
    { body: '{"game":"flip","stakeCents":1,"__proto__":{}}' },
    'INVALID_REQUEST',
    '__proto__',
  ],
  ['a NUL in a name', { body: json({ ...FLIP, caseId: 'a\u0000' }) }, 'INVALID_REQUEST', 'caseId'],
  ['an unknown title', { body: json({ ...FLIP, game: 'bicho' }) }, 'UNKNOWN_GAME', 'game'],
  [
    'an unknown case',
    { body: json({ ...FLIP, caseId: "x'; --" }), headers: { 'idempotency-key': 'c' } },
    'UNKNOWN_CASE',
    "x'; --",
  ],
  [
    'the wrong price',
    { body: json({ ...FLIP, stakeCents: 99 }), headers: { 'idempotency-key': 'p' } },
    'INVALID_STAKE',
    '100',
  ],
  [
    'a form',
    { body: 'a=1', headers: { 'content-type': 'text/plain' } },
    'UNSUPPORTED_MEDIA_TYPE',
    'Content-Type',
  ],
  [
    'no key',
    { body: json(FLIP), headers: { 'idempotency-key': '' } },
    'IDEMPOTENCY_KEY_REQUIRED',
    'Idempotency-Key',
  ],
  [
    'a wrong token',
    { body: json(FLIP), headers: { authorization: 'Bearer x' } },
    'UNAUTHORIZED',
    'Authorization',
  ],
  [
    'huge headers',
    { body: json(FLIP), headers: { pad: 'x'.repeat(17_000) } },
    'HEADERS_TOO_LARGE',
    'headers',
  ],
  ['too long a page', { method: 'GET', path: '/v1/rounds?limit=101' }, 'INVALID_REQUEST', 'limit'],
  ['a made-up cursor', { method: 'GET', path: '/v1/rounds?cursor=9' }, 'INVALID_REQUEST', 'cursor'],
  ['a broken escape', { method: 'GET', path: '/v1/rounds/%e0%' }, 'INVALID_REQUEST', 'URL'],
  ['no such route', { method: 'GET', path: '/v1/nothing' }, 'NOT_FOUND', 'route'],
])(
  'a request with %s gets a problem document that names the cause, and moves no money',
  async (_name, sent, code, cause) => {
    expect(await raw(sent)).toMatchObject({
      status: codesOf(TITLES)[code][0],
      type: expect.stringContaining('application/problem+json'),
      problem: { code, detail: expect.stringContaining(cause) },
    });
    expect(await ana.balance()).toMatchObject({ balanceCents: 1000, reservedCents: 0 });
  },
);

test("every route refuses all but its own kind of caller, and no service's route is open", async () => {
  const strangers = { player: rig.operator, operator: ana };
  for (const { method, path, caller } of ROUTES.filter((route) => route.caller !== 'anyone')) {
    for (const stranger of [
      new Caller(rig.url),
      strangers[caller],
      new Caller(rig.url, rig.env.BANCA_SERVICE_KEY),
    ]) {
      const { status } = await stranger.send(method, path.replace(/\{\w+\}/g, ANY_ID));
      expect([method, path, status]).toEqual([method, path, 401]);
    }
  }
  for (const { http } of rig.services.values()) {
    const headers = { authorization: `Bearer ${rig.operator.token}` };
    expect((await http.inject({ url: '/v1/dead-letters', headers })).statusCode).toBe(401);
  }
});

test('no request, however odd its path, query or body, is a fault of the server', async () => {
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(
      ANY_ID,
      'flip',
      'cyber-sampa',
      'besouro-turbo',
      '\u0000',
      '\ud800',
      '..',
      2 ** 53,
      -1,
      1,
      100,
      '2026-02-30',
      '0000-01-01',
    ),
  );
  const names = fc.constantFrom(
    'game',
    'stakeCents',
    'caseId',
    'holds',
    'costCents',
    'type',
    'playerId',
    'amountCents',
    'clientSeed',
    'limit',
    'cursor',
    'from',
    'to',
    'excludedUntil',
  );
  const fields = fc.dictionary(names, odd, { maxKeys: 3, noNullPrototype: true });
  const text = (value) =>
    encodeURIComponent((typeof value === 'string' ? value : json(value)).toWellFormed());
  const player = await rig.operator.player(0);
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...ROUTES),
      odd,
      fields,
      async ({ method, path, caller }, param, values) => {
        const query =
          method === 'GET'
            ? Object.entries(values)
                .map(([name, value]) => `${name}=${text(value)}`)
                .join('&')
            : '';
        const url = `${path.replace(/\{\w+\}/g, () => text(param))}?${query}`;
        const reply = await fetch(rig.url + url, {
          method,
          body: method === 'GET' ? undefined : json(values),
          headers: {
            authorization: `Bearer ${(caller === 'player' ? player : rig.operator).token}`,
            'content-type': 'application/json',
            'idempotency-key': 'odd',
          },
        });
        await reply.arrayBuffer();
        expect(reply.status).toBeLessThan(500);
      },
    ),
    { seed: 8, numRuns: 1000 },
  );
});

test("a player reaches none of another's rounds or seeds", async () => {
  const bia = await rig.operator.player(1000);
  const { roundId, fairness } = await bia.bet(FLIP);
  await bia.rotate();
  expect((await bia.record(roundId)).serverSeed).toHaveLength(64);
  const codes = await Promise.all(
    [
      ana.send('GET', `/v1/rounds/${roundId}`),
      ana.send('GET', `/v1/rounds/${roundId}/verification`),
      ana.send('POST', `/v1/rounds/${roundId}/actions`, { type: 'decline' }),
      ana.send('GET', `/v1/seeds/${fairness.serverSeedHash}`),
    ].map(async (reply) => (await reply).body.code),
  );
  expect(codes).toEqual(['ROUND_NOT_FOUND', 'ROUND_NOT_FOUND', 'ROUND_NOT_FOUND', 'SEED_NOT_FOUND']);
  expect((await ana.call(PUBLIC_ROUTES.history, { query: { status: 'settled' } })).rounds).toEqual([]);
});

test.each(['...', 'a/b?c#d', 'O\'Neil"; drop table ledger; --', '{a,b}\\', 'NULL', 'João 🐞'])(
  'a player named %j is played and paid as any other',
  async (playerId) => {
    const path = `/v1/players/${encodeURIComponent(playerId)}/deposits`;
    const headers = { authorization: `Bearer ${rig.operator.token}` };
    expect((await raw({ path, headers, body: json({ amountCents: 500 }) })).status).toBeLessThan(300);
    const player = await rig.operator.player(0, playerId);
    const round = await player.bet(FLIP);
    expect((await player.balance()).balanceCents).toBe(400 + round.winCents);
    expect((await player.call(PUBLIC_ROUTES.history)).rounds).toEqual([round]);
  },
);

test('a player whom no URL could name gets no session, and no visitor gets play money', async () => {
  expect((await rig.operator.send('POST', '/v1/sessions', { playerId: '..' })).body.detail).toContain(
    'playerId',
  );
  expect((await ana.send('POST', '/v1/sandbox/visitors')).status).toBe(404);
  expect((await ana.send('POST', '/v1/sandbox/top-ups')).status).toBe(404);
});

test('a transfer is made once, under one meaning, and cannot take held money', async () => {
  const player = await rig.operator.player(0);
  const move = async (kind, amountCents, key) =>
    (await rig.operator.send('POST', `/v1/players/${player.playerId}/${kind}`, { amountCents }, key)).body;
  const [first, ...repeats] = await Promise.all(
    Array.from({ length: 10 }, () => move('deposits', 300, 'in')),
  );
  expect(repeats).toEqual(repeats.map(() => first));
  expect((await move('deposits', 301, 'in')).code).toBe('IDEMPOTENCY_CONFLICT');
  await buyTicket(rig, player, 100, { zBallPattern: 'coluna' });
  expect((await move('withdrawals', 201, 'out')).code).toBe('INSUFFICIENT_FUNDS');
  expect((await move('withdrawals', 200, 'all')).balanceCents).toBe(0);
});

test('history pages through every title once, newest first', async () => {
  const player = await rig.operator.player(10_000);
  const played = [];
  for (let turn = 0; turn < 4; turn++) {
    for (const bet of [
      FLIP,
      { game: 'cyber-sampa', stakeCents: 10 },
      { game: 'besouro-turbo', stakeCents: 25 },
    ])
      played.unshift(await player.play(bet));
  }
  const paged = [];
  for (let cursor; cursor !== null; ) {
    const page = await player.call(PUBLIC_ROUTES.history, { query: { limit: '5', cursor } });
    paged.push(...page.rounds);
    cursor = page.nextCursor;
  }
  expect(paged).toEqual(played);
});

describe('a session', () => {
  test('lasts while it is used, and ends after 30 idle minutes', async () => {
    const player = await rig.operator.player(0);
    const statusAfter = async (minutes) => {
      rig.skipSeconds(60 * minutes);
      return (await player.send('GET', '/v1/balance')).status;
    };
    expect([await statusAfter(29), await statusAfter(29), await statusAfter(30.1)]).toEqual([200, 200, 401]);
  });

  test('ends at once when the operator ends it', async () => {
    const player = await rig.operator.player(0);
    await player.balance();
    await rig.operator.call(PUBLIC_ROUTES.endSession, { params: { sessionId: player.session.sessionId } });
    expect((await player.send('GET', '/v1/balance')).body.code).toBe('SESSION_EXPIRED');
  });
});

test('no reply, log line or metric of the run shows an active seed, the digest of an open round or a key', async () => {
  const player = await rig.operator.player(10_000);
  const settled = await player.bet(FLIP);
  const open = await buyTicket(rig, player, 100, { zBallPattern: 'coluna' });
  const shown = [json([settled, open]), json(await player.play({ game: 'cyber-sampa', stakeCents: 10 }))];
  for (const { path, caller } of ROUTES.filter((route) => route.method === 'GET')) {
    for (const { roundId, game, fairness } of [settled, open]) {
      const params = { roundId, game, playerId: player.playerId, hash: fairness.serverSeedHash };
      const headers = { authorization: `Bearer ${(caller === 'player' ? player : rig.operator).token}` };
      shown.push(
        await (
          await fetch(rig.url + path.replace(/\{(\w+)\}/g, (_, name) => params[name]), { headers })
        ).text(),
      );
    }
  }
  for (const { http } of rig.services.values()) shown.push((await http.inject('/metrics')).body);
  const everything = [...shown, ...rig.logLines].join('\n');

  const vault = new Vault(rig.env.BANCA_SEED_KEY);
  const { rows } = await rig.database.query('select * from seed.seeds');
  const active = rows.flatMap((row) =>
    [row.sealed_seed, row.next_sealed_seed].map((sealed) => vault.open(row.player_id, sealed)),
  );
  const openSeed = active.find((seed) => commitment(seed) === open.fairness.serverSeedHash);
  const secrets = [
    ...active,
    ...active.map((seed) => commitment(`${seed}_flip`)),
    ...['', '_screen'].map((suffix) =>
      digestOf(openSeed + suffix, open.fairness.clientSeed, open.fairness.nonce),
    ),
    ...['BANCA_OPERATOR_KEY', 'BANCA_SERVICE_KEY', 'BANCA_SEED_KEY', 'BANCA_SEED_DB_PASSWORD'].map(
      (name) => rig.env[name],
    ),
    player.token,
  ];
  expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
  expect(active.filter((seed) => json(rows).includes(seed))).toEqual([]);
  // The search does find a seed where one is shown: the first was revealed when the ticket's seeds were arranged.
  expect(everything).toContain((await player.record(settled.roundId)).serverSeed);
  expect(rig.logLines.join('')).toContain(settled.roundId);
  // Wins in a log would add up to what is left in a live series.
  expect(rig.logLines.filter((line) => /Cents/.test(line))).toEqual([]);
});

test('each service has metrics, and the public port has none', async () => {
  const metricsOf = async (name) => (await rig.services.get(name).http.inject('/metrics')).body;
  for (const name of rig.services.keys()) {
    const metrics = await metricsOf(name);
    for (const metric of ['rounds_total', 'batch_seconds_count', 'consumer_lag'])
      expect(metrics).toMatch(new RegExp(`^banca_${metric}\\{.*service="${name}".*\\} \\d`, 'm'));
    expect(metrics).toContain('# TYPE banca_dead_letters_total counter');
  }
  const { rows } = await rig.database.query("select count(*) from wallet.settlements where game = 'flip'");
  expect(await metricsOf('wallet')).toContain(
    `banca_rounds_total{game="flip",outcome="settled",service="wallet"} ${rows[0].count}\n`,
  );
  expect(await metricsOf('besouro-turbo')).toMatch(/^banca_open_rounds\{.*\} [1-9]/m);
  expect(await metricsOf('gateway')).toMatch(/^banca_answer_seconds_count\{.*\} [1-9]/m);
  expect((await rig.operator.send('GET', '/metrics')).status).toBe(404);
});
