import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { audit, type Checkpointing } from '@banca/audit/audit';
import type { Checkpoint } from '@banca/audit/checkpoint';
import { describeReport } from '@banca/audit/report';
import { auditFolder } from '@banca/cli/audit-folder';
import { readCheckpoint } from '@banca/cli/checkpoint-file';
import { type Sandbox, startSandbox } from '@banca/local/sandbox';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import type { FlipInfo } from '@banca/flip/rules/schemas';
import { assetPath } from '@banca/runtime/assets';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { ROUTES as CYBER_SAMPA_ROUTES } from '@banca/cyber-sampa/rules/routes';
import { CROWD_SETTINGS } from '../crowd/crowd.ts';
import { Operator, type Player } from './client.ts';
import { auditPglite, SHIPPED } from './shipped-audit.ts';
import { TITLES } from './titles.ts';

const dataDir = mkdtempSync(join(tmpdir(), 'banca-audit-'));
let sandbox: Sandbox;
let ana: Player;
let seedKey: string;
/** Taken after the `old` round, and before all the others. */
let earlier: Checkpoint;
/** Rounds by their part in the story. All are ana's, and all but the first two are under her seed in use. */
const ids = { old: '', revealed: '', won: '', spun: '', held: '', bought: '', open: '' };

beforeAll(async () => {
  sandbox = await startSandbox({ titles: TITLES, dataDir, host: '127.0.0.1', port: 0, env: CROWD_SETTINGS });
  seedKey = sandbox.env.BANCA_SEED_KEY!;
  const operator = new Operator(sandbox);
  ana = await operator.player(999_700, 'ana');
  const [box] = ((await ana.send('GET', '/v1/games/flip')).body as FlipInfo).cases;
  const flip = { game: 'flip', caseId: box!.id, stakeCents: box!.priceCents };
  ids.old = (await ana.play(flip)).roundId;
  earlier = (await auditPglite(sandbox.pglite, seedKey, { earlier: undefined })).checkpoint!;
  await operator.deposit('ana', 300);
  await operator.call(PUBLIC_ROUTES.withdraw, { params: { playerId: 'ana' }, body: { amountCents: 700 } });
  ids.revealed = (await ana.play(flip)).roundId;
  await ana.send('PUT', '/v1/limits', { monthLossCents: 1_000_000 });
  await ana.rotate();
  while (!ids.won) {
    const round = await ana.play(flip);
    if (round.winCents > 0) ids.won = round.roundId;
  }
  const spin = { game: 'cyber-sampa', stakeCents: 1000 };
  ids.spun = (await ana.play(spin)).roundId;
  const { quotes } = await ana.call(CYBER_SAMPA_ROUTES.quotes.gateway, {
    params: spin,
    query: { stakeCents: 1000 },
  });
  ids.held = (await ana.play({ ...spin, ...quotes[0], basisRoundId: ids.spun })).roundId;
  const ticket = { game: 'besouro-turbo', stakeCents: 100 };
  for (let sold = 0; sold < 40 || !ids.bought; sold++) {
    const round = await ana.play(ticket);
    if (round.wageredCents > 100) ids.bought = round.roundId;
  }
  while (!ids.open) {
    const round = await ana.bet(ticket);
    if (round.status === 'awaiting_action') ids.open = round.roundId;
  }
  await sandbox.services.get('besouro-turbo')!.tick();
});

afterAll(async () => {
  await sandbox.stop();
  rmSync(dataDir, { recursive: true });
});

/** Audits the database as `sql` leaves it, then takes the damage back. */
function auditAfter(sql: string, checkpointing?: Checkpointing) {
  return sandbox.pglite.transaction(async (tx) => {
    await tx.exec(
      'set transaction isolation level repeatable read; set local session_replication_role = replica',
    );
    await tx.exec(sql.replace(/:(\w+):/g, (_match, name: keyof typeof ids) => `'${ids[name]}'`));
    const report = await audit(tx, seedKey, SHIPPED, checkpointing);
    await tx.rollback();
    return report;
  });
}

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

const NEW_POSTING = `insert into wallet.ledger (ref, kind, at, round_id, player_id, player_cents, counter_account, counter_cents, posted_cents)`;
const WIN = "ref = :won: and kind = 'win'";
const edited = (column: string, path: string, value: string) =>
  `${column} = jsonb_set(${column}::jsonb, '{${path}}', '${value}')::json`;

