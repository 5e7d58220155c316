import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { ADMIN_ROUTES } from '@banca/contracts/routes/operators';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { afterAll, afterEach, beforeAll, expect, inject, test } from 'vitest';
import { addOperator } from '../operators/tenants.ts';
import '../system/provided.ts';
import { type Site, startSite } from './harness.ts';
import { inspect } from './inspect.ts';
import { amountShown, centsIn } from './screen.ts';
import { launch, placeBet, reachPhase, regular, shown } from './staging.ts';

const FLIP = { game: 'flip', caseId: 'boteco', stakeCents: 100 };
const SANDBOX =
  'allow-scripts allow-same-origin allow-forms allow-popups allow-top-navigation-by-user-activation';

/** An operator's page, which frames the link in its fragment and keeps what it hears. */
const casino = createServer((_request, response) =>
  response
    .setHeader('content-type', 'text/html')
    .end(`<iframe sandbox="${SANDBOX}" width="400" height="700"></iframe>
    <script>heard = []; onmessage = ({ data }) => heard.push(data); document.querySelector('iframe').src = location.hash.slice(1)</script>`),
);

let site: Site;
let origin: string;
let acme;
beforeAll(async () => {
  site = await startSite(inject('chromium'));
  // Limits reset at the operator's midnight, which must not fall within these tests.
  if (new Date().getUTCHours() < 6)
    await site.operator.call(ADMIN_ROUTES.putOperator, {
      params: { id: 'default' },
      body: { name: 'Banca', timeZone: 'Asia/Tokyo' },
    });
  await new Promise<void>((resolve) => casino.listen(0, '127.0.0.1', resolve));
  origin = `http://localhost:${(casino.address() as AddressInfo).port}`;
  acme = await addOperator(site.operator, 'acme', { name: 'Acme Casino', origins: [origin] });
});
afterEach(async () => expect(await site.closePages()).toEqual([]));
afterAll(() => casino.close() && site?.stop());

async function framed(host: string, body: object) {
  const session = await acme.call(PUBLIC_ROUTES.createSession, { body: { locale: 'en', ...body } });
  const page = await (await site.browser.newContext({ reducedMotion: 'reduce' })).newPage();
  await page.goto(`${host}/#${session.launchUrl}`);
  return {
    session,
    page,
    frame: page.frameLocator('iframe'),
    heard: (type: string) =>
      page.evaluate<object[]>(`heard.filter(({ type }) => type.startsWith('banca.${type}'))`),
    send: (message: object) => page.evaluate(`frames[0].postMessage(${JSON.stringify(message)}, '*')`),
  };
}

test('a player sets limits, sees what is used and what waits, is told which one refuses a bet, and takes a pause', async () => {
  const player = await regular(site);
  const page = await launch(site, player, '/play/flip');
  await page.getByRole('link', { name: 'Limits' }).click();
  await page.locator('[name=dayStakeCents]').fill('1.000');
  await page.keyboard.press('Enter');
  await page.getByText('no thousands mark').waitFor();
  await page.locator('[name=dayStakeCents]').fill('1,50');
  await page.locator('[name=weekPlayMinutes]').fill('90');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Confirm' }).click();
  await page.getByText('R$ 1.00 of R$ 1.50 used. Resets on').waitFor();
  await page.getByText('of 90 minutes used').waitFor();

  const params = { playerId: player.playerId };
  await site.operator.call(OPERATOR_ROUTES.setPlayerLimits, { params, body: { weekPlayMinutes: 120 } });
  await page.reload();
  await page.getByText('Rises to 120 minutes on').waitFor();
  expect.soft(await inspect(page, 'limits')).toEqual([]);
  await page.getByRole('button', { name: 'Cancel this change' }).click();
  await expect.poll(async () => (await player.call(OPERATOR_ROUTES.ownLimits)).pending).toEqual([]);

  const sentence = /left of your daily stake limit of R\$\s1.50. It lifts on \d/;
  await page.goto('/#/play/flip');
  await reachPhase(page, 'idle');
  await page.getByTestId('play').click();
  await page.getByRole('alert').getByText(sentence).waitFor();
  expect.soft(await inspect(page, 'limit-refusal', { axe: false, inSight: ['.notice a'] })).toEqual([]);
  await page.goto('/#/history');
  await page.locator('.round-row').getByText(sentence).waitFor();

  await page.goto('/#/limits');
  await page.getByRole('button', { name: '7 days' }).click();
  await page.getByRole('button', { name: 'Confirm' }).click();
  await page.getByText('you cannot bet until').waitFor();
  await page.goto('/#/');
  await page.reload();
  await page.getByRole('dialog').getByText('you cannot bet until').waitFor();
});

