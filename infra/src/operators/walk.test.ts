import { until } from '../system/listener.ts';
import { readFileSync } from 'node:fs';
import { gatewayList } from '@banca/contracts/documents/route-lists';
import { dateIn } from '@banca/contracts/labels';
import { PERMISSIONS, ROLES } from '@banca/contracts/permissions';
import { assetPath } from '@banca/runtime/assets';
import { pathOf } from '@banca/runtime/http/peers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startDeployment, upload } from '../back-office/deployment.ts';
import { Caller } from '../system/client.ts';
import { TITLES } from '../system/titles.ts';
import { addOperator, newKey, playerIn } from './tenants.ts';

const ROUTES = Object.values(gatewayList(TITLES)).flatMap((routes) => Object.values(routes));
const nameOf = ({ method, path }) => `${method} ${path}`;
const example = (name) => JSON.parse(readFileSync(assetPath('docs/examples', name), 'utf8'));
const NO_ID = '00000000-0000-4000-8000-000000000000';
const SPIN = { game: 'flip', caseId: 'praia', stakeCents: 500 };

/** What the walk sends where a route needs a body or a query. A new route that needs one fails without it. */
const SAMPLES = {
  'POST /v1/sessions': { playerId: 'ana' },
  'POST /v1/players/{playerId}/deposits': { amountCents: 5000 },
  'POST /v1/players/{playerId}/withdrawals': { amountCents: 1 },
  'POST /v1/players/{playerId}/grants': { ...SPIN, count: 1, expiresAt: '2999-01-01T00:00:00Z' },
  'POST /v1/rounds': SPIN,
  'POST /v1/rounds/{roundId}/actions': { type: 'decline' },
  'POST /v1/rounds/{roundId}/void': { reason: 'a test' },
  'POST /v1/seed/rotation': { clientSeed: 'mine', nextServerSeedHash: '0'.repeat(64) },
  'PUT /v1/limits': { excludedUntil: '2999-01-01T00:00:00Z' },
  'PUT /v1/players/{playerId}/limits': { stakeCents: 1 },
  'PUT /v1/switch': { enabled: false },
  'PUT /v1/games/{game}/switch': { enabled: false },
  'PUT /v1/players/{playerId}/switch': { enabled: false },
  'POST /v1/games/flip/cases': example('flip-case.json'),
  'POST /v1/games/besouro-turbo/prize-tables': example('besouro-turbo-table.json'),
  'POST /v1/games/{game}/maths': example('besouro-turbo-table.json'),
  'PUT /v1/operators/{id}': { name: 'Taken over' },
  'POST /v1/operators/{id}/keys': { name: 'planted', role: 'manager' },
  'POST /v1/wallet/transactions/{transactionId}/paid': { note: 'a test' },
  'POST /v1/wallet/transactions/lookup': { transactionIds: [] },
  'GET /v1/wallet/transactions': { from: '2026-01-01', to: '2026-01-01' },
  'GET /v1/games/{game}/quotes': { stakeCents: 100 },
  'GET /v1/search': { text: 'ana' },
  'GET /v1/settled-rounds': { date: dateIn('America/Sao_Paulo', Date.now()) },
  'GET /v1/feed/export': { from: '2026-01-01', to: '2026-01-02' },
  'GET /v1/feed/export.csv': { from: '2026-01-01', to: '2026-01-02' },
  'POST /v1/replay-links/lookup': { token: 'no-such-token' },
  'GET /v1/stuck-rounds': { olderThanSeconds: 0 },
};

let deployment, administrator;
beforeAll(async () => {
  deployment = await startDeployment({
    BANCA_RATE_LIMIT_PER_SECOND: '100000',
  });
  administrator = deployment.operator;
});
afterAll(() => deployment?.stop());

async function visit(caller, route, ids, sample) {
  const game = route.path.endsWith('/quotes') ? 'cyber-sampa' : 'besouro-turbo';
  const params = {
    playerId: 'ana',
    transactionId: NO_ID,
    grantId: NO_ID,
    game,
    ...ids,
    ...(route.path.includes('dead-letters') && { id: NO_ID }),
  };
  const isRead = route.method === 'GET';
  const response = await fetch(caller.url + pathOf(route, params, isRead ? sample : {}), {
    method: route.method,
    headers: {
      ...(caller.token && { authorization: `Bearer ${caller.token}` }),
      'content-type': 'application/json',
      'idempotency-key': crypto.randomUUID(),
    },
    body: isRead ? undefined : JSON.stringify(sample),
  });
  return { status: response.status, text: await response.text() };
}

