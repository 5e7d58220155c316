import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { flipInfo } from '@banca/flip/rules/schemas';
import { assetPath } from '@banca/runtime/assets';
import { OutageError } from '@banca/runtime/outage';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { type Ending, launch } from '../system/launch.ts';
import { until } from '../system/listener.ts';
import { type Rig, startRig } from '../system/rig.ts';
import { cleanEnv } from '../system/stack.ts';
import { csvAt, type Deployment, instantOf, moneyOf, SETTINGS } from './deployment.ts';
import { aLossLimitAtEveryDebit, twoDaysOfBooks } from './stories.ts';

const folder = mkdtempSync(join(tmpdir(), 'banca-deployment-'));
let rig: Rig;
let deployment: Deployment;
beforeAll(async () => {
  rig = await startRig(SETTINGS);
  let skippedMs = 0;
  deployment = {
    ...rig,
    moveTo(localTime) {
      const stepMs = instantOf(localTime) - Date.now() - skippedMs;
      skippedMs += stepMs;
      rig.skipSeconds(stepMs / 1000);
    },
    lose(topic) {
      const dam = rig.dam(topic);
      return () => dam.open();
    },
  };
});
afterAll(async () => {
  await rig?.stop();
  rmSync(folder, { recursive: true });
});

function banca(args: string, settings: NodeJS.ProcessEnv = {}): Promise<Ending> {
  const env = { ...cleanEnv(), BANCA_URL: rig.url, BANCA_OPERATOR_KEY: rig.operator.token, ...settings };
  return launch([process.execPath, inject('bundle'), ...args.split(' ')], { env, cwd: folder }).ended;
}

test('on PostgreSQL the report cuts days in São Paulo and reconciles, and banca report prints it', async () => {
  await twoDaysOfBooks(deployment);
  const [table, json, csv] = await Promise.all([
    banca('report --from 2026-03-09'),
    banca('report --json'),
    banca('report --from 2026-03-09 --csv --locale pt-BR'),
  ]);
  expect(table).toMatchObject({ code: 0, stdout: expect.stringContaining('Every day reconciles') });
  expect(table.stdout).toMatch(/\n2026-03-09 +besouro-turbo +2 +6\.00 +3\.00 +3\.00 +10\.00 +50\.00% /);
  expect(table.stdout).toMatch(/\nTotal +besouro-turbo +4 +16\.00 +13\.00 +3\.00 /);
  expect(JSON.parse(json.stdout)).toEqual(await rig.operator.call(OPERATOR_ROUTES.dailyReport));
  expect(csv.stdout).toBe(await csvAt(rig.operator, '/v1/reports/daily.csv?from=2026-03-09&locale=pt-BR'));
});

test('with a title down, its money is still reported, and each list says what it lacks', async () => {
  const player = await rig.operator.player(100);
  await player.play({ game: 'flip', caseId: 'boteco', stakeCents: 100 });
  const outage = vi.spyOn(rig.services.get('flip')!.http, 'inject').mockImplementation(() => {
    throw new OutageError('flip is down');
  });
  onTestFinished(() => outage.mockRestore());
  const { totals } = await rig.operator.call(OPERATOR_ROUTES.dailyReport);
  expect(totals[0]).toMatchObject({ game: 'flip', wageredCents: 100, theoreticalRtp: null, verdict: null });
  expect((await rig.operator.call(OPERATOR_ROUTES.operatorLog)).unavailable).toEqual(['flip']);
  expect(await banca('stuck-rounds')).toMatchObject({
    code: 1,
    stdout: 'The list is incomplete: flip did not answer.\n',
  });
});

test('on PostgreSQL a loss limit holds at every debit', () => aLossLimitAtEveryDebit(deployment));

