import { afterAll, afterEach, beforeAll, expect, inject, test } from 'vitest';
import { startSite } from './harness.ts';

let site;

beforeAll(async () => {
  site = await startSite(inject('chromium'));
});
afterEach(async () => expect(await site.closePages()).toEqual([]));
afterAll(() => site?.stop());

async function operationsIn(path) {
  const { paths } = await (await fetch(site.sandbox.url + path)).json();
  return Object.values(paths).flatMap(Object.keys).length;
}

test('/docs lists every route, and places a bet from the page', async () => {
  const player = await site.operator.player(1000);
  const page = await site.open('/docs');
  await page.locator('.opblock').first().waitFor();
  expect(await page.locator('.opblock').count()).toBe(await operationsIn('/openapi.json'));

  await page.getByRole('button', { name: 'Authorize', exact: true }).click();
  const session = page.locator('.auth-container', { hasText: 'POST /v1/sessions' });
  await session.locator('input').fill(player.token);
  await session.locator('button.authorize').click();
  await session.locator('button.btn-done').click();

  const bet = page.locator('#operations-Play-bet');
  await bet.locator('.opblock-summary-control').click();
  await bet.getByRole('button', { name: 'Try it out' }).click();
  await bet.getByPlaceholder('Idempotency-Key').fill('from-the-page');
  await bet.getByRole('button', { name: 'Execute' }).click();
  const shown = JSON.parse(await bet.locator('.live-responses-table .highlight-code code').innerText());
  expect(shown).toEqual(await player.round(shown.roundId));
  expect(shown).toMatchObject({ game: 'flip', status: 'settled' });
  expect(await page.locator('.errors-wrapper').count()).toBe(0);
});

test("it leads to a service's own routes", async () => {
  const page = await site.open('/docs');
  await page.getByRole('navigation').getByRole('link', { name: 'wallet' }).click();
  await page.getByRole('heading', { name: 'Banca: the wallet service' }).waitFor();
  expect(await page.locator('.opblock').count()).toBe(await operationsIn('/openapi/wallet.json'));
});
