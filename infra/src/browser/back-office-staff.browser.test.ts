import { dateIn } from '@banca/contracts/labels';
import { GRANT_ROUTES } from '@banca/contracts/routes/grants';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { ADMIN_ROUTES } from '@banca/contracts/routes/operators';
import { OUTSIDE_WALLET_ROUTES } from '@banca/contracts/routes/outside-wallet';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { addBrand } from '../casino/brand.ts';
import { addOperator, newKey, playerIn } from '../operators/tenants.ts';
import { Operator } from '../system/client.ts';
import { until } from '../system/listener.ts';
import '../system/provided.ts';
import { startSite } from './harness.ts';
import {
  card,
  confirm,
  downloadOf,
  enter,
  faultsOf,
  find,
  follow,
  LAPTOP,
  press,
  rowsOf,
  value,
} from './office.ts';

const FLIP = { game: 'flip', caseId: 'boteco', stakeCents: 100 };
const SOON = { timeout: 30_000 };

let site, page, casino;
beforeAll(async () => {
  site = await startSite(inject('chromium'), { BANCA_RATE_LIMIT_PER_SECOND: '100000' });
  page = await site.open('/back-office');
});
afterAll(async () => {
  const faults = await site?.closePages();
  await casino?.stop();
  await site?.stop();
  expect(faults).toEqual([]);
});

async function signIn({ token }, path) {
  if (await page.getByTestId('actor').count()) await press(page, 'Sign out');
  await page.evaluate((hash) => void (location.hash = hash), path);
  await enter(page, token);
}
const inspected = async (name, names?) => expect.soft(await faultsOf(page, name, names)).toEqual([]);
const menu = () => page.locator('nav a').allInnerTexts();
const field = (label) => page.getByLabel(label, { exact: true });
const button = (name) => page.getByRole('button', { name, exact: true });
const alert = () => page.getByRole('alert').first().innerText();

test('an administrator adds an operator with every kind of setting, and a key that is shown once', async () => {
  await inspected('sign-in');
  await signIn(site.operator, '/report');
  await card(page, 'By day').waitFor();
  expect(await menu()).not.toContain('Owed to players');
  expect(await field('Currency').count()).toBe(0);
  expect((await menu()).at(-1)).toBe('Operator log');

  await follow(page, 'Setup');
  await follow(page, 'New operator');
  await field('Id').fill('default');
  await field('Name').fill('Acme');
  await press(page, 'Add the operator');
  expect(await alert()).toContain('not yet in use');
  await field('Id').fill('acme');
  await field('Time zone').fill('Asia/Tokyo');
  await field('Currency').fill('jpy');
  await field('Scale').fill('1.000');
  await press(page, 'Add the operator');
  await page.getByText(/^Currencies: .*Nothing was saved/).waitFor();
  await field('Scale').fill('10');
  await field('Sites that embed the games').fill('https://acme.example/');
  await field('Reality check').fill('1800');
  await field('Session clock').selectOption('Shown');
  await field("Who keeps players' money").selectOption('SOFTSWISS');
  await field("Wallet's address").fill(`${site.sandbox.url}/no-wallet`);
  await field('Shared secret').fill('never-to-be-seen-again');
  await press(page, 'Add the operator');
  await card(page, "The wallet's keys").waitFor();
  expect(
    (await site.operator.call(ADMIN_ROUTES.operators)).operators.find(({ id }) => id === 'acme'),
  ).toMatchObject({
    name: 'Acme',
    timeZone: 'Asia/Tokyo',
    currencies: [{ code: 'JPY', scale: 10 }],
    origins: ['https://acme.example'],
    rules: { realityCheckSeconds: 1800, sessionClock: true },
    wallet: { kind: 'softswiss' },
  });
  expect(await field('Shared secret').inputValue()).toBe('');
  await field('Time limit of a call').fill('900');
  await press(page, 'Save settings');
  await page.getByText('Saved.').waitFor();

  await field('Name of the key').fill('rita');
  await press(page, 'Make a key');
  const key = await page.getByTestId('copyable').innerText();
  const rita = new Operator({ url: site.sandbox.url, operatorKey: key });
  expect(await rita.call(OPERATOR_ROUTES.operator)).toMatchObject({
    role: 'support',
    operator: { id: 'acme', wallet: { timeoutMs: 900 } },
  });
  await inspected('operator', ['SOFTSWISS', 'Caleta']);
  await press(page, 'I have copied it');
  expect(await page.content()).not.toMatch(new RegExp(`${key}|never-to-be-seen`));
  await confirm(page, 'Revoke');
  await page.getByText('Revoked').waitFor();
  expect((await rita.send('GET', '/v1/operator')).status).toBe(401);
  await follow(page, 'Operators');
  await page.getByText('JPY ×10').waitFor();
  await inspected('operators', ['SOFTSWISS']);
  await follow(page, 'Find');
  await page.getByRole('searchbox').waitFor();
  expect((await menu()).slice(-2)).toEqual(['Keys', 'Operators']);
});

