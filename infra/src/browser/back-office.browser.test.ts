import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { flipResult } from '@banca/flip/rules/schemas';
import { assetPath } from '@banca/runtime/assets';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, inject, test } from 'vitest';
import { csvAt, upload } from '../back-office/deployment.ts';
import { percentCell, workbookOf } from '../back-office/workbooks.ts';
import { buyTicket } from '../system/besouro-tickets.ts';
import '../system/provided.ts';
import { PHONE, type Site, startSite } from './harness.ts';
import { inspect, switchLanguage } from './inspect.ts';
import { card, confirm, downloaded, find, press, rowsOf, signInWith, value } from './office.ts';
import { centsIn, scrollsSideways } from './screen.ts';
import { verifyRecord } from '../system/titles.ts';

const MARTAS_KEY = 'm'.repeat(40);
const FLIP = { game: 'flip', caseId: 'boteco', stakeCents: 100 };
const CASE = readFileSync(assetPath('docs/examples/flip-case.csv'), 'utf8');

let site: Site;
beforeAll(async () => {
  site = await startSite(inject('chromium'), { BANCA_OPERATOR_KEYS: `marta:${MARTAS_KEY}` });
});
afterEach(async () => expect(await site.closePages()).toEqual([]));
afterAll(() => site?.stop());

function signIn(path: string, options?: BrowserContextOptions): Promise<Page> {
  return signInWith(site, MARTAS_KEY, path, options);
}

test('only an operator key gets in, for one tab, and no site may frame the page', async () => {
  const page = await site.open('/back-office');
  await page.getByLabel('Operator key').fill('x'.repeat(40));
  await press(page, 'Sign in');
  expect(await page.getByRole('alert').innerText()).toContain('not an operator key');
  await page.getByLabel('Operator key').fill(MARTAS_KEY);
  await press(page, 'Sign in');
  await page.getByTestId('actor').waitFor();
  await page.reload();
  expect(await page.getByTestId('actor').innerText()).toBe('marta');
  expect(await page.evaluate('JSON.stringify([localStorage, document.cookie, location.href])')).not.toContain(
    MARTAS_KEY,
  );
  await press(page, 'Sign out');
  expect(await page.evaluate('JSON.stringify(sessionStorage)')).not.toContain(MARTAS_KEY);

  const policyOf = async (path: string) =>
    (await fetch(site.sandbox.url + path)).headers.get('content-security-policy');
  expect(await policyOf('/back-office')).toContain("frame-ancestors 'none'");
  expect(await policyOf('/replay')).toContain("frame-ancestors 'self'");
});