describe('the command line', () => {
  test('report exits 1 on a day that does not reconcile, and 2 when it cannot ask', async () => {
    deployment.moveTo('2026-06-01 12:00');
    await rig.operator.deposit('forged', 1000);
    await rig.database.query(
      `insert into wallet.ledger (ref, kind, at, round_id, player_id, player_cents, counter_account, counter_cents, posted_cents)
       values (gen_random_uuid(), 'win', '2026-06-01T15:00Z', gen_random_uuid(), 'forged', 7, 'house', -7, 1007)`,
    );
    expect(
      await Promise.all([
        banca('report'),
        banca('report --from 01/06/2026'),
        banca('report', { BANCA_OPERATOR_KEY: 'x'.repeat(40) }),
        banca('report', { BANCA_OPERATOR_KEY: '' }),
      ]),
    ).toMatchObject([
      { code: 1, stdout: expect.stringContaining('2026-06-01 does NOT reconcile: the ledger differs by -7') },
      { code: 2, stderr: expect.stringContaining('from: must be a date') },
      { code: 2, stderr: expect.stringContaining('UNAUTHORIZED') },
      { code: 2, stderr: expect.stringContaining('BANCA_OPERATOR_KEY is not set') },
    ]);
  });

  test('publish shows a dry run, names the row of a bad file, and publishes a good one', async () => {
    const text = readFileSync(assetPath('docs/examples/flip-case.csv'), 'utf8').slice(1);
    writeFileSync(join(folder, 'case.csv'), text, 'latin1');
    writeFileSync(join(folder, 'bad.csv'), text.replace('R$ 9,00', 'nove'));
    writeFileSync(
      join(folder, 'table.json'),
      readFileSync(assetPath('docs/examples/besouro-turbo-table.json')),
    );
    const nameOnSale = async () =>
      flipInfo
        .parse(await rig.operator.call(PUBLIC_ROUTES.game, { params: { game: 'flip' } }))
        .cases.find(({ id }) => id === 'arraia')?.name;

    expect(
      await Promise.all(
        [
          'flip case.csv --dry-run',
          'flip bad.csv',
          'flip missing.csv',
          'besouro-turbo table.json --stake-cents 500',
        ].map((args) => banca(`publish ${args}`)),
      ),
    ).toMatchObject([
      { code: 0, stdout: expect.stringMatching(/RTP +93\.46\d+%\n.*\nDry run: nothing was published/s) },
      { code: 1, stderr: expect.stringMatching(/nothing was published.*row 5, column "Valor": "nove"/) },
      { code: 2, stderr: expect.stringContaining('cannot read missing.csv') },
      { code: 0, stdout: expect.stringMatching(/90\.2% with none\nStakes +500 centavos.*\nPublished/s) },
    ]);
    expect(await nameOnSale()).toBeUndefined();
    expect(await banca('publish flip case.csv')).toMatchObject({ code: 0 });
    expect(await nameOnSale()).toBe('Caixa do Arraiá');
  });

  test('stuck-rounds lists a round whose roll was lost, and drives it to its end', async () => {
    const player = await rig.operator.player(100, 'stuck');
    const dam = rig.dam('roll.generated');
    const betting = player.send('POST', '/v1/rounds', { game: 'flip', caseId: 'boteco', stakeCents: 100 });
    await dam.caught();
    dam.open();
    rig.skipSeconds(60);
    const listed = await banca('stuck-rounds');
    expect(listed).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^\S{36} +flip +waits for roll .* stuck\n$/),
    });
    const roundId = listed.stdout.slice(0, 36);

    expect(await banca('stuck-rounds drive --all')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(roundId),
    });
    await betting;
    await until(async () => (await moneyOf(deployment, 'stuck'))[1] === 0);
    expect(await banca('stuck-rounds list')).toMatchObject({ code: 0, stdout: 'No round is stuck.\n' });
    const { entries } = await rig.operator.call(OPERATOR_ROUTES.operatorLog, { query: { subject: roundId } });
    expect(entries).toMatchObject([{ action: 'round.drive', before: { status: 'pending' } }]);
  });

  test('dead-letters lists an unreadable message, and says what it replayed before an id that is wrong', async () => {
    const letters = async () => (await rig.operator.call(OPERATOR_ROUTES.deadLetters)).deadLetters;
    await rig.bus.publish([{ topic: 'stake.requested', key: 'x', value: 'not \u001b[31m JSON' }]);
    await until(async () => (await letters()).length === 1);
    const listed = await banca('dead-letters');
    expect(listed.stdout).toMatch(/^\S{36} .* wallet +stake\.requested\n.*JSON/);
    expect(listed.stdout).not.toContain('\u001b');
    const id = listed.stdout.slice(0, 36);

    expect(await banca(`dead-letters replay ${id} 00000000-0000-0000-0000-000000000000`)).toMatchObject({
      code: 2,
      stdout: `${id}  published again on stake.requested\n`,
      stderr: expect.stringContaining('there is no dead letter 00000000'),
    });
    await until(async () => (await letters()).length === 2);
    const { entries } = await rig.operator.call(OPERATOR_ROUTES.operatorLog, { query: { subject: id } });
    expect(entries).toMatchObject([{ action: 'dead-letter.replay', before: { replayedAt: null } }]);
  });
});
