import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newPglite } from '@banca/local/pglite';
import { withSecrets } from '@banca/local/secrets';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { startSystem } from '../stored-data/system.ts';
import { until } from './listener.ts';
import { GAMES, TITLES } from './titles.ts';

let system;

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'banca-gateway-'));
  const limits = { BANCA_MAX_WAITING_REQUESTS: '20', BANCA_MAX_WAITING_PER_PLAYER: '5' };
  const database = await newPglite();
  const env = withSecrets(limits, folder, TITLES);
  system = await startSystem({ database, env, startAt: new Date().toISOString() });
  return async () => {
    await system.stop();
    await database.close();
    rmSync(folder, { recursive: true, force: true });
  };
});

/** Leaves 30 requests half sent, and expects all but five to be turned away. Returns the way to drop them. */
async function sendHalves(path, token, status = '429') {
  const { port, hostname } = new URL(system.url);
  const head = `POST ${path} HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer ${token}`;
  const replies = [];
  const sockets = [];
  const drop = () => sockets.forEach((socket) => socket.destroy());
  onTestFinished(drop);
  for (let sent = 1; sent <= 30; sent++) {
    const socket = connect(Number(port), hostname).on('error', () => undefined);
    sockets.push(socket.once('data', (bytes) => replies.push(String(bytes).slice(9, 12))));
    socket.write(`${head}\r\nContent-Type: application/json\r\nContent-Length: 50\r\n\r\n{"game":`);
    if (sent % 10 === 0) await vi.waitUntil(() => replies.length >= sent - 5, 20_000);
  }
  expect(replies).toEqual(Array(25).fill(status));
  return drop;
}

test("one player's half-sent requests fill only that player's share", async () => {
  const [stalled, other] = [await system.operator.player(0), await system.operator.player(0)];
  const drop = await sendHalves('/v1/rounds', stalled.token);
  expect((await other.send('GET', '/v1/balance')).status).toBe(200);
  expect((await stalled.send('GET', '/v1/balance')).body.code).toBe('RATE_LIMITED');

  drop();
  await until(async () => (await stalled.send('GET', '/v1/balance')).status === 200);
});

// This dialect answers 500 to whatever a casino should try again.
test.for([
  ['/api/v1/softswiss/launcher/real', '500'],
  ['/v1/sessions', '429'],
])(
  "half-sent requests for %s fill only their address's share, and whole ones pass",
  async ([path, refusal]) => {
    const { operator } = system;
    const drop = await sendHalves(path, operator.token, refusal);
    const asked = Array.from({ length: 10 }, () => operator.send('GET', '/v1/operator'));
    expect((await Promise.all(asked)).map(({ status }) => status)).toEqual(Array(10).fill(200));
    drop();
    await until(async () => (await operator.send('POST', '/v1/sessions', { playerId: 'ana' })).status < 300);
  },
);

test('with one title silent or down, lists name it and show the rest, and the gateway stays in service', async () => {
  const { operator } = system;
  const player = await operator.player(1000);
  const { roundId } = await player.bet({ game: 'flip', caseId: 'feira', stakeCents: 200 });
  const title = vi.spyOn(system.services.get('cyber-sampa').http, 'inject');
  onTestFinished(() => title.mockRestore());
  const unavailable = ['cyber-sampa'];

  for (const reply of [new Promise(() => {}), Promise.resolve({ statusCode: 503, body: '' })]) {
    title.mockReturnValue(reply);
    const catalogue = (await player.send('GET', '/v1/games')).body;
    expect(catalogue.games.map(({ game }) => game)).toEqual(GAMES.filter((game) => game !== 'cyber-sampa'));
    expect(catalogue.unavailable).toEqual(unavailable);
    const history = { rounds: [{ roundId }], unavailable };
    expect((await player.send('GET', '/v1/rounds')).body).toMatchObject(history);
    expect((await operator.send('GET', `/v1/players/${player.playerId}/file`)).body).toMatchObject(history);
    expect((await player.send('GET', '/v1/rounds?status=awaiting_action')).body).toMatchObject({
      rounds: [],
      unavailable,
    });
  }
  expect((await player.send('GET', '/v1/rounds?game=cyber-sampa')).status).toBe(503);
  expect(await operator.send('GET', '/readyz')).toMatchObject({
    status: 503,
    body: { failing: unavailable },
  });
  expect(await operator.send('GET', '/readyz/gateway')).toMatchObject({ status: 200, body: { ready: true } });

  title.mockRestore();
  await until(async () => (await player.send('GET', '/v1/rounds')).body.unavailable.length === 0);
});
