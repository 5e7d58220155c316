import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { audit } from '@banca/audit/audit';
import { describeReport } from '@banca/audit/report';
import { auditFolder } from '@banca/cli/audit-folder';
import { readCheckpoint } from '@banca/cli/checkpoint-file';
import { assetPath } from '@banca/runtime/assets';
import { afterAll, describe, expect, inject, test, vi } from 'vitest';
import { DAMAGE, edited } from './audit-damage.ts';
import { playStory } from './audit-story.ts';
import { Operator } from './client.ts';
import { auditPglite, SHIPPED } from './shipped-audit.ts';

const { dataDir, sandbox, ana, seedKey, earlier, ids, auditAfter, stop } = await playStory();
afterAll(stop);

test('a sound system passes with an offer open, and its totals are what the player has', async () => {
  const report = await auditPglite(sandbox.pglite, seedKey);
  const { balanceCents, reservedCents } = await ana.balance();
  expect(report).toMatchObject({
    outcome: 'passed',
    findings: [],
    openRounds: 1,
    replayedRounds: report.rounds,
    depositedCents: 1_000_000,
    withdrawnCents: 700,
    balancesCents: balanceCents + reservedCents,
    heldCents: 100,
  });
  expect(report.rounds).toBeGreaterThan(44);
  expect(report.balancesCents).toBe(1_000_000 - 700 - report.wageredCents + report.wonCents);
});

test.each(DAMAGE)('%s: catches %s', async (check, _what, round, says, sql) => {
  const finding = expect.objectContaining({
    check,
    detail: expect.stringContaining(says),
    ...(round && { roundId: ids[round] }),
  });
  expect(await auditAfter(sql)).toMatchObject({
    outcome: 'failed',
    findings: expect.arrayContaining([finding]),
  });
});

describe('from a checkpoint', () => {
  const OLD_STAKE = "ref = :old: and kind = 'stake'";

  test('it reads only what is new, and comes to the checkpoint of a full run', async () => {
    const carriedOn = await auditPglite(sandbox.pglite, seedKey, { earlier });
    const full = await auditPglite(sandbox.pglite, seedKey, { earlier, isFull: true });
    const first = await auditPglite(sandbox.pglite, seedKey, { earlier: undefined });
    expect(carriedOn).toMatchObject({ findings: [], replayedRounds: full.rounds - 1, depositedCents: 300 });
    expect(full.checks).toContainEqual({ name: 'checkpoint', findings: 0 });
    const { postings, rounds } = first.checkpoint!;
    expect([postings.count, rounds.count]).toEqual([full.postings, full.rounds - 1]);
    for (const { checkpoint } of [carriedOn, full])
      expect(checkpoint).toMatchObject({ postings, rounds, openRounds: [ids.open] });

    const again = await auditPglite(sandbox.pglite, seedKey, { earlier: carriedOn.checkpoint });
    expect(again).toMatchObject({ findings: [], rounds: 1, postings: 0, checkpoint: { postings, rounds } });
  });

  test('a round that was open at the checkpoint cannot vanish with its hold', async () => {
    const { checkpoint } = await auditPglite(sandbox.pglite, seedKey, { earlier });
    const { findings } = await auditAfter(
      "delete from wallet.holds; update besouro_turbo.rounds set stage = 'refused', due_at = null where id = :open:",
      { earlier: checkpoint },
    );
    expect(findings).toContainEqual(expect.objectContaining({ check: 'nonces', roundId: ids.open }));
  });

  test('a round is found though its clock was behind', async () => {
    const behind = "update flip.rounds set created_at = created_at - interval '1 hour' where id = :revealed:";
    const report = await auditAfter(behind, { earlier });
    expect(report).toMatchObject({ findings: [], rounds: (await auditAfter('select', { earlier })).rounds });
  });

  test('a nonce that was passed cannot be spent again', async () => {
    const { findings } = await auditAfter(
      'update seed.rolls set nonce = 0 where round_id = :revealed:; update seed.revealed_seeds set round_count = 1',
      { earlier },
    );
    expect(findings).toContainEqual(
      expect.objectContaining({ detail: expect.stringContaining('reuses nonce 0') }),
    );
  });

  test.each([
    ['postings', `update wallet.ledger set at = at - interval '1 second' where ${OLD_STAKE}`],
    [
      'rounds',
      "update wallet.settlements set settled_at = settled_at - interval '1 second' where round_id = :old:",
    ],
    ['rounds', `update flip.rounds set ${edited('bet', 'note', '1')} where id = :old:`],
  ])('a full run notices a change to %s that no other check does: %s', async (name, sql) => {
    const { checkpoint } = await auditPglite(sandbox.pglite, seedKey, { earlier });
    const { findings } = await auditAfter(sql, { earlier: checkpoint, isFull: true });
    expect(findings).toMatchObject([
      { check: 'checkpoint', detail: expect.stringContaining(`${name} passed`) },
    ]);
  });

  test('a database that has lost what was passed is refused, and fails a full run', async () => {
    const restored = 'delete from wallet.ledger where round_id = :old:';
    await expect(auditAfter(restored, { earlier })).rejects.toThrow('restored');
    const { findings } = await auditAfter(restored, { earlier, isFull: true });
    expect(findings).toContainEqual(expect.objectContaining({ check: 'checkpoint' }));
  });
});

