import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { verifyPayouts, verifySeries } from '@banca/besouro-turbo/rules/verify-series';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { HELD_AFTER_RESTORE } from '@banca/contracts/wallet-transaction';
import { openFolder } from '@banca/local/deployment';
import { recover } from '@banca/local/recover';
import { resealFolder } from '@banca/local/reseal';
import { startSandbox } from '@banca/local/sandbox';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { addBrand } from '../casino/brand.ts';
import { buyTicket, reconciled } from './besouro-tickets.ts';
import { Operator, Player } from './client.ts';
import { auditPglite } from './shipped-audit.ts';
import { TITLES, verifyRecord } from './titles.ts';

/* One sandbox folder, through a restore and then a change of seed key. */

const FLIP = { game: 'flip', caseId: 'boteco', stakeCents: 100 };
const NEW_KEY = 'the-second-seed-key';
const dataDir = mkdtempSync(join(tmpdir(), 'banca-recovery-'));
const [database, backup] = [join(dataDir, 'pglite'), join(dataDir, 'backup')];
let sandbox;

async function start(env = {}) {
  await sandbox?.stop();
  sandbox = await startSandbox({ titles: TITLES, dataDir, host: '127.0.0.1', port: 0, env });
  return new Operator(sandbox);
}
const audit = (key = sandbox.env.BANCA_SEED_KEY) => auditPglite(sandbox.pglite, key);

afterAll(async () => {
  await sandbox?.stop();
  rmSync(dataDir, { recursive: true });
});

test('a restored sandbox does not start until it is recovered, and then no known seed is in play', {
  timeout: 180_000,
}, async () => {
  const before = await (await start()).player(10_000, 'ana');
  const played = await before.bet(FLIP);
  const inside = { database: sandbox.pglite, env: sandbox.env };
  const offered = await buyTicket(inside, await new Operator(sandbox).player(100_000, 'bia'), 100, {
    zBallPattern: 'linha',
  });
  const brand = await addBrand(new Operator(sandbox), 'casino', 'softswiss');
  onTestFinished(() => brand.stop());
  brand.casino.faultFor = ({ type }) => (type === 'win' ? 'lostRequest' : undefined);
  const guest = await brand.launch('gil', 100_000);
  let owed;
  while (owed?.paidAt !== null) owed = await guest.bet(FLIP);
  await sandbox.pglite.transaction(async (tx) => {
    await tx.exec('checkpoint');
    cpSync(database, backup, { recursive: true });
  });
  const backedUpAt = Date.now();
  const known = [await before.rotate(), await before.rotate()].map(({ revealed }) => revealed.serverSeedHash);
  await sandbox.stop();
  rmSync(database, { recursive: true });
  cpSync(backup, database, { recursive: true });
  await expect(start()).rejects.toThrow('banca recover');

  const deployment = await openFolder(dataDir, {}, TITLES);
  const report = await recover(deployment, TITLES).finally(() => deployment.close());
  expect(report).toMatchObject({ sessionsEnded: 3, playersReseeded: 3, roundsFinished: 1, lostBets: null });
  expect(Date.parse(report.resendFrom)).toBeLessThanOrEqual(backedUpAt);

  const operator = await start();
  // Staff may have paid it by hand since the backup.
  const staff = new Operator({ url: sandbox.url, operatorKey: brand.manager.token });
  expect((await staff.send('GET', '/v1/wallet/owed')).body.transactions).toMatchObject([
    { roundId: owed.roundId, status: 'refused', detail: HELD_AFTER_RESTORE, nextCallAt: null },
  ]);
  const stale = new Player(sandbox.url, 'ana', before.session);
  expect((await stale.send('GET', '/v1/balance')).body.code).toBe('SESSION_EXPIRED');
  const [ana, bia] = [await operator.player(0, 'ana'), await operator.player(0, 'bia')];
  const { serverSeedHash, nextServerSeedHash } = await ana.call(PUBLIC_ROUTES.seed);
  expect(new Set([...known, serverSeedHash, nextServerSeedHash]).size).toBe(4);
  expect((await ana.bet(FLIP)).fairness.serverSeedHash).toBe(serverSeedHash);
  expect(verifyRecord(await ana.record(played.roundId)).outcome).toBe('verified');
  expect(await bia.round(offered.roundId)).toMatchObject({ status: 'settled', actions: [{ by: 'expiry' }] });
  expect(verifyRecord(await bia.record(offered.roundId)).outcome).toBe('verified');

  for (const [seriesId, ticketsSold] of [
    [offered.result.seriesId, 1],
    ['200-1', 0],
  ]) {
    const series = await reconciled(bia, seriesId);
    expect(series).toMatchObject({
      status: 'closed',
      interrupted: { ticketsSold },
      reconciliation: { status: 'balanced' },
    });
    const log = (await bia.send('GET', `/v1/games/besouro-turbo/series/${seriesId}/sales`)).body;
    expect(log.nextCursor).toBeNull();
    expect((await verifySeries(series, async () => log.sales)).status).toBe('passed');
    expect(verifyPayouts(series).status).toBe('unchecked');
  }
  const { seriesId } = (await bia.play({ game: 'besouro-turbo', stakeCents: 100 })).result;
  expect(seriesId).toMatch(/^100-\d{8,9}$/);
  expect(await audit()).toMatchObject({ outcome: 'passed', findings: [] });
});

test('the seed key changes during play, with every commitment intact', { timeout: 180_000 }, async () => {
  const oldKey = sandbox.env.BANCA_SEED_KEY;
  const keys = { BANCA_SEED_KEY: NEW_KEY, BANCA_PREVIOUS_SEED_KEYS: oldKey };
  await expect(resealFolder(dataDir, keys, TITLES)).rejects.toThrow('running with another BANCA_SEED_KEY');

  const operator = await start(keys);
  const [ana, newcomer] = [await operator.player(0, 'ana'), await operator.player(1000, 'caio')];
  const committed = await ana.call(PUBLIC_ROUTES.seed);
  await newcomer.bet(FLIP);
  expect((await audit(`${NEW_KEY} ${oldKey}`)).outcome).toBe('passed');
  expect((await audit(NEW_KEY)).outcome).toBe('failed');

  const [round, report] = await Promise.all([ana.bet(FLIP), resealFolder(dataDir, keys, TITLES)]);
  expect(report.players).toBe(3);
  expect((await resealFolder(dataDir, {}, TITLES)).players).toBe(0);
  expect(await audit(NEW_KEY)).toMatchObject({ outcome: 'passed', findings: [] });
  expect(await ana.rotate()).toMatchObject({
    serverSeedHash: committed.nextServerSeedHash,
    revealed: { serverSeedHash: committed.serverSeedHash },
  });
  expect(verifyRecord(await ana.record(round.roundId)).outcome).toBe('verified');
});