test('time limits count what went before them, and the server refuses once one is used', async () => {
  const player = await regular(site);
  await player.call(OPERATOR_ROUTES.setOwnLimits, { body: { monthPlayMinutes: 4 } });
  expect((await player.call(OPERATOR_ROUTES.ownLimitUsage)).usage).toMatchObject([{ used: 0 }]);
  const rewind =
    "update wallet.play_clocks set debit_at = debit_at - interval '4 minutes' where player_id = $1";
  await site.inside.database.query(rewind, [player.playerId]);
  expect((await player.send('POST', '/v1/rounds', FLIP)).body).toMatchObject({
    code: 'TIME_LIMIT',
    values: { limit: 'monthPlayMinutes', limitMinutes: 4 },
  });
});

test("an operator's rules: the minimum time, the session clock, the reality check and the help link", async () => {
  const helpUrl = `${origin}/help`;
  const rules = { minRoundMs: 60_000, realityCheckSeconds: 600, sessionClock: true, helpUrl };
  const player = await (await addOperator(site.operator, 'strict', { name: 'Strict', rules })).player(10_000);
  const page = await launch(site, player, '/play/flip');
  await page.clock.install();
  await page.reload();
  const round = await placeBet(page);
  await reachPhase(page, 'showing');
  const second = await player.send('POST', '/v1/rounds', { game: 'cyber-sampa', stakeCents: 100 });
  expect(second.body).toMatchObject({ code: 'ROUND_TOO_SOON', values: { minRoundMs: 60_000 } });
  await page.clock.runFor(15_000);
  expect(await page.locator('.game').getAttribute('data-phase')).toBe('showing');
  await page.clock.fastForward(600_000);

  const check = page.getByRole('dialog', { name: 'Time for a break?' });
  const [time, ...amounts] = await check.locator('dd').allInnerTexts();
  expect(time).toMatch(/^1\d:\d\d$/);
  expect(amounts.slice(0, 2).map(centsIn)).toEqual([round.wageredCents, round.winCents]);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Space');
  expect.soft(await inspect(page, 'reality-check', { inSight: ['.barrier .row'] })).toEqual([]);
  await check.getByRole('button', { name: 'Go on playing' }).click();
  await check.waitFor({ state: 'detached' });
  await page.reload();
  await reachPhase(page, 'idle');
  expect(await amountShown(page, 'net')).toBe(Math.abs(round.winCents - round.wageredCents));
  expect(await page.getByRole('link', { name: 'Help' }).getAttribute('href')).toBe(helpUrl);
  expect
    .soft(await inspect(page, 'session-clock', { axe: false, inSight: ['.play-button', '[role=timer]'] }))
    .toEqual([]);
});

