import { cyberSampaResult } from '@banca/cyber-sampa/rules/schemas';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from 'vitest';
import { arrangeTicket } from '../system/besouro-tickets.ts';
import '../system/provided.ts';
import { type Site, startSite } from './harness.ts';
import { type Inspection, inspect, SIZES, switchLanguage } from './inspect.ts';
import { amountShown } from './screen.ts';
import {
  arrangeItem,
  arrangeSpin,
  closeRules,
  launch,
  placeBet,
  reachPhase,
  regular,
  shown,
  stopClock,
} from './staging.ts';

const UPRIGHT = { viewport: SIZES.upright };
/** R$ 1,000,000, for the longest amounts. */
const RICH = 100_000_000;

let site: Site;
beforeAll(async () => {
  site = await startSite(inject('chromium'));
});
afterEach(async () => expect(await site.closePages()).toEqual([]));
afterAll(() => site?.stop());

/** The screen has no fault, and a round can be played from it without scrolling. */
async function playable(page: Page, name: string, inSight: string[], options: Inspection = {}) {
  const always = ['.header :is(a, button)', '.balance', '.play-button', '.rules-button'];
  const faults = await inspect(page, name, { inSight: [...always, ...inSight], ...options });
  expect.soft(faults).toEqual([]);
}

async function readableRules(page: Page, name: string) {
  await page.locator('.rules-button').click();
  expect.soft(await inspect(page, `${name}-rules`, { inSight: ['dialog header'] })).toEqual([]);
}

async function raiseStakeToTop(page: Page) {
  await reachPhase(page, 'idle');
  const raise = page.locator('.stake button').last();
  while ((await raise.getAttribute('aria-disabled')) === 'false') await raise.dispatchEvent('click');
}

async function expire(schema: string, roundId: string) {
  await site.sandbox.pglite.query(
    `update ${schema}.rounds set offer_expires_at = now(), due_at = now() where id = $1`,
    [roundId],
  );
}

const bonusCount = (grid: string[][]) => grid.flat().filter((symbol) => symbol === 'BONUS').length;

test('the inspection finds each kind of fault that it looks for', async () => {
  const page = await site.open('/#/launch?token=unknown');
  await page.getByRole('heading').waitFor();
  await page.evaluate(`{
    document.querySelector('main').innerHTML = '<p>Left as it was</p><p id="tight">1234567890</p><button></button><p id="low">1</p>';
    document.querySelector('#tight').style.width = '20px';
    document.querySelector('button').style.padding = '9px';
    document.querySelector('#low').style.cssText = 'margin-top: 900px; width: 400px';
  }`);
  expect(await inspect(page, 'planted', { sizes: [SIZES.upright], inSight: ['#low'] })).toEqual(
    ['scrolls sideways', 'does not fit', 'under 44 px', 'off screen', 'axe button-name', 'untranslated'].map(
      (fault) => expect.stringContaining(fault),
    ),
  );
});

describe('FLIP', () => {
  test('its top prize, a refusal and its rules fit every screen, and Back closes the rules', async () => {
    const player = await regular(site);
    await arrangeItem(site, player, 'carnaval', 'mascara-de-ouro');
    const page = await launch(site, player, '/play/flip', UPRIGHT);
    await reachPhase(page, 'idle');
    await page.locator('[data-case="carnaval"]').click();
    await shown(page);
    await playable(page, 'flip-won', ['.prize', '.wheel', '.case-tabs']);

    await page.route('**/v1/rounds', (route) =>
      route.fulfill({ status: 409, json: { code: 'STALE_MATHS', detail: '' } }),
    );
    await page.getByTestId('play').click();
    await page.getByRole('alert').waitFor();
    await playable(page, 'flip-refused', ['.notice', '.case-tabs']);

    await readableRules(page, 'flip');
    await page.goBack();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(page.url()).toContain('#/play/flip');
    await page.locator('.rules-button').click();
    await closeRules(page, () => page.getByRole('button', { name: 'Close' }).last().click());
    await page.goBack();
    await page.locator('.lobby').waitFor();
  });
});