test("a round's money, choice, version and replay lead to its player, the statement and the report", async () => {
  const player = await site.operator.player(1000, randomUUID());
  const offered = await buyTicket(site.inside, player, 100, { cardsMultiple: 0, zBallPattern: 'linha' });
  const { action } = offered.offers.find(({ costCents }) => costCents > 0)!;
  const round = await player.act(offered.roundId, action);
  await player.rotate();

  const page = await signIn('/');
  await find(page, ` ${round.roundId.toUpperCase()} `);
  expect((await rowsOf(card(page, 'Money'))).map((row) => row.slice(1))).toEqual([
    ['Purchase', '−R$ 8.00', 'R$ 2.00'],
    ['Stake', '−R$ 1.00', 'R$ 1.00'],
    ['Win', '+R$ 10.00', 'R$ 11.00'],
  ]);
  expect((await rowsOf(card(page, 'Choices')))[0]?.slice(1)).toEqual([
    `Z-Ball on ${action.number}`,
    'The player',
    'R$ 8.00',
  ]);
  expect(await value(page, 'Maths version')).toBe(round.mathVersion);
  expect(verifyRecord(JSON.parse(await downloaded(page, 'Download record')))).toMatchObject({
    allValid: true,
    roundId: round.roundId,
  });
  await press(page, 'Watch the replay');
  const replay = page.frameLocator('iframe');
  expect(centsIn(await replay.getByTestId('win').textContent())).toBe(1000);
  expect((await replay.locator('.card li').allTextContents()).map(Number)).toEqual(
    (round.result!.cards as number[][]).flat(),
  );

  await find(page, player.playerId);
  expect((await rowsOf(card(page, 'Rounds')))[0]?.slice(2)).toEqual([
    'Besouro Turbo',
    'Settled',
    'R$ 9.00',
    'R$ 10.00',
  ]);
  for (let count = 0; count < 17; count++) await site.operator.deposit(player.playerId, 100);
  await page.getByRole('link', { name: 'Statement' }).click();
  expect(centsIn(await value(page, 'Closing balance'))).toBe(2800);
  await press(page, 'Older');
  await expect.poll(() => rowsOf(card(page, 'Postings')), { timeout: 30_000 }).toHaveLength(1);
  expect(await downloaded(page, 'Download CSV')).toBe(
    await csvAt(site.operator, `/v1/players/${player.playerId}/statement.csv?translate=true`),
  );

  await page.getByRole('link', { name: 'Daily report' }).click();
  await page.getByText('Reconciles with the ledger').waitFor();
  const besouro = (await rowsOf(card(page, 'By title')))[2];
  expect(besouro?.slice(0, 7)).toEqual([
    'Besouro Turbo',
    '1',
    'R$ 9.00',
    'R$ 10.00',
    '−R$ 1.00',
    'R$ 0.00',
    '111.11%',
  ]);
  const loss = await page.locator('rect', { hasText: /^Besouro Turbo.*−R\$\s1\.00$/ }).boundingBox();
  const zero = await card(page, 'Gross revenue by day, in R$').locator('.zero').boundingBox();
  expect(Math.abs(loss!.y - zero!.y), 'a loss hangs from the axis').toBeLessThan(2);
  expect(loss!.height).toBeGreaterThan(50);
  expect(
    await page
      .getByRole('img', { name: /^Besouro Turbo: RTP/ })
      .locator('.band, .theory, .actual')
      .count(),
  ).toBe(3);
  await press(page, 'Português');
  expect(await downloaded(page, 'Baixar CSV')).toMatch(
    /^\ufeffDia;Jogo;[^]*;Besouro Turbo;BRL;1;9,00;10,00;-1,00;/,
  );
  await page.locator('[name=from]').fill('2001-01-01');
  await press(page, 'Mostrar');
  expect(await page.getByRole('alert').innerText()).toContain('no máximo 92 dias');
});

test('limits, self-exclusion and switches take effect, and are logged under the name of the key', async () => {
  const player = await site.operator.player(1000, 'ana');
  const refusal = async () => (await player.send('POST', '/v1/rounds', FLIP)).body.code;
  const page = await signIn('/player/ana');
  const save = async (amount: string) => {
    await page.getByLabel('Loss a day').fill(amount);
    await press(page, 'Save limits');
  };
  await save('1.000');
  expect(await page.getByRole('alert').innerText()).toContain('Loss a day: write an amount');
  await save('0,99');
  await page.getByText('Saved.').waitFor();
  expect(await refusal()).toBe('LOSS_LIMIT');
  await save('50');
  expect((await rowsOf(card(page, 'Waiting to apply')))[0]?.slice(0, 2)).toEqual(['Loss a day', 'R$ 50.00']);
  expect(await page.getByLabel('Loss a day').inputValue()).toBe('0.99');
  await press(page, 'Cancel change');
  await card(page, 'Waiting to apply').waitFor({ state: 'detached' });

  await confirm(page, 'Exclude');
  await page.getByText('Self-excluded until').waitFor();
  expect(await refusal()).toBe('SELF_EXCLUDED');
  const { limits } = await site.operator.call(OPERATOR_ROUTES.playerLimits, { params: { playerId: 'ana' } });
  expect((Date.parse(limits.excludedUntil!) - Date.now()) / 86_400_000).toBeCloseTo(30, 1);
  await confirm(page, 'Switch off');
  await page.getByText('Off', { exact: true }).waitFor();
  expect(await refusal()).toBe('PLAYER_DISABLED');

  await page.getByRole('link', { name: 'Switches' }).click();
  await press(page.getByRole('group', { name: 'Cyber Sampa' }), 'Switch off');
  await press(page, 'Cancel');
  for (const [name, code] of [
    ['FLIP', 'GAME_DISABLED'],
    ['All play', 'PLAY_DISABLED'],
  ]) {
    const group = page.getByRole('group', { name });
    await confirm(group, 'Switch off');
    await group.getByText('Off', { exact: true }).waitFor();
    expect(await refusal()).toBe(code);
    await press(group, 'Switch on');
    await group.getByText('On', { exact: true }).waitFor();
  }
  expect(await site.operator.call(OPERATOR_ROUTES.switches)).toEqual({ enabled: true, disabledGames: [] });

  await page.getByRole('link', { name: 'Operator log' }).click();
  await page.getByLabel('Action').selectOption('game.switch');
  await press(page, 'Show');
  await expect
    .poll(
      async () => (await rowsOf(card(page, 'Entries'))).map((row) => row.slice(1).map((cell) => cell.trim())),
      { timeout: 30_000 },
    )
    .toEqual([
      ['marta', "Title's switch", 'FLIP', 'Switched FLIP on.'],
      ['marta', "Title's switch", 'FLIP', 'Switched FLIP off.'],
    ]);
});