test("each title plays in a frame on the operator's origin, which hears it and commands it", async () => {
  const body = {
    playerId: 'ana',
    game: 'flip',
    depositUrl: `${origin}/cashier`,
    returnUrl: `${origin}/back`,
  };
  const { page, frame, heard, send, session } = await framed(origin, body);
  await frame.locator('.game[data-phase=idle]').getByTestId('play').click();
  const deposit = frame.getByRole('alert').getByRole('link', { name: 'Deposit' });
  expect(await deposit.getAttribute('href')).toBe(body.depositUrl);
  await send({ type: 'banca.delegate', cashier: true });
  await frame.getByRole('button', { name: 'Deposit' }).click();
  await acme.deposit('ana', 50_000);
  await frame.getByTestId('balance').getByText('500.00').waitFor();
  expect(await page.frames()[1]!.title()).toBe('FLIP · Acme Casino');
  expect([(await heard('ready')).length, (await heard('cashier')).length]).toEqual([1, 1]);

  await send({ type: 'banca.pause' });
  await frame.getByRole('dialog', { name: 'Play is paused' }).waitFor();
  await send({ type: 'banca.mute' });
  await send({ type: 'banca.resume' });
  await frame.getByRole('button', { name: 'Mute sound', pressed: true }).waitFor();

  const token = { authorization: `Bearer ${session.token}`, 'content-type': 'application/json' };
  for (const [index, game] of ['flip', 'cyber-sampa', 'besouro-turbo'].entries()) {
    await page.frames()[1]!.evaluate(`location.hash = '/play/${game}'`);
    const [response] = await Promise.all([
      page.waitForResponse('**/v1/rounds'),
      frame.locator(`.game.${game}[data-phase=idle]`).getByTestId('play').click(),
    ]);
    const { roundId, offers } = await response.json();
    const free = offers.find(({ costCents }) => costCents === 0);
    if (free)
      await page.request.post(`${site.sandbox.url}/v1/rounds/${roundId}/actions`, {
        headers: { ...token, 'idempotency-key': roundId },
        data: free.action,
      });
    await page.waitForFunction(
      `heard.filter(({ type }) => type === 'banca.roundEnded').length > ${index}`,
      null,
      { timeout: 90_000 },
    );
    const { winCents } = (await acme.call(OPERATOR_ROUTES.playerFile, { params: { playerId: 'ana' } }))
      .rounds[0];
    expect((await heard('round')).slice(2 * index)).toEqual([
      { type: 'banca.roundStarted', roundId, game, currency: 'BRL', wageredCents: expect.any(Number) },
      expect.objectContaining({ type: 'banca.roundEnded', roundId, status: 'settled', winCents }),
    ]);
  }
  const { balanceCents } = await acme.call(PUBLIC_ROUTES.player, { params: { playerId: 'ana' } });
  await expect.poll(async () => (await heard('balance')).at(-1)).toMatchObject({ balanceCents });
  await frame.getByRole('link', { name: 'Back to the operator’s site' }).click();
  await page.waitForURL(body.returnUrl);
});

test('a page on an origin that is not listed hears nothing and commands nothing', async () => {
  const { frame, heard, send, session } = await framed(origin.replace('localhost', '127.0.0.1'), {
    playerId: 'bia',
  });
  await frame.getByTestId('balance').getByText('0.00').waitFor();
  await send({ type: 'banca.pause' });
  await frame.getByRole('link', { name: 'Your limits' }).click();
  await frame.getByRole('heading', { name: 'Your limits' }).waitFor();
  expect([await heard(''), await frame.getByRole('dialog').count()]).toEqual([[], 0]);
  const policyOf = async (url: string) => (await fetch(url)).headers.get('content-security-policy');
  expect(await policyOf(session.launchUrl)).toContain(`img-src 'self' data: ${origin}`);
  expect(await policyOf(site.sandbox.url)).not.toContain(origin);
});

test("a delayed win is on its way, an unread balance is unknown, and the casino's refusal has words", async () => {
  const page = await launch(site, await regular(site), '/play/flip');
  await reachPhase(page, 'idle');
  await page.route('**/v1/rounds{,/*}', async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, paidAt: null, balanceCents: null } });
  });
  const refusal = { status: 424, json: { code: 'WALLET_UNAVAILABLE', detail: '' } };
  await page.route('**/v1/balance', (route) => route.fulfill(refusal));
  const { winCents } = await shown(page);
  expect(await amountShown(page, 'unpaid')).toBe(winCents);
  expect(await page.getByTestId('balance').innerText()).toBe('—');
  await page.unrouteAll({ behavior: 'wait' });
  await page.getByTestId('unpaid').waitFor({ state: 'detached' });
  await page.getByTestId('balance').getByText('R$').waitFor();
  await page.route('**/v1/rounds', (route) => route.fulfill(refusal));
  await page.getByTestId('play').click();
  await page.getByText('The casino’s wallet did not answer').waitFor();
});