describe('Cyber Sampa', () => {
  test('a nudge reads as a win, its expiry is told, and the paytable is lit only at the stake played', async () => {
    const player = await regular(site, RICH);
    await arrangeSpin(
      site,
      player,
      ({ spin_result: { nudge_offers, bonus_triggered } }) =>
        nudge_offers.length > 1 && nudge_offers[1]!.symbol === '7' && !bonus_triggered,
    );
    const page = await launch(site, player, '/play/cyber-sampa', UPRIGHT);
    await raiseStakeToTop(page);
    const { roundId } = await placeBet(page);
    await reachPhase(page, 'offer');
    await playable(page, 'cyber-nudge', ['.ticker', '.reels', '.reel-buttons button', '.stake button']);
    expect(await page.locator('.nudge').first().innerText()).toMatch(/^WIN\s+R\$/);

    const inkOfBlank = await page.evaluate<number>(`{
      const canvas = new OffscreenCanvas(64, 64).getContext('2d');
      canvas.drawImage(document.querySelector('[data-symbol=NUMERO] img'), 0, 0, 64, 64);
      Math.max(...canvas.getImageData(0, 0, 64, 64).data.filter((_, index) => index % 4 === 3)) / 255;
    }`);
    expect(inkOfBlank, 'the blank is all but transparent').toBeLessThan(0.15);

    await expire('cyber_sampa', roundId);
    expect(await page.getByTestId('expired').innerText()).toContain('The best nudge was made for you');
    await playable(page, 'cyber-expired', ['.notice', '.reel-buttons button'], { axe: false });

    const litPays = page.locator('.pay [data-lit="true"]');
    expect(await litPays.count()).toBeGreaterThan(0);
    await page.getByRole('button', { name: 'Lower the stake' }).click();
    expect(await litPays.count()).toBe(0);
    await readableRules(page, 'cyber');
  });

  test('a bonus that the nudge hides is explained, and a held spin keeps its price through a reload', async () => {
    const player = await regular(site, RICH);
    await arrangeSpin(
      site,
      player,
      ({ landed_reel_config: grid, spin_result: { nudge_offers } }) =>
        bonusCount(grid) === 4 && grid[nudge_offers[0]?.reel ?? -1]?.[0] === 'BONUS',
    );
    const page = await launch(site, player, '/play/cyber-sampa', UPRIGHT);
    await raiseStakeToTop(page);
    const { roundId } = await placeBet(page);
    await page.locator('.nudge').first().click();
    await page.getByRole('button', { name: 'Skip' }).click();
    await reachPhase(page, 'idle');
    const { spin_result } = cyberSampaResult.parse((await player.round(roundId)).result);
    expect(bonusCount(spin_result.reel_config)).toBe(3);
    expect(await page.locator('.ticker').textContent()).toContain('4 bonus symbols landed before the nudge');
    await playable(page, 'cyber-bonus', ['.bonus-panel', '.ticker', '.reels'], { axe: false });

    await page.getByRole('button', { name: 'Hold reel 1' }).click();
    await page.locator('.ticker', { hasText: 'This held spin costs' }).waitFor();
    await stopClock(page);
    const held = await placeBet(page);
    expect(held.wageredCents).not.toBe(held.stakeCents);
    await page.reload();
    await reachPhase(page, 'showing');
    expect(await page.getByTestId('play').textContent()).toContain('Held spin');
    expect(await amountShown(page, 'price')).toBe(held.wageredCents);
  });
});

describe('Besouro Turbo', () => {
  test('a Z-Ball is bought without scrolling, its Bingo is named in full, and so is its replay', async () => {
    const player = await regular(site, RICH);
    const page = await launch(site, player, '/play/besouro-turbo', UPRIGHT);
    await raiseStakeToTop(page);
    await arrangeTicket(site.inside, player, await amountShown(page, 'stake'), { zBallPattern: 'bingo' });
    const { roundId } = await placeBet(page);
    await page.locator('.z-ball-numbers button:enabled').first().click();
    await playable(page, 'besouro-offer', ['.card', '.z-ball', '.z-ball button:enabled']);

    await page.getByRole('button', { name: /^Buy \d+ for/ }).click();
    await reachPhase(page, 'idle');
    await playable(page, 'besouro-bingo', ['.tray', '.card', '.stake button']);
    await switchLanguage(page, 'pt-BR');
    expect(await page.locator('.card header > span').allTextContents()).toContain('Bingo');
    expect(await page.locator('.patterns [data-lit="true"]').count()).toBeGreaterThan(0);
    await page.getByRole('button', { name: 'Diminuir a aposta' }).click();
    expect(await page.locator('.patterns [data-lit="true"]').count()).toBe(0);

    await page.goto(`/#/replay/${roundId}`);
    expect(await page.getByTestId('round-id').textContent()).toBe(roundId);
    expect(await amountShown(page, 'wagered')).toBe((await player.round(roundId)).wageredCents);
    await reachPhase(page, 'idle');
    await playable(page, 'besouro-replay', ['.status-strip code', '.card']);
    await readableRules(page, 'besouro');
  });

  test('an offer that runs out is said to have cost nothing', async () => {
    const player = await regular(site);
    await arrangeTicket(site.inside, player, 100, { zBallPattern: 'coluna' });
    const { roundId } = await player.bet({ game: 'besouro-turbo', stakeCents: 100 });
    const page = await launch(site, player, '/play/besouro-turbo', { ...UPRIGHT, locale: 'pt-BR' });
    await reachPhase(page, 'offer');
    expect(await page.locator('.rules-button').textContent()).toContain('90,20% sem Bola Z');
    // The longest board that there can be has a number for each of the twenty columns.
    await page.evaluate(
      `document.querySelectorAll('.z-ball-numbers button').forEach((each, at) => (each.disabled = at >= 20))`,
    );
    const board = ['.z-ball-numbers > :nth-child(-n + 6)', '.z-ball-actions button'];
    await playable(page, 'besouro-column', ['.card', ...board], { axe: false });
    await expire('besouro_turbo', roundId);
    expect(await page.getByTestId('expired').innerText()).toBe(
      'O tempo da oferta acabou. A Bola Z não foi comprada, e nada foi cobrado por ela.',
    );
  });
});
