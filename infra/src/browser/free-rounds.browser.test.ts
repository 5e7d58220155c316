import { GRANT_ROUTES } from '@banca/contracts/routes/grants';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { afterAll, afterEach, beforeAll, expect, inject, test } from 'vitest';
import { arrangeTicket } from '../system/besouro-tickets.ts';
import '../system/provided.ts';
import { PHONE, type Site, startSite } from './harness.ts';
import { amountShown, scrollsSideways } from './screen.ts';
import { launch, placeBet, reachPhase, regular, shown } from './staging.ts';

let site: Site;
beforeAll(async () => {
  site = await startSite(inject('chromium'));
});
afterEach(async () => expect(await site.closePages()).toEqual([]));
afterAll(() => site?.stop());

const give = ({ playerId }, bet, count) =>
  site.operator.call(GRANT_ROUTES.createGrant, {
    params: { playerId },
    body: { ...bet, count, expiresAt: '2999-01-01T00:00:00Z' },
  });
const left = (page, count) =>
  page.getByTestId('free-left').getByText(String(count), { exact: true }).waitFor();

test("free rounds play the grant's case, count down, and never run on into money", async () => {
  const player = await regular(site);
  const { grantId } = await give(player, { game: 'flip', caseId: 'praia', stakeCents: 500 }, 2);
  const page = await launch(site, player, '/play/flip', PHONE);
  await left(page, 2);
  expect(await page.locator('[data-case][aria-pressed=true]').getAttribute('data-case')).toBe('praia');
  const first = await shown(page);
  expect(first).toMatchObject({ grantId, wageredCents: 0, result: { caseId: 'praia' } });
  await left(page, 1);

  await page.getByRole('button', { name: 'Play later' }).click();
  expect((await shown(page)).wageredCents).toBeGreaterThan(0);
  await page.getByRole('button', { name: 'Play them' }).click();
  const last = await shown(page);
  await left(page, 0);
  expect(await amountShown(page, 'free-won')).toBe(first.winCents + last.winCents);
  expect(await page.getByTestId('price').innerText()).toBe('No more free rounds');
  expect(await page.getByTestId('play').getAttribute('aria-disabled')).toBe('true');
  await page.getByRole('button', { name: 'Continue' }).click();
  expect(await amountShown(page, 'price')).toBe(500);
  expect((await player.call(PUBLIC_ROUTES.history)).rounds).toHaveLength(4);
});

test('in Portuguese, a free ticket outlasts a reload at its Z-Ball, and a cancelled spin costs nothing', async () => {
  const player = await regular(site);
  await give(player, { game: 'besouro-turbo', stakeCents: 100 }, 1);
  const spins = await give(player, { game: 'cyber-sampa', stakeCents: 500 }, 5);
  await arrangeTicket(site.inside, player, 100, { zBallPattern: 'linha' });
  const page = await launch(site, player, '/play/besouro-turbo', { ...PHONE, locale: 'pt-BR' });
  await left(page, 1);
  expect(await page.getByTestId('price').innerText()).toBe('Grátis');
  await placeBet(page);
  await reachPhase(page, 'offer');
  await page.reload();
  await left(page, 0);

  await page.goto('/#/play/cyber-sampa');
  await left(page, 5);
  expect(await scrollsSideways(page)).toBe(false);
  await site.operator.call(GRANT_ROUTES.cancelGrant, { params: { ...spins, playerId: player.playerId } });
  await page.getByTestId('play').click();
  expect(await page.getByRole('alert').innerText()).toContain(
    'cancelou essas rodadas grátis. Nada foi cobrado',
  );
  await left(page, 0);
});

test('a demo says so in the game, and on every page', async () => {
  const body = { mode: 'demo', game: 'flip', locale: 'pt-BR' } as const;
  const { launchUrl } = await site.operator.call(PUBLIC_ROUTES.createSession, { body });
  const page = await site.open(String(launchUrl), PHONE);
  expect(await page.getByTestId('demo').innerText()).toBe('DEMO Sem prêmios reais');
  expect((await shown(page)).status).toBe('settled');
  await page.goto('/#/history');
  await page.locator('.header').getByText('Saldo fictício').waitFor();
});
