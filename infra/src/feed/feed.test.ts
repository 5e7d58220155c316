import { accountIdOf } from '@banca/contracts/account-id';
import { FEED_ROUTES } from '@banca/contracts/routes/feed';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { REPLAY_ROUTES } from '@banca/contracts/routes/replays';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { csvAt, offeredTicket, startDeployment } from '../back-office/deployment.ts';
import { addBrand } from '../casino/brand.ts';
import { addOperator, newKey, playerIn } from '../operators/tenants.ts';
import { Caller, Player } from '../system/client.ts';
import { until } from '../system/listener.ts';
import { auditPglite } from '../system/shipped-audit.ts';

const BET = { game: 'flip', caseId: 'praia', stakeCents: 500 };

let deployment, administrator;
beforeAll(async () => {
  deployment = await startDeployment({ BANCA_MAX_WAITING_REQUESTS: '25' });
  administrator = deployment.operator;
});
afterAll(() => deployment?.stop());

const feed = (key, query = {}) => key.call(FEED_ROUTES.feed, { query });
const transfer = (key, playerId, kind, body, requestId) =>
  key.send('POST', `/v1/players/${encodeURIComponent(playerId)}/${kind}`, body, requestId);

async function pagesOf(read) {
  const events = [];
  for (let cursor; ; ) {
    const page = await read(cursor);
    events.push(...page.events);
    if (page.events.length === 0 || page.nextCursor === null) return events;
    cursor = page.nextCursor;
  }
}

/** Settles rounds of nothing in one statement, as a batch of any version's wallet does. */
const plantRounds = (account, count, at) =>
  deployment.database.query(
    `insert into wallet.settlements (round_id, player_id, game, math_version, stake_cents, wagered_cents, win_cents, balance_cents, settled_at)
    select gen_random_uuid(), $1, 'flip', 'planted', 1, 1, 1, n, $3 from generate_series(1, $2::int) n`,
    [accountIdOf({ currency: 'BRL', demo: false, playerId: 'ana', ...account }), count, at],
  );

describe('a withdrawal of the whole balance', () => {
  test('takes what can be spent, once, and leaves what an open round holds', async () => {
    await administrator.deposit('leaver', 1000);
    await offeredTicket(deployment, 'leaver');
    const first = await transfer(administrator, 'leaver', 'withdrawals', { all: true }, 'out');
    expect(first.body).toMatchObject({ amountCents: 900, balanceCents: 0 });
    await administrator.deposit('leaver', 50);
    expect((await transfer(administrator, 'leaver', 'withdrawals', { all: true }, 'out')).body).toEqual(
      first.body,
    );
    expect(
      (await transfer(administrator, 'leaver', 'withdrawals', { amountCents: 900 }, 'out')).body,
    ).toMatchObject({
      code: 'IDEMPOTENCY_CONFLICT',
      detail: expect.stringContaining('whole balance'),
    });
    expect((await administrator.send('GET', '/v1/players/leaver')).body).toMatchObject({
      balanceCents: 50,
      reservedCents: 100,
    });
  });

  test('gives nothing from an empty account, also on a repeat after a deposit, and passes the audit', async () => {
    const withdraw = () => transfer(administrator, 'empty', 'withdrawals', { all: true }, 'out');
    expect(await withdraw()).toMatchObject({ status: 200, body: { amountCents: 0 } });
    await administrator.deposit('empty', 70);
    expect((await withdraw()).body.amountCents).toBe(0);
    const { events } = await feed(administrator);
    expect(events.filter(({ playerId }) => playerId === 'empty')).toMatchObject([
      { transfer: { kind: 'deposit' } },
    ]);
    expect(await auditPglite(deployment.database, deployment.env.BANCA_SEED_KEY)).toMatchObject({
      findings: [],
    });
  });

  test.each([
    ['withdrawals', {}],
    ['withdrawals', { all: false }],
    ['withdrawals', { all: true, amountCents: 1 }],
    ['deposits', { all: true }],
  ])('is not what %s with %j mean', async (kind, body) => {
    expect((await transfer(administrator, 'leaver', kind, body)).body.code).toBe('INVALID_REQUEST');
  });
});

