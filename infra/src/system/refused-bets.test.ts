import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newPglite } from '@banca/local/pglite';
import { withSecrets } from '@banca/local/secrets';
import { expect, test } from 'vitest';
import { startSystem } from '../stored-data/system.ts';
import { TITLES } from './titles.ts';

const BET = { game: 'flip', caseId: 'feira', stakeCents: 200 };
const PACE_MS = 20 * 60 * 1000;

test('an account stores only its allowance of refusals, and every refused key stays refused', async ({
  onTestFinished,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'banca-refused-'));
  const database = await newPglite();
  const env = withSecrets({ BANCA_REFUSALS_PER_HOUR: '3' }, folder, TITLES);
  const system = await startSystem({ database, env, startAt: new Date().toISOString() });
  onTestFinished(async () => {
    await system.stop();
    await database.close();
    rmSync(folder, { recursive: true });
  });
  const stored = async (table) => (await database.query(`select from ${table}`)).rows.length;
  const codes = (replies) => replies.map(({ status, body }) => body.code ?? status);
  const ana = await system.operator.player(0);
  const bet = (key) => ana.send('POST', '/v1/rounds', BET, key);

  const first = [];
  for (const key of ['a', 'b', 'c', 'd']) first.push(await bet(key));
  expect(codes(first)).toEqual([...Array(3).fill('INSUFFICIENT_FUNDS'), 'RATE_LIMITED']);
  expect(Number(first[3].headers.get('retry-after'))).toBeCloseTo(PACE_MS / 1000, -2);
  const flood = await Promise.all(['e', 'f', 'g', 'h'].map(bet));
  expect(codes(flood)).toEqual(Array(4).fill('RATE_LIMITED'));
  expect([await stored('flip.rounds'), await stored('wallet.refusals')]).toEqual([3, 3]);

  await system.operator.deposit(ana.playerId, 10_000);
  expect((await bet('a')).body).toEqual(first[0].body);
  system.skip(PACE_MS);
  const played = [];
  for (const key of ['d', 'e', 'f', 'g', 'b']) played.push(await bet(key));
  expect(codes(played)).toEqual([200, 200, 200, 200, 'INSUFFICIENT_FUNDS']);
  expect((await bet('i')).status).toBe(429);
  expect((await bet('d')).body).toEqual(played[0].body);

  const actions = [];
  for (let sent = 0; sent < 5; sent++)
    actions.push(await ana.send('POST', `/v1/rounds/${played[0].body.roundId}/actions`, { type: 'decline' }));
  expect(codes(actions)).toEqual([...Array(3).fill('NO_OFFER'), 'RATE_LIMITED', 'RATE_LIMITED']);
  expect(await stored('flip.answered_actions')).toBe(3);
});