test('a file is published only after its dry run, and a bad one names its row', async () => {
  const published = async () =>
    (await site.operator.call(OPERATOR_ROUTES.operatorLog, { query: { subject: 'flip/arraia' } })).entries;
  const page = await signIn('/publish');
  const dryRun = async (buffer: Buffer) => {
    await page
      .getByLabel('Workbook, CSV or JSON file')
      .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
    await press(page, 'Dry run');
  };
  await dryRun(Buffer.from(CASE.replace('R$ 9,00', 'nove')));
  expect(await page.getByRole('alert').innerText()).toContain('row 5, column "Valor"');
  expect(await page.getByRole('button', { name: 'Publish' }).count()).toBe(0);
  await dryRun(Buffer.from(CASE.slice(1), 'latin1'));
  expect(await value(page, 'Exact RTP')).toBe('93.4629128533%');
  expect(await published()).toEqual([]);
  await press(card(page, 'Caixa do Arraiá'), 'Publish');
  await page.getByText('Published.').waitFor();
  expect(await published()).toMatchObject([
    { actor: 'marta', after: { mathVersion: await value(page, 'Maths version') } },
  ]);

  await page.getByLabel('What to publish').selectOption('besouro-turbo');
  await page.getByLabel('For the stake').selectOption('500');
  await dryRun(readFileSync(assetPath('docs/examples/besouro-turbo-table.csv')));
  expect([await value(page, 'Exact RTP, with none'), centsIn(await value(page, 'Stakes'))]).toEqual([
    '90.20%',
    500,
  ]);
});