describe('the feed', () => {
  test("has an operator's own rounds and transfers once each, with its ids, and no refusal", async () => {
    const key = await addOperator(administrator, 'acme', { currencies: [{ code: 'JPY', scale: 2 }] });
    const empty = await feed(key);
    expect(empty).toEqual({ events: [], nextCursor: expect.any(String) });
    await transfer(key, 'ana', 'deposits', { amountCents: 5000 }, 'in-1');
    await transfer(key, 'ana', 'deposits', { amountCents: 5000 }, 'in-1');
    await transfer(key, 'ana', 'withdrawals', { amountCents: 9000 }, 'too-much');
    await (await administrator.player(1000, 'ana')).bet(BET);
    const ana = await playerIn(key, 'ana', 'JPY');
    const { roundId, winCents, settledAt, mathVersion } = await ana.bet(
      { ...BET, stakeCents: 1000 },
      'bet-1',
    );
    await ana.bet({ ...BET, stakeCents: 1000 }, 'bet-1');
    await ana.send('POST', '/v1/rounds', { ...BET, stakeCents: 7 });
    const out = await transfer(key, 'ana', 'withdrawals', { all: true }, 'out-1');

    const { events, nextCursor } = await feed(key, { cursor: empty.nextCursor });
    const balanceCents = 4000 + winCents;
    expect(events).toMatchObject([
      {
        type: 'transfer',
        playerId: 'ana',
        requestId: 'in-1',
        transfer: { kind: 'deposit', amountCents: 5000 },
      },
      {
        id: roundId,
        type: 'round.settled',
        time: settledAt,
        playerId: 'ana',
        requestId: 'bet-1',
        round: { roundId, mathVersion, currency: 'JPY', wageredCents: 1000, winCents, balanceCents },
      },
      {
        id: out.body.transferId,
        requestId: 'out-1',
        transfer: { kind: 'withdrawal', amountCents: balanceCents },
      },
    ]);
    expect(await feed(key, { cursor: nextCursor })).toEqual({ events: [], nextCursor });
    expect(await pagesOf((cursor) => feed(key, { cursor, limit: 1 }))).toEqual(events);
  });

  test("has a free round and one from the operator's own wallet, and nothing of a demo", async ({
    onTestFinished,
  }) => {
    const key = await addOperator(administrator, 'gifts');
    const demo = await key.send('POST', '/v1/sessions', { mode: 'demo' });
    await new Player(key.url, '', demo.body).bet(BET);
    const gift = { ...BET, count: 1, expiresAt: '2026-01-20T00:00:00Z' };
    const { grantId } = (await key.send('POST', '/v1/players/ana/grants', gift)).body;
    const free = await (await playerIn(key, 'ana', 'BRL')).bet({ ...BET, grantId });
    expect((await feed(key)).events).toMatchObject([
      { id: free.roundId, round: { grantId, stakeCents: 500, wageredCents: 0, winCents: free.winCents } },
    ]);

    const brand = await addBrand(administrator, 'casino', 'hub88');
    onTestFinished(() => brand.stop());
    const { roundId, winCents } = await (await brand.launch('bia', 1000)).bet(BET, 'bet-1');
    expect((await feed(brand.manager)).events).toMatchObject([
      { id: roundId, playerId: 'bia', requestId: 'bet-1', round: { winCents, balanceCents: null } },
    ]);
  });

  test('pages through batches of any size, in order, and leaves demos out', async () => {
    const key = await addOperator(administrator, 'busy');
    const sizes = [250, 1, 99, 100, 101];
    for (const size of sizes) {
      await plantRounds({ operator: 'busy' }, size, '2025-06-01T12:00:00Z');
      await plantRounds({ operator: 'busy', demo: true }, 3, '2025-06-01T12:00:00Z');
      if (size === 1) await feed(key, { limit: 1000 });
    }
    const inOrder = sizes.flatMap((size) => Array.from({ length: size }, (_, index) => index + 1));
    for (const limit of [100, 67, 1000]) {
      const events = await pagesOf((cursor) => feed(key, { cursor, limit }));
      expect(events.map(({ round }) => round.balanceCents)).toEqual(inOrder);
    }
    const days = { from: '2025-06-01', to: '2025-06-01', limit: 200 };
    const exported = await pagesOf((cursor) =>
      key.call(FEED_ROUTES.exportEvents, { query: { ...days, cursor } }),
    );
    expect([exported.length, new Set(exported.map(({ id }) => id)).size]).toEqual([551, 551]);
  });

  test("refuses another operator's cursor, one past its end, and one that is none", async () => {
    const key = await addOperator(administrator, 'zeta');
    for (const amountCents of [1, 2]) await key.deposit('ana', amountCents);
    const codeAt = async (cursor) =>
      (await key.send('GET', `/v1/feed?cursor=${cursor}&waitSeconds=30`)).body.code;
    expect(await codeAt((await feed(administrator, { limit: 1 })).nextCursor)).toBe('UNKNOWN_CURSOR');
    expect(await codeAt((await feed(administrator, { limit: 4 })).nextCursor)).toBe('UNKNOWN_CURSOR');
    expect(await codeAt('null')).toBe('INVALID_REQUEST');
    expect(await codeAt('')).toBeUndefined();
  });

  test('waits for news, with a bound of its own that leaves the gateway and the rate to players', async () => {
    const keys = [await addOperator(administrator, 'waits', { rateLimitPerSecond: 21 })];
    keys.push(await addOperator(administrator, 'waits-too'));
    const answered = [];
    for (const [index, key] of keys.entries())
      for (let poll = 0; poll < 21; poll++) {
        void key.send('GET', '/v1/feed?waitSeconds=60').then((reply) => answered.push(reply));
        if (poll === 20) await until(() => answered.length > index);
      }
    expect(answered.map(({ body }) => body.detail)).toEqual(
      Array(2).fill(expect.stringContaining('at most 20')),
    );

    await keys[0].deposit('ana', 1);
    await until(() => answered.length === 22);
    for (const { body } of answered.slice(2))
      expect(body.events).toMatchObject([{ transfer: { amountCents: 1 } }]);

    await administrator.send('DELETE', `/v1/operators/waits-too/keys/${keys[1].keyId}`);
    await (await newKey(administrator, 'waits-too')).deposit('ana', 1);
    await until(() => answered.length === 42);
    expect(answered.slice(22).map(({ status }) => status)).toEqual(Array(20).fill(401));
  });

  test('gives the same cursor when the wait ends with no news', async () => {
    const { nextCursor } = await feed(administrator);
    const startedAt = performance.now();
    expect(await feed(administrator, { cursor: nextCursor, waitSeconds: 1 })).toEqual({
      events: [],
      nextCursor,
    });
    expect(performance.now() - startedAt).toBeGreaterThan(900);
  });
});

