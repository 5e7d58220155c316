import { afterAll, afterEach, beforeAll, expect, inject, test } from 'vitest';
import { addOperator, playerIn } from '../operators/tenants.ts';
import '../system/provided.ts';
import { PHONE, type Site, startSite } from './harness.ts';
import { centsIn, scrollsSideways } from './screen.ts';
import { launch, placeBet, reachPhase } from './staging.ts';

let site: Site;
let lotto;
beforeAll(async () => {
  site = await startSite(inject('chromium'));
  lotto = await addOperator(site.operator, 'lotto', { draw: 'series', seriesSize: 1000 });
});
afterEach(async () => expect(await site.closePages()).toEqual([]));
afterAll(() => site?.stop());

test.each([
  ['flip', 'en', 'No choice that you make changes the prize'],
  ['cyber-sampa', 'pt-BR', 'Nenhuma escolha sua muda o prêmio'],
])('%s in %s shows its ticket, its series and no hold, and verifies', async (game, locale, promise) => {
  const player = await playerIn(lotto, game, 'BRL', 100_000);
  const page = await launch(site, player, `/play/${game}`, { ...PHONE, locale });
  const round = await placeBet(page);
  if (round.offers.length > 0) await page.locator('[data-nudge]').first().tap();
  await reachPhase(page, 'idle');
  expect(await page.getByTestId('ticket-id').textContent()).toBe(round.result.ticketId);
  expect(await page.locator('.reel-buttons [aria-pressed]').count()).toBe(0);
  expect(await scrollsSideways(page)).toBe(false);

  await page.locator('.rules-button').tap();
  const rules = await page.getByRole('dialog').textContent();
  expect(rules).toContain(round.result.seriesId);
  expect(rules).toContain(promise);
  const { prizes } = (await lotto.send('GET', `/v1/games/${game}/series/${round.result.seriesId}`)).body;
  const column = (at) => page.locator(`[data-testid=prize-table] td:nth-child(${at})`).allTextContents();
  expect((await column(2)).map(Number)).toEqual(prizes.map(({ tickets }) => tickets));
  expect(centsIn((await column(1))[0])).toBe(prizes[0].prizeCents);

  await player.rotate();
  await page.goto(`/#/fairness/${round.roundId}`);
  await page.getByTestId('verdict').waitFor();
  const statusOf = (check) => page.locator(`.steps [data-check="${check}"]`).getAttribute('data-status');
  expect(await Promise.all(['screen', 'ticket', 'draw'].map(statusOf))).toEqual([
    'passed',
    'passed',
    'unchecked',
  ]);
  expect(await page.locator('.steps').textContent()).not.toContain('the seeds build this screen');
});