test('a record too broken to read is a finding, not a crash', async () => {
  const { findings } = await auditAfter(`
    update flip.rounds set purchases = '{}', bet = '{"stakeCents": "many"}' where id = :won:;
    update besouro_turbo.rounds set purchases = '[{"debitId": "x", "amountCents": 1.5}]', actions = '7' where id = :bought:`);
  expect(findings.map((finding) => finding.roundId)).toEqual(expect.arrayContaining([ids.won, ids.bought]));
});

test.each([
  'update wallet.ledger set player_cents = player_cents',
  'delete from wallet.ledger',
  'truncate wallet.ledger',
  'delete from wallet.settlements',
  'delete from wallet.transfers',
  'update seed.rolls set nonce = 0',
])('the database refuses even its superuser: %s', async (sql) => {
  await expect(sandbox.pglite.exec(sql)).rejects.toThrow('is append-only');
});

test('without the seed key only revealed rounds are replayed, and a wrong key is no finding', async () => {
  const report = await auditPglite(sandbox.pglite, undefined);
  expect(report).toMatchObject({
    outcome: 'incomplete',
    replayedRounds: 2,
    unreplayedRounds: report.rounds - 2,
  });
  await expect(auditPglite(sandbox.pglite, 'another key altogether')).rejects.toThrow('BANCA_SEED_KEY');
});

test('the audit imports nothing of the services or their runtime', () => {
  const folder = assetPath('packages/audit/src');
  const packages = readdirSync(folder).flatMap(
    (file) => readFileSync(join(folder, file), 'utf8').match(/@banca\/[\w-]+/g) ?? [],
  );
  expect(new Set(packages)).toEqual(new Set(['@banca/contracts', '@banca/sdk']));
  const ownChecks = readFileSync(assetPath('services/besouro-turbo/src/server/audit.ts'), 'utf8');
  expect(ownChecks.match(/from '(\.\/|\.\.\/(?!rules\/)).*/g)).toBeNull();
});

test('a title that has rounds must be loaded', async () => {
  await expect(sandbox.pglite.transaction((tx) => audit(tx, seedKey, SHIPPED.slice(1)))).rejects.toThrow(
    'the database holds rounds of flip; give --title',
  );
});

test("a title's own check gets a line of the report", async () => {
  const own = {
    name: 'cases',
    description: 'no case is opened',
    run: (scope) => scope.reportRows("select id, player_id, 'it opened one' from flip.rounds limit 1"),
  };
  const titles = [{ ...SHIPPED[0], tools: async () => ({ default: { audit: [own] } }) }, ...SHIPPED.slice(1)];
  const report = await sandbox.pglite.transaction((tx) => audit(tx, seedKey, titles));
  expect(report.outcome).toBe('failed');
  expect(describeReport(report)).toMatch(/FAIL  cases +no case is opened\n +round .*"ana": it opened one/);
});

describe('on a data folder', () => {
  const banca = (...args: string[]) =>
    new Promise<{ code: unknown; output: string }>((resolve) => {
      const command = [inject('bundle'), 'audit', ...args];
      execFile(process.execPath, command, (error, out, err) =>
        resolve({ code: error?.code ?? 0, output: out + err }),
      );
    });

  test('a running sandbox is audited from a copy while play goes on', async () => {
    const bia = await new Operator(sandbox).player(1_000_000, 'bia');
    const auditing = auditFolder(dataDir, {}, SHIPPED);
    const isDone = vi.fn();
    void auditing.then(isDone, isDone);
    while (isDone.mock.calls.length === 0) await bia.play({ game: 'cyber-sampa', stakeCents: 10 });
    expect(await auditing).toMatchObject({ source: 'sandbox', outcome: 'passed', players: 2 });
    expect(readdirSync(dataDir).filter((name) => name.includes('copy'))).toEqual([]);
  });

  test('the sandbox makes no copy without its token', async () => {
    const { port } = JSON.parse(readFileSync(join(dataDir, 'sandbox.json'), 'utf8'));
    expect((await fetch(`http://127.0.0.1:${port}/`, { method: 'POST' })).status).toBe(401);
  });

  test('the command carries on from its file, and overwrites no other', async () => {
    const file = join(dataDir, 'audit.json');
    writeFileSync(file, JSON.stringify(earlier));
    const { code, output } = await banca('--data', dataDir, '--checkpoint', file);
    expect(output).toContain(`since the checkpoint of ${earlier.takenAt}`);
    expect(code).toBe(0);
    expect(readCheckpoint(file)?.rounds.count).toBeGreaterThan(44);
    expect(() => readCheckpoint(join(dataDir, 'secrets.json'))).toThrow('is not a checkpoint');
  });

  test('the command exits 1 on a stopped sandbox that is damaged, naming the round', async () => {
    await sandbox.pglite.exec(`update flip.rounds set win_cents = win_cents + 1 where id = '${ids.won}'`);
    await sandbox.stop();
    const { code, output } = await banca('--data', dataDir);
    expect(output).toMatch(new RegExp(`FAIL  replay .*\\n +round ${ids.won}, player "ana": it won`));
    expect(code).toBe(1);
  });

  test('the command exits 2 where there is nothing to audit', async () => {
    expect(await banca('--data', join(dataDir, 'none'))).toEqual({
      code: 2,
      output: expect.stringContaining('holds no data of Banca'),
    });
  });
});