test('a workbook goes on sale, is replaced after a warning, restored and withdrawn, and its round stays as played', async () => {
  const page = await signIn('/publish');
  async function dryRun(name: string, chances: number[], rarity = 'Covert') {
    const items = [
      ['Chaveiro', 3.95, 'Consumer Grade'],
      ['Relógio', 100, rarity],
    ];
    const buffer = await workbookOf({
      Case: [
        ['Case id', 'Case name', 'Price', 'Item', 'Value', 'Rarity', 'Chance'],
        ...items.map((item, index) => ['promo', name, 5, ...item, percentCell(chances[index])]),
      ],
    });
    await page
      .getByLabel('Workbook, CSV or JSON file')
      .setInputFiles({ name: 'a.xlsx', mimeType: 'application/zip', buffer });
    await press(page, 'Dry run');
  }
  const player = await site.operator.player(10_000);
  const onSale = async () =>
    (await player.call(PUBLIC_ROUTES.game, { params: { game: 'flip' } })).cases.find(
      ({ id }) => id === 'promo',
    )?.name;

  await dryRun('Promo', [0.99, 0.01], 'Mythic');
  await page.getByRole('alert').waitFor();
  await switchLanguage(page, 'pt-BR');
  await page.getByText('linha 3, coluna "Rarity": "Mythic" deve ser uma destas raridades').waitFor();
  await switchLanguage(page, 'en');
  await dryRun('Promo', [0.99, 0.01]);
  expect(await value(page, 'Exact RTP')).toBe('98.21%');
  await press(card(page, 'Promo'), 'Publish');
  await page.getByText('Published.').waitFor();
  const { roundId } = await player.play({ game: 'flip', caseId: 'promo', stakeCents: 500 });

  await dryRun('Natal', [0.992, 0.0079]);
  await page.getByText('This replaces “Promo”').waitFor();
  expect(await rowsOf(card(page, 'What changes'))).toContainEqual(['RTP', '98.21%', '94.1759%']);
  expect(await rowsOf(card(page, 'Chances that were fitted'))).toEqual([
    ['Chaveiro', '2', '99.2%', '99.21%'],
  ]);
  expect.soft(await inspect(page, 'dry-run', { touch: false, names: ['Natal', 'Item'] })).toEqual([]);
  expect(await onSale()).toBe('Promo');
  await press(page, 'Replace');
  await page.getByText('Published.').waitFor();
  expect(await onSale()).toBe('Natal');

  await page.getByRole('link', { name: 'Catalogue' }).click();
  const row = (list: string, name: string) => card(page, list).getByRole('row').filter({ hasText: name });
  await press(row('Withdrawn or replaced', 'Promo'), 'Restore');
  await press(page, 'Replace');
  await row('Withdrawn or replaced', 'Natal').waitFor();
  expect(await onSale()).toBe('Promo');
  await confirm(row('On sale', 'Promo'), 'Withdraw');
  await expect.poll(() => row('Withdrawn or replaced', 'promo@').count(), { timeout: 30_000 }).toBe(2);
  expect(await onSale()).toBeUndefined();
  expect.soft(await inspect(page, 'catalogue', { touch: false })).toEqual([]);

  await player.rotate();
  const record = await player.call(PUBLIC_ROUTES.verification, { params: { roundId } });
  expect(verifyRecord(record)).toMatchObject({ outcome: 'verified', rtp: 0.9821 });
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    press(row('Withdrawn or replaced', 'Natal'), 'Download'),
  ]);
  expect(JSON.parse(readFileSync(await saved.path(), 'utf8'))).toMatchObject({ id: 'promo', name: 'Natal' });
  await find(page, roundId);
  await press(page, 'Watch the replay');
  await page.frameLocator('iframe').getByText('Promo').first().waitFor({ state: 'attached' });
});