// biome-ignore format: a table
const DAMAGE: [check: string, what: string, round: keyof typeof ids | null, says: string, sql: string][] = [
  ['ledger', 'entries that do not cancel', 'won', 'has entries', `alter table wallet.ledger drop constraint ledger_balanced; update wallet.ledger set counter_cents = counter_cents + 1 where ${WIN}`],
  ['ledger', 'a win paid by the cashier', 'won', 'cashier', `update wallet.ledger set counter_account = 'cashier' where ${WIN}`],
  ['ledger', 'a win paid twice', 'won', 'posted 2 times', `alter table wallet.ledger drop constraint ledger_ref_kind_pk; ${NEW_POSTING} select ref, kind, at, round_id, player_id, player_cents, counter_account, counter_cents, posted_cents from wallet.ledger where ${WIN}`],
  ['balances', 'a centavo too many', null, 'its entries sum to', 'update wallet.accounts set posted_cents = posted_cents + 1'],
  ['balances', 'a missing account', null, 'the balance is 0', 'delete from wallet.accounts'],
  ['balances', 'a wrong running balance', 'won', 'takes the balance', `update wallet.ledger set posted_cents = posted_cents + 1 where ${WIN}`],
  ['balances', 'a balance that once was negative', 'won', 'from 0 to -5', `${NEW_POSTING} values (gen_random_uuid(), 'stake', now(), :won:, 'bia', -5, 'house', 5, -5), (gen_random_uuid(), 'win', now(), :won:, 'bia', 5, 'house', -5, 0)`],
  ['balances', 'more held than there is', null, '9000000 is held', 'update wallet.holds set amount_cents = 9000000'],
  ['balances', 'a running total of losses that is off', null, 'its limits count', `update wallet.accounts set ${edited('spending', 'lost,month', '-1')}`],
  ['balances', 'a running total of stakes that is off', null, '1 staked', `update wallet.accounts set ${edited('spending', 'staked,week', '1')}`],
  ['transfers', 'a deposit that nobody asked for', null, 'never accepted', "delete from wallet.transfers where kind = 'deposit'"],
  ['transfers', 'a withdrawal that was not posted', null, 'not posted', "delete from wallet.ledger where kind = 'withdrawal'"],
  ['transfers', 'a transfer of another amount', null, 'posted as', 'update wallet.transfers set amount_cents = amount_cents + 1'],
  ['postings', 'an unpaid win', 'won', 'not posted', `delete from wallet.ledger where ${WIN}`],
  ['postings', 'an uncharged stake', 'won', 'not posted', "delete from wallet.ledger where ref = :won: and kind = 'stake'"],
  ['postings', 'an uncharged Z-Ball', 'bought', 'not posted', "delete from wallet.ledger where round_id = :bought: and kind = 'purchase'"],
  ['postings', 'a win of another amount', 'won', 'posted as', `update wallet.ledger set player_cents = player_cents + 1, counter_cents = counter_cents - 1 where ${WIN}`],
  ['postings', 'a win paid to another player', 'won', 'of bia', `update wallet.ledger set player_id = 'bia' where ${WIN}`],
  ['postings', 'a win on an open round', 'open', 'does not account for', `${NEW_POSTING} values (:open:, 'win', now(), :open:, 'ana', 5, 'house', -5, 5)`],
  ['postings', 'a paid round that is gone', 'won', 'no such round', 'delete from flip.rounds where id = :won:'],
  ['postings', 'a settlement of another amount', 'won', 'the wallet settled', 'update wallet.settlements set win_cents = win_cents + 1 where round_id = :won:'],
  ['holds', 'money held for a finished round', 'won', 'nothing of it awaits', "insert into wallet.holds values (:won:, :won:, 'ana', 'flip', 5, now())"],
  ['holds', 'a purchase held that nobody awaits', 'open', 'nothing of it awaits', "insert into wallet.holds values (gen_random_uuid(), :open:, 'ana', 'besouro-turbo', 80, now())"],
  ['holds', 'a roll with no stake held', 'open', 'not held', 'delete from wallet.holds'],
  ['holds', 'too little held', 'open', 'but 99 are', 'update wallet.holds set amount_cents = 99'],
  ['seeds', 'a revealed seed that is another', null, 'does not hash', "update seed.revealed_seeds set server_seed = repeat('0', 64)"],
  ['seeds', 'a sealed seed that is another', null, 'does not open to it', 'update seed.seeds set next_sealed_seed = sealed_seed'],
  ['seeds', 'a seed revealed too early', 'revealed', 'has not ended', 'delete from wallet.settlements where round_id = :revealed:'],
  ['nonces', 'a skipped nonce', 'held', 'was next', 'delete from seed.rolls where round_id = :spun:'],
  ['nonces', 'a reused nonce', null, 'reuses nonce', 'update seed.rolls set nonce = nonce - 1 where round_id = :held:'],
  ['nonces', 'a nonce spent on no round', null, 'nonces spent', 'update seed.seeds set nonce = nonce + 1'],
  ['nonces', 'a round cancelled after its roll', 'open', 'was refused', "update besouro_turbo.rounds set stage = 'refused' where id = :open:"],
  ['nonces', 'a round under another client seed', 'won', 'was rolled with', "update flip.rounds set client_seed = 'other' where id = :won:"],
  ['replay', 'another roll', 'revealed', 'another result', `update flip.rounds set ${edited('result', 'roll', '-1')} where id = :revealed:`],
  ['replay', 'another win', 'spun', 'the replay pays', 'update cyber_sampa.rounds set win_cents = win_cents + 10 where id = :spun:'],
  ['replay', 'a hold at another price', 'held', 'its price is', 'update cyber_sampa.rounds set cost_cents = cost_cents + 1 where id = :held:'],
  ['replay', 'a hold of another grid', 'held', 'ended otherwise', `update cyber_sampa.rounds set ${edited('basis', 'memory,stops,0', '-1')} where id = :held:`],
  ['replay', 'a Z-Ball that was not offered', 'bought', 'not on offer', `update besouro_turbo.rounds set ${edited('actions', '0,action,number', '91')} where id = :bought:`],
  ['replay', 'a Z-Ball bought by expiry', 'bought', 'expiry does not take', `update besouro_turbo.rounds set ${edited('actions', '0,by', '"expiry"')} where id = :bought:`],
  ['replay', 'a Z-Ball for free', 'bought', 'its purchases', "update besouro_turbo.rounds set purchases = '[]' where id = :bought:"],
  ['replay', 'an offer at another price', 'open', 'other offers', `update besouro_turbo.rounds set ${edited('offers', '0,costCents', '1')} where id = :open:`],
  ['replay', 'maths changed after the round', 'won', 'missing or altered', `update flip.math_versions set ${edited('file', 'name', '"Other"')}`],
  ['series', 'a round with no sale', 'bought', 'no series sold it', 'delete from besouro_turbo.sales where round_id = :bought:'],
  ['series', 'a sale of another prize', 'bought', 'does not follow', 'update besouro_turbo.sales set prize_row = 0 where round_id = :bought:'],
  ['series', 'a ticket that the roll did not pick', null, 'picks another', "update besouro_turbo.rounds set client_seed = 'other'"],
  ['series', 'a round that played another ticket', 'bought', 'did not play', `update besouro_turbo.rounds set ${edited('draw', 'cardsMultiple', '10')} where id = :bought:`],
  ['series', 'a prize taken out of stock', null, 'its stock', `update besouro_turbo.stocks set ${edited('unsold', '3', '99')}`],
  ['series', 'a series retired early', null, 'before it sold out', 'update besouro_turbo.series set closed_at = now()'],
  ['series', 'another page hash', null, 'what was sealed', "update besouro_turbo.sale_pages set hash = 'other'"],
  ['series', 'another log hash', null, 'log hash', "update besouro_turbo.series set log_hash = 'other'"],
  ['series', 'a false reconciliation', null, 'reconciliation', `update besouro_turbo.series set ${edited('reconciliation', 'zBallPaidCents', '1')}`],
  ['series', 'a table changed after its sales', null, 'missing or altered', `update besouro_turbo.prize_tables set ${edited('file', 'rows,0,tickets', '13')}`],
  ['series', 'a Z-Ball recorded at another cost', 'bought', 'Z-Ball record', 'update besouro_turbo.z_ball_transactions set cost = cost + 0.01 where round_id = :bought:'],
];

/** No new row leads to these. */
const FULL_RUN_ONLY: string[] = [];

test.each(DAMAGE)('%s: catches %s', async (check, what, round, says, sql) => {
  const finding = expect.objectContaining({
    check,
    detail: expect.stringContaining(says),
    ...(round && { roundId: ids[round] }),
  });
  expect(await auditAfter(sql)).toMatchObject({
    outcome: 'failed',
    findings: expect.arrayContaining([finding]),
  });

  const carriedOn = await auditAfter(sql, { earlier });
  expect(carriedOn).toMatchObject({ since: earlier.takenAt });
  if (FULL_RUN_ONLY.includes(what)) return;
  expect(carriedOn.findings).toContainEqual(finding);
  expect(carriedOn).not.toHaveProperty('checkpoint');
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
      const command = ['--import', 'tsx', assetPath('packages/cli/src/main.ts'), 'audit', ...args];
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