test('each role is shown only what it may do', async () => {
  const manager = await addOperator(site.operator, 'roles');
  await playerIn(manager, 'ana', 'BRL', 1000);
  const signInAs = async (role, path) => signIn(await newKey(site.operator, 'roles', role), path);
  await signInAs('maths', '/player/ana');
  await page.getByText('Not for this key').waitFor();
  expect(await menu()).not.toContain('Find');
  await signInAs('finance', '/player/ana');
  await card(page, 'Free rounds').getByText('given none').waitFor();
  expect(await menu()).toEqual(['Find', 'Daily report']);
  expect(await page.locator('main').getByRole('button').allInnerTexts()).toEqual(['Show']);
  await signInAs('support', '/upkeep');
  await page.getByText('No round is stuck.').waitFor();
  expect(await menu()).toEqual(['Find', 'Upkeep']);
  expect(await card(page, 'Dead letters').count()).toBe(0);
  await inspected('upkeep');
  await signIn(manager, '/keys');
  expect(await rowsOf(card(page, 'Keys and roles'))).toHaveLength(4);
  expect(await menu()).not.toContain('Operators');
  await follow(page, 'Switches');
  await inspected('switches');
});

test("limits and exclusions never undo a colleague's change, or shorten one in silence", async () => {
  await site.operator.player(1000, 'bia');
  const params = { playerId: 'bia' };
  const colleagueSets = (body) => site.operator.call(OPERATOR_ROUTES.setPlayerLimits, { params, body });
  const stored = () => site.operator.call(OPERATOR_ROUTES.playerLimits, { params });
  async function save(label, typed) {
    await field(label).fill(typed);
    await press(page, 'Save limits');
    await page.getByText('Saved.').waitFor();
  }
  await colleagueSets({ dayLossCents: 400, excludedUntil: '2999-06-01T12:00:00Z' });
  await signIn(site.operator, '/player/bia');
  expect(await page.getByRole('group', { name: 'Play' }).locator('.badge').innerText()).toBe('Self-excluded');
  expect(await button('Exclude').count()).toBe(0);
  await press(page, 'Shorten exclusion');
  expect(await page.getByRole('dialog').innerText()).toMatch(/until Jun 1, 2999.*This shortens that/);
  await press(page, 'Cancel');

  await save('Loss a day', '50');
  await save('Minutes a day', '90');
  expect(await stored()).toMatchObject({
    limits: { dayPlayMinutes: 90 },
    pending: [{ change: { dayLossCents: 5000 } }],
  });
  await inspected('player');
  await press(page, 'Save limits');
  await page.getByText('The waiting change was cancelled: Loss a day.').waitFor();
  expect((await stored()).pending).toEqual([]);

  await save('Loss a day', '50');
  await colleagueSets({ dayLossCents: 100 });
  await press(page, 'Cancel change');
  await card(page, 'Waiting to apply').waitFor({ state: 'detached' });
  expect(await stored()).toMatchObject({ limits: { dayLossCents: 100 }, pending: [] });
  expect(await page.getByText('Saved.').count()).toBe(0);

  await colleagueSets({ dayLossCents: 50 });
  await field('Loss a day').fill('0.80');
  await press(page, 'Save limits');
  expect(await alert()).toContain('Someone changed this limit');
  expect(await field('Loss a day').inputValue()).toBe('0.50');
  expect(await stored()).toMatchObject({ limits: { dayLossCents: 50 }, pending: [] });

  await field('Stakes a week').fill('12');
  await field('Self-exclusion for').selectOption('Permanent');
  await confirm(page, 'Exclude');
  await page.getByRole('status').getByText('Self-excluded permanently.', { exact: true }).waitFor();
  expect(await field('Stakes a week').inputValue()).toBe('12');

  await follow(page, 'Operator log');
  await page.getByText('Set “Loss a day”: R$ 4.00.').waitFor();
  await inspected('log');
});