test('on a phone, hostile text stays text on every screen, and a stuck round and a dead letter are seen to', async () => {
  const hostile = `<img src=x onerror=alert(1)>"'/%#?${'W'.repeat(60)}`;
  const cell = `"${hostile.replaceAll('"', '""')}"`;
  const player = await site.operator.player(10_000, hostile);
  await player.rotate('<b>seed</b>');
  const file = CASE.replaceAll('arraia;Caixa do Arraiá', `hostile;${cell}`).replace(
    /(?<=,50;[a-z-]+;)[^;]+/g,
    cell,
  );
  await upload(site.operator, '/v1/games/flip/cases', file);
  const round = await player.bet({ game: 'flip', caseId: 'hostile', stakeCents: 1350 }, '<i>key</i>');
  expect(flipResult.parse(round.result).item.name).toBe(hostile);

  // An hour-old round that never left the title, and a message that the wallet set aside.
  const stuckId = randomUUID();
  await site.sandbox.pglite.query(
    `insert into flip.rounds select (json_populate_record(old, json_build_object('id', $1::text, 'request_id', 'stuck', 'stage', 'staking',
       'result', null, 'win_cents', null, 'nonce', null, 'server_seed_hash', null, 'client_seed', null,
       'created_at', now() - interval '1 hour', 'due_at', now() + interval '1 hour'))).*
     from flip.rounds old where id = $2`,
    [stuckId, round.roundId],
  );
  await site.sandbox.pglite.query(
    `insert into wallet.dead_letters (id, time, topic, position, cause, key_base64, value_base64, truncated)
     values (gen_random_uuid(), now(), 'stake.requested', '0:0', $1, '', $2, false)`,
    [hostile, btoa(hostile)],
  );

  const page = await signIn('/', PHONE);
  const staysText = async (within: Locator = page.locator('main')) => {
    await within.getByText(hostile).first().waitFor();
    expect(await within.locator('img[src=x], b, code i').count()).toBe(0);
    expect(await scrollsSideways(page), page.url()).toBe(false);
  };
  await find(page, hostile);
  await card(page, 'Rounds').locator('table').waitFor();
  await staysText();
  await page.getByRole('link', { name: 'Statement' }).click();
  await card(page, 'Postings').waitFor();
  await staysText();
  await page.getByTitle(round.roundId).first().click();
  expect([await value(page, 'Client seed'), await value(page, 'Request id')]).toEqual([
    '<b>seed</b>',
    '<i>key</i>',
  ]);
  await press(page, 'Watch the replay');
  await staysText();
  await staysText(page.frameLocator('iframe').getByTestId('prize'));
  await page.getByRole('link', { name: 'Operator log' }).click();
  await staysText(card(page, 'Entries'));
  await page.getByRole('link', { name: 'Publish' }).click();
  await page
    .getByLabel('Workbook, CSV or JSON file')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(file) });
  await press(page, 'Dry run');
  await staysText();
  await page.getByRole('link', { name: 'Daily report' }).click();
  await card(page, 'By day').waitFor();
  expect(await scrollsSideways(page)).toBe(false);

  await page.getByRole('link', { name: 'Upkeep' }).click();
  await staysText(card(page, 'Stuck rounds'));
  await page.getByText('The message cannot be read as a JSON object.').waitFor();
  await page.getByText('Technical detail').click();
  await page.getByText('Message:').click();
  await staysText(card(page, 'Dead letters'));
  await press(page, 'Drive on');
  await expect.poll(async () => (await player.round(stuckId)).status, { timeout: 30_000 }).toBe('settled');
  await press(page, 'Replay');
  await page.getByText('Replayed').waitFor();
  await press(page, 'Refresh');
  await page.getByText('No round is stuck.').waitFor();
});

test('a replay link shows its round to a stranger, asks for nothing else, and says when it has expired', async () => {
  const player = await site.operator.player(1000);
  const offered = await buyTicket(site.inside, player, 100, { cardsMultiple: 0, zBallPattern: 'linha' });
  const ticket = await player.act(
    offered.roundId,
    offered.offers.find(({ costCents }) => costCents > 0)!.action,
  );
  const others = [await player.play(FLIP), await player.play({ game: 'cyber-sampa', stakeCents: 100 })];
  const linkTo = async ({ roundId }: { roundId: string }, body?: object) =>
    String((await site.operator.send('POST', `/v1/rounds/${roundId}/replay-links`, body)).body.url);
  const inPortuguese = await linkTo(ticket, { locale: 'pt-BR' });
  expect((await fetch(inPortuguese)).headers.get('content-security-policy')).not.toContain('frame-ancestors');

  const page = await site.open('/watch', PHONE);
  await page.getByText('not a replay link').waitFor();
  const asked = new Set<string>();
  page.on('request', (request) => asked.add(new URL(request.url()).pathname));
  for (const round of [ticket, ...others]) {
    await page.goto(await linkTo(round));
    await page.getByText(round.roundId).first().waitFor();
    expect(centsIn(await page.getByTestId('win').textContent())).toBe(round.winCents);
    expect(await page.getByRole('link').count()).toBe(0);
    expect(await scrollsSideways(page)).toBe(false);
  }
  expect([...asked].filter((path) => path.startsWith('/v1/'))).toEqual(['/v1/replay-links/lookup']);

  await site.inside.database.query(
    `update gateway.replay_links set expires_at = now() - interval '1 minute'`,
  );
  await page.goto(inPortuguese);
  await page.getByText('Este link de reprise expirou').waitFor();
});

test('a gateway that does not answer is said to, and can be tried again', async () => {
  const page = await signIn('/');
  await page.route('**/v1/switches', (route) => route.abort(), { times: 1 });
  await page.getByRole('link', { name: 'Switches' }).click();
  expect(await page.getByRole('alert').innerText()).toContain('did not answer');
  await press(page, 'Try again');
  expect(await page.getByRole('group', { name: 'All play' }).innerText()).toContain('On');
});