describe('roles', () => {
  const forKeys = ROUTES.filter(({ caller }) => caller === 'operator');
  const allowed = {};

  beforeAll(async () => {
    const manager = await addOperator(administrator, 'roles');
    const callers = {
      administrator,
      player: await playerIn(manager, 'ana', 'BRL'),
      none: new Caller(manager.url),
    };
    for (const role of ROLES) callers[role] = await newKey(administrator, 'roles', role);
    // With no body and no id that exists, a request that is let through changes nothing.
    const ids = { id: 'roles', roundId: NO_ID, sessionId: NO_ID, keyId: NO_ID };
    for (const route of forKeys) {
      allowed[nameOf(route)] = [];
      for (const [name, caller] of Object.entries(callers)) {
        const { status, text } = await visit(caller, route, ids);
        if (status === 401) expect(['player', 'none'], nameOf(route)).toContain(name);
        else if (status === 403) expect(JSON.parse(text).code).toBe('FORBIDDEN');
        else allowed[nameOf(route)].push(name);
      }
    }
  });

  test('every route for a key declares its permission', () => {
    expect(forKeys.filter(({ permission }) => !(permission in PERMISSIONS)).map(nameOf)).toEqual([]);
  });

  test('every such route admits the roles that have it, and no token', () => {
    for (const route of forKeys) {
      const roles = route.permission === 'deployment' ? [] : [...PERMISSIONS[route.permission], 'manager'];
      expect(allowed[nameOf(route)], nameOf(route)).toEqual(['administrator', ...roles]);
    }
  });

  test.each([
    ['POST /v1/players/{playerId}/deposits', ['platform', 'manager']],
    ['POST /v1/sessions', ['platform', 'manager']],
    ['GET /v1/rounds/{roundId}/file', ['platform', 'support', 'finance', 'manager']],
    ['GET /v1/reports/daily', ['finance', 'manager']],
    ['POST /v1/games/flip/cases', ['maths', 'manager']],
    ['POST /v1/operators/{id}/keys', ['manager']],
    ['PUT /v1/operators/{id}', []],
    ['GET /v1/dead-letters', []],
  ])('%s is for %j and the administrator', (route, roles) => {
    expect(allowed[route]).toEqual(['administrator', ...roles]);
  });

  test("no key opens a player's route", async () => {
    for (const route of ROUTES.filter(({ caller }) => caller === 'player'))
      expect((await visit(administrator, route, {})).status, nameOf(route)).toBe(401);
  });
});

describe.each([
  ['acme', 'zeta'],
  ['default', 'omega'],
  ['acme-2', 'default'],
])('%s, when every route is called with a key and a token of %s', (owner, other) => {
  test('is neither shown nor changed', async () => {
    const managerOf = (id) => (id === 'default' ? newKey(administrator, id) : addOperator(administrator, id));
    await managerOf(owner);
    const key = await newKey(administrator, owner, 'manager', `name-at-${owner}`);
    // Both operators have a player of this id.
    const playerId = `ana-${owner}`;
    // `default` is the owner in one case and the stranger in another, so each owner's amount is its own.
    const depositCents = 7_654_320 + owner.length;
    const player = await playerIn(key, playerId, 'BRL', depositCents);
    const ownCase = { ...example('flip-case.json'), id: `case-of-${owner}` };
    expect((await upload(key, '/v1/games/flip/cases', JSON.stringify(ownCase))).status).toBe(200);
    const { roundId, result, fairness } = await player.play({ game: 'besouro-turbo', stakeCents: 100 });
    await player.rotate();
    const deliver = deployment.lose('round.resolved');
    const unanswered = player.send('POST', '/v1/rounds', SPIN);
    const stuckRound = async () =>
      (await key.send('GET', '/v1/stuck-rounds?olderThanSeconds=0')).body.rounds[0];
    await until(async () => (await stuckRound())?.waitingFor === 'settlement');
    const stuck = (await stuckRound()).roundId;
    deliver();

    const grants = `/v1/players/${playerId}/grants`;
    const { grantId } = (await key.send('POST', grants, SAMPLES['POST /v1/players/{playerId}/grants'])).body;
    const { sessionId } = player.session;
    const theirs = {
      id: owner,
      keyId: key.keyId,
      grantId,
      sessionId,
      roundId,
      seriesId: result.seriesId,
      hash: fairness.serverSeedHash,
    };
    // Anyone who has its id may read a series, and a caller of `default` is taken for anyone.
    if (other === 'default') theirs.seriesId = '100-999';
    const state = async () => {
      const ofKey = [
        'switches',
        'operator',
        'operator-log',
        'games',
        'reports/daily',
        `players/${playerId}/file`,
        `players/${playerId}/grants`,
        `operators/${owner}/keys`,
        'stuck-rounds?olderThanSeconds=0',
      ];
      const replies = [
        ...ofKey.map((path) => key.send('GET', `/v1/${path}`)),
        player.send('GET', '/v1/seed'),
      ];
      return (await Promise.all(replies)).map(({ status, body }) => [status, body]);
    };
    const before = await state();
    const secrets = [
      roundId,
      stuck,
      key.keyId,
      grantId,
      sessionId,
      theirs.hash,
      ownCase.id,
      `name-at-${owner}`,
      String(depositCents),
    ];
    for (const secret of secrets) expect(JSON.stringify(before)).toContain(secret);

    const stranger = await managerOf(other);
    const token = await playerIn(stranger, playerId, 'BRL', 1000);
    // The sandbox's visitors are `default`'s, whoever asks for one.
    for (const route of ROUTES.filter(({ path }) => path !== '/v1/sandbox/visitors'))
      for (const caller of { operator: [stranger], player: [token], anyone: [stranger, token] }[
        route.caller
      ]) {
        const { status, text } = await visit(caller, route, { ...theirs, playerId }, SAMPLES[nameOf(route)]);
        expect([400, 401, 415, 500], `${nameOf(route)} ${text}`).not.toContain(status);
        const isTheirs = Object.keys(theirs).some((name) => route.path.includes(`{${name}}`));
        // A list about their round may be given, if it is the one given for a round that does not exist.
        if (isTheirs && status === 200 && route.path.includes('{roundId}'))
          expect(text, nameOf(route)).toBe((await visit(caller, route, { roundId: NO_ID })).text);
        else if (isTheirs) expect([403, 404], nameOf(route)).toContain(status);
        else for (const secret of secrets) expect(text, nameOf(route)).not.toContain(secret);
      }
    const own = await stranger.send('DELETE', `/v1/operators/${other}/keys/${key.keyId}`);
    expect(own.body.code).toBe('KEY_NOT_FOUND');

    expect(await state()).toEqual(before);
    await key.send('POST', `/v1/rounds/${stuck}/drive`);
    await unanswered;
    expect(await player.play({ game: 'besouro-turbo', stakeCents: 100 })).toMatchObject({
      status: 'settled',
    });
  });
});