test("rounds and players are found, and each screen keeps to the operator's currency and zone", async () => {
  const currencies = [{ code: 'USD' }, { code: 'JPY', scale: 1000 }];
  const manager = await addOperator(site.operator, 'nova', { currencies, timeZone: 'Asia/Tokyo' });
  const today = dateIn('Asia/Tokyo', Date.now());
  await playerIn(manager, 'rui', 'USD', 500);
  const rui = await playerIn(manager, 'rui ', 'JPY', 900_000_000);
  const spin = await rui.play({ game: 'cyber-sampa', stakeCents: 100_000 });
  for (let count = 0; count < 11; count++) await rui.play({ ...FLIP, stakeCents: 100_000 });

  await signIn(manager, '/');
  await find(page, 'nobody');
  await page.getByText('No player or round has exactly this id.').waitFor();
  await find(page, 'rui ');
  expect(await rowsOf(card(page, 'Players'))).toEqual([
    ['rui␣', 'Exact id', 'JPY'],
    ['rui', 'Near id', 'USD'],
  ]);
  await field('Currency').selectOption('JPY');
  await field('Title').selectOption('Cyber Sampa');
  await field('Day').fill(dateIn('Asia/Tokyo', Date.parse(spin.settledAt)));
  await press(page, 'Show');
  expect((await rowsOf(card(page, "A day's rounds"))).map((row) => row.slice(1, 5))).toEqual([
    [spin.roundId.slice(0, 8), 'Cyber Sampa', 'rui␣', '¥ 100,000'],
  ]);
  await inspected('find');

  await follow(card(page, 'Players'), 'rui␣');
  const listed = async () => (await rowsOf(card(page, 'Rounds'))).map((row) => row[2]);
  await press(page, 'Older');
  await follow(page, spin.roundId.slice(0, 8));
  const hour = new Date(spin.createdAt).toLocaleTimeString('sv-SE', { timeZone: 'Asia/Tokyo' });
  expect(await value(page, 'Placed')).toContain(hour);
  await press(page, 'Make a link');
  expect(await page.getByTestId('copyable').innerText()).toMatch(/\/watch.*#token=/);
  await page.goBack();
  await card(page, 'Limits').waitFor();
  expect(await listed()).toEqual(['FLIP', 'Cyber Sampa']);
  await field('Title').selectOption('Cyber Sampa');
  await expect.poll(listed, SOON).toEqual(['Cyber Sampa']);
  await field('To').fill('2020-01-01');
  await press(page, 'Show');
  await page.getByText('No round matches.').waitFor();

  await press(page, 'Give free rounds');
  await field('How many').fill('3');
  await page.getByRole('option', { name: /Boteco/ }).waitFor({ state: 'attached' });
  await press(page, 'Give');
  await card(page, 'Free rounds').getByText('0 of 3').waitFor();
  const [grant] = (await rui.call(GRANT_ROUTES.grants)).grants;
  await rui.play({ game: grant.game, ...grant.bet, grantId: grant.grantId });
  await confirm(page, 'Cancel free rounds');
  await card(page, 'Free rounds').getByText('1 of 3').waitFor();
  expect((await rui.call(GRANT_ROUTES.grants)).grants).toEqual([]);

  await inspected('free-rounds');
  await follow(page, 'Statement');
  expect(await value(page, 'Deposited')).toBe('¥\u00a0900,000,000');
  await inspected('statement');
  await field('From').fill('2020-01-01');
  await field('To').fill('2020-01-31');
  const csv = await downloadOf(page, 'Download CSV');
  expect(csv.name).toBe('statement-rui_-JPY-2020-01-01-2020-01-31.csv');
  expect(csv.text).toMatch(/^Player,Time \(Tokyo\),Posting,.*\r\n$/);

  await page.goto(`/back-office#/report?from=${today}`);
  await field('Currency').selectOption('JPY');
  await field('From').fill(`${today.slice(0, 8)}01`);
  await field('To').fill(dateIn('Asia/Tokyo', Date.now() + 20 * 86_400_000));
  await press(page, 'Show');
  expect(await value(page, 'Wagered')).toBe('¥\u00a01,200,000');
  expect((await rowsOf(card(page, 'Free rounds')))[0].slice(0, 2)).toEqual(['FLIP', '1']);
  await page.setViewportSize(LAPTOP);
  const overflowing = () =>
    page.$$eval('.table', (boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length);
  await expect.poll(overflowing, SOON).toBe(0);
  await inspected('report');
  await rui.play({ game: 'besouro-turbo', stakeCents: 100_000 });
  await follow(page, 'Series');
  expect((await rowsOf(card(page, 'Besouro Turbo'))).map((row) => [row[1], row[4], row[8]])).toEqual([
    ['On sale', '¥ 100,000', '—'],
  ]);
  await inspected('series');

  const loser = await playerIn(manager, 'eva', 'JPY', 1_000_000);
  await manager.send('PUT', '/v1/players/eva/limits?currency=JPY', { dayLossCents: 400 });
  await loser.send('POST', '/v1/rounds', { ...FLIP, stakeCents: 100_000 });
  const [refused] = (await loser.send('GET', '/v1/rounds?status=refused')).body.rounds;
  await find(page, refused.roundId.slice(0, 8).toUpperCase());
  await page.getByText('The bet could have passed a loss limit. Loss a day: ¥ 400.').waitFor();
  await inspected('refused-round');
});

test("a win that the operator's wallet refuses is listed as owed, sent again, and marked as paid", async () => {
  casino = await addBrand(site.operator, 'fora', 'caleta');
  casino.casino.refusalFor = ({ type }) => (type === 'win' ? 'player_disabled' : undefined);
  const round = await (await casino.launch('leo', 10_000)).play(FLIP);
  const owed = async () => (await casino.manager.call(OUTSIDE_WALLET_ROUTES.owed)).transactions;
  await until(async () => (await owed())[0]?.status === 'refused');

  await signIn(casino.manager, '/owed');
  expect((await rowsOf(card(page, 'Transactions')))[0].slice(1, 6)).toEqual([
    round.roundId.slice(0, 8),
    'Win',
    `R$ ${(round.winCents / 100).toFixed(2)}`,
    'Refused',
    'leo',
  ]);
  await page.getByText('The wallet refused it, with the code RS_ERROR').waitFor();
  await inspected('owed');
  await press(page, 'Send again');
  await until(async () => (await owed())[0].attempts > 1 && (await owed())[0].status === 'refused');

  await follow(page, round.roundId.slice(0, 8));
  await page.getByText('Win not yet paid').waitFor();
  const win = page.getByRole('group', { name: 'Win', exact: true });
  await win.locator('summary').first().click();
  expect(await win.locator('pre').nth(1).innerText()).toContain('RS_ERROR');
  await inspected('round');
  await press(page, 'Mark as paid');
  await field('How it was paid, for the log').fill('Pix 123');
  await page.keyboard.press('Enter');
  await win.getByText('Paid by hand').waitFor();
  expect(await owed()).toEqual([]);
  await follow(page, 'Operator log');
  await page.getByText('as paid by hand: “Pix 123”').waitFor();
});