describe('days', () => {
  test("are cut in the operator's zone for an export, as for the report, which takes the whole month", async () => {
    const key = await addOperator(administrator, 'tokyo', {
      timeZone: 'Asia/Tokyo',
      currencies: [{ code: 'KWD', scale: 1 }],
    });
    const rounds = [];
    for (const time of ['2026-03-10 11:50', '2026-03-10 12:10']) {
      deployment.moveTo(time);
      rounds.push(await (await playerIn(key, '=1+1', 'KWD', 1500)).bet(BET, `bet-at-${time.slice(11)}`));
    }
    const { events } = await key.call(FEED_ROUTES.exportEvents, {
      query: { from: '2026-03-11', to: '2026-03-11' },
    });
    expect(events).toMatchObject([{ type: 'transfer' }, { id: rounds[1].roundId }]);

    const [header, deposit, round, end] = (
      await csvAt(key, '/v1/feed/export.csv?from=2026-03-11&to=2026-03-31&locale=pt-BR')
    ).split('\r\n');
    const cellsOf = (line) =>
      Object.fromEntries(header.split(';').map((name, at) => [name, line.split(';')[at]]));
    expect(cellsOf(deposit)).toMatchObject({
      date: '2026-03-11',
      player_id: "'=1+1",
      deposit: '1,500',
      win: '',
    });
    expect(cellsOf(round)).toMatchObject({ request_id: 'bet-at-12:10', currency: 'KWD', wagered: '0,500' });
    expect(end).toBe('');

    const report = await key.call(OPERATOR_ROUTES.dailyReport, {
      query: { from: '2026-03-01', to: '2026-03-31' },
    });
    expect(report).toMatchObject({ to: '2026-03-11', reconciled: true, days: { length: 11 } });
    expect(report.days[10].titles.find(({ game }) => game === 'flip')).toMatchObject({
      rounds: 1,
      winCents: rounds[1].winCents,
    });
    const backwards = await key.send('GET', '/v1/feed/export.csv?from=2026-03-11&to=2026-03-10');
    expect(backwards.body.detail).toBe('from: must not be after to');
  });
});

describe('a replay link', () => {
  const link = (key, roundId, body) => key.send('POST', `/v1/rounds/${roundId}/replay-links`, body);
  const tokenOf = ({ body }) => new URLSearchParams(new URL(body.url).hash.slice(1)).get('token');
  const open = (token) =>
    new Caller(administrator.url).send('POST', REPLAY_ROUTES.openReplayLink.path, { token });

  test('shows its round and nothing of the player, opens nothing else, and expires', async () => {
    deployment.moveTo('2026-04-01 10:00');
    const key = await addOperator(administrator, 'links', { currencies: [{ code: 'CLP', scale: 2 }] });
    const player = await playerIn(key, 'private-person', 'CLP', 7_654_321);
    await player.rotate('private-words');
    const round = await player.bet({ ...BET, stakeCents: 1000 });
    const made = await link(await newKey(administrator, 'links', 'support'), round.roundId);
    const brief = await link(key, round.roundId, { expiresInSeconds: 60 });
    expect((await link(administrator, round.roundId)).body.code).toBe('ROUND_NOT_FOUND');

    const { body } = await open(tokenOf(made));
    expect(body).toMatchObject({
      round: { ...round, balanceCents: null, fairness: null },
      catalogue: { game: 'flip', currency: 'CLP' },
    });
    expect(JSON.stringify(body)).not.toMatch(new RegExp(`private-|${round.balanceCents}`));
    expect((await new Caller(key.url, tokenOf(made)).send('GET', '/v1/balance')).status).toBe(401);
    expect((await open(player.token)).body.code).toBe('LINK_NOT_FOUND');

    deployment.moveTo('2026-04-02 09:58');
    expect([(await open(tokenOf(brief))).status, (await open(tokenOf(made))).status]).toEqual([410, 200]);
    deployment.moveTo('2026-04-02 10:02');
    expect((await open(tokenOf(made))).body.code).toBe('LINK_EXPIRED');
  });

  test('is not made for a round that is still open', async () => {
    await administrator.deposit('chooser', 1000);
    const { roundId } = await offeredTicket(deployment, 'chooser');
    expect((await link(administrator, roundId)).body.code).toBe('ROUND_NOT_SETTLED');
  });
});
