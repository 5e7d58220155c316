import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { besouroResult } from '@banca/besouro-turbo/rules/schemas';
import { cyberSampaInfo, cyberSampaResult } from '@banca/cyber-sampa/rules/schemas';
import { flipResult } from '@banca/flip/rules/schemas';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from 'vitest';
import { arrangeTicket } from '../system/besouro-tickets.ts';
import '../system/provided.ts';
import { PHONE, type Site, startSite } from './harness.ts';
import {
  amountShown,
  cardUnderPointer,
  centsIn,
  follow,
  followAnimations,
  gridOnScreen,
  numbersOnCards,
  scrollsSideways,
} from './screen.ts';
import {
  arrangeItem,
  arrangeSpin,
  launch,
  placeBet,
  reachPhase,
  regular,
  shown,
  stopClock,
  ticketWithEarlyBeetle,
} from './staging.ts';

const MOVING = { reducedMotion: 'no-preference' } as const;
const BALANCE = `document.querySelector('[data-testid=balance]').textContent`;

let site: Site;
beforeAll(async () => {
  site = await startSite(inject('chromium'));
});
afterEach(async () => expect(await site.closePages()).toEqual([]));
afterAll(() => site?.stop());

describe('FLIP', () => {
  test('a FLIP follows its timeline, and stops on the knife and then on the item paid', async () => {
    const player = await regular(site);
    const before = (await player.balance()).balanceCents;
    await arrangeItem(site, player, 'carnaval', 'mascara-de-ouro');
    const page = await launch(site, player, '/play/flip', { ...PHONE, ...MOVING });
    await reachPhase(page, 'idle');
    await page.getByRole('button', { name: 'Caixa do Carnaval' }).tap();
    expect(await amountShown(page, 'balance')).toBe(before);
    await stopClock(page);
    const steps = await follow(page, `document.querySelector('.flip-table').dataset.step`);
    const balances = await follow(page, BALANCE);
    const animations = await followAnimations(page);

    const round = await placeBet(page, () => page.getByTestId('play').tap());
    await reachPhase(page, 'showing');
    await page.clock.runFor(12_000);
    await page.getByTestId('knife').waitFor();
    expect(await cardUnderPointer(page)).toMatchObject({
      item: null,
      text: expect.stringContaining('FLIP!'),
    });
    await page.clock.runFor(14_000);
    await reachPhase(page, 'idle');

    const { item, flipItems } = flipResult.parse(round.result);
    const card = await cardUnderPointer(page);
    expect([card.item, centsIn(card.text)]).toEqual([item.id, round.winCents]);
    expect(await page.getByTestId('prize').innerText()).toContain(item.name);
    const onWheel = await page.locator('.wheel .item-name').allTextContents();
    expect(onWheel.slice(5, 20)).toEqual(flipItems.map(({ name }) => name));

    const [, opening, ...rest] = await steps();
    expect(rest.map(({ value, atMs }) => [value, Math.round(atMs - opening!.atMs)])).toEqual([
      ['first-wheel', 1500],
      ['knife', 11_500],
      ['second-shown', 14_500],
      ['second-wheel', 15_500],
      ['won', 25_500],
    ]);
    expect((await animations()).filter((name) => /^(wheel|blade)/.test(name))).toEqual([
      'wheel 10s',
      'blade 3s',
      'wheel 10s',
    ]);

    const shownBalances = await balances();
    expect(shownBalances.map(({ value }) => centsIn(value))).toEqual([
      before,
      before - 1000,
      before - 1000 + round.winCents,
    ]);
    expect(shownBalances[2]!.atMs).toBeGreaterThanOrEqual(rest[4]!.atMs);
  });

  test('a plain opening stops on its item, and only more than the price is celebrated', async () => {
    const player = await regular(site);
    const page = await launch(site, player, '/play/flip');
    await reachPhase(page, 'idle');
    await page.getByRole('button', { name: 'Caixa da Feira' }).click();
    const oddsOfKite = page.locator('.contents li', { hasText: 'Pipa de Jornal' }).locator('.item-odds');
    expect(await oddsOfKite.textContent()).toBe('52.30%');
    expect(await page.locator('.contents .flip-badge').count()).toBe(3);

    for (const [itemId, status, won] of [
      ['pipa-de-jornal', 'Returned', 'false'],
      ['bola-de-meia', 'You won', 'true'],
    ] as const) {
      await arrangeItem(site, player, 'feira', itemId);
      const round = await shown(page);
      const card = await cardUnderPointer(page);
      expect([card.item, centsIn(card.text)]).toEqual([itemId, round.winCents]);
      expect(await page.locator('.round-status > span').textContent()).toBe(status);
      expect(await page.locator('.game').getAttribute('data-won')).toBe(won);
    }
  });
});

describe('Cyber Sampa', () => {
  /** What the symbols on screen pay at a stake of R$ 1, by the published paytable. */
  async function screenPays(page: Page) {
    const info = await site.operator.call(PUBLIC_ROUTES.game, { params: { game: 'cyber-sampa' } });
    const symbols = (await gridOnScreen(page)).flat();
    return Object.entries(cyberSampaInfo.parse(info).paytable).reduce((cents, [symbol, pays]) => {
      const count = Math.min(13, symbols.filter((each) => each === symbol).length);
      return cents + 10 * (pays[count as 8] ?? 0);
    }, 0);
  }

  test('a nudge survives a reload and pays what is on screen; a hold is priced at once and keeps its reels', async () => {
    const player = await regular(site);
    await arrangeSpin(
      site,
      player,
      ({ spin_result: { nudge_offers, bonus_triggered } }) =>
        nudge_offers.length > 1 && nudge_offers[1]!.symbol === '7' && !bonus_triggered,
    );
    const page = await launch(site, player, '/play/cyber-sampa', MOVING);
    const spinning = await followAnimations(page);
    const offered = await placeBet(page, () => page.keyboard.press('Space'));
    await reachPhase(page, 'offer');
    expect(await spinning()).toContain('reel-spin 3.2s');
    const { landed_reel_config, spin_result } = cyberSampaResult.parse(offered.result);
    expect(await gridOnScreen(page)).toEqual(landed_reel_config);

    await page.reload();
    await reachPhase(page, 'offer');
    expect(await gridOnScreen(page)).toEqual(landed_reel_config);
    expect(await page.locator('.nudge').count()).toBe(offered.offers.length);

    const nudging = await followAnimations(page);
    const { reel } = spin_result.nudge_offers[1]!;
    const nudge = page.getByRole('button', { name: `Nudge reel ${reel + 1}` });
    const promisedCents = centsIn(await nudge.textContent());
    await nudge.click();
    await reachPhase(page, 'idle');
    const nudged = await player.round(offered.roundId);
    const grid = await gridOnScreen(page);
    expect(nudged.actions).toMatchObject([{ action: { type: 'nudge', reel }, by: 'player' }]);
    expect(await nudging()).toContain('reel-nudge 0.3s');
    expect(grid).toEqual(cyberSampaResult.parse(nudged.result).spin_result.reel_config);
    expect([await screenPays(page), await amountShown(page, 'win'), promisedCents]).toEqual(
      Array(3).fill(nudged.winCents),
    );
    expect(await page.locator('.cell[data-symbol="7"][data-lit="true"]').count()).toBe(8);
    expect(await page.getByTestId('celebration').count()).toBe(1);
    expect(await page.locator('.reel-buttons :focus').count(), 'Space must spin, not hold').toBe(0);

    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.keyboard.press('2');
    await page.locator('.ticker', { hasText: 'This held spin costs' }).waitFor();
    await page.context().setOffline(true);
    await page.getByRole('button', { name: 'Hold reel 5' }).click();
    const priceCents = await amountShown(page, 'price');
    await page.context().setOffline(false);

    const held = await shown(page);
    const result = cyberSampaResult.parse(held.result);
    const after = await gridOnScreen(page);
    expect([held.wageredCents, result.held_reels]).toEqual([priceCents, [1, 4]]);
    expect([after[1], after[4]]).toEqual([grid[1], grid[4]]);
    expect(await screenPays(page)).toBe(10 * result.spin_result.total_win);
    expect(await amountShown(page, 'balance')).toBe((await player.balance()).balanceCents);
  });

  test('a bonus shows each of its ten grids, with the counter and the growing multiplier', async () => {
    const player = await regular(site);
    await arrangeSpin(site, player, ({ bonus_session }) => (bonus_session?.total_bonus_win ?? 0) > 100);
    const page = await launch(site, player, '/play/cyber-sampa', PHONE);
    await reachPhase(page, 'idle');
    const changes = await follow(
      page,
      `JSON.stringify([
        ...['spin', 'multiplier'].map((id) => document.querySelector('[data-testid=bonus-' + id + ']')?.textContent),
        [...document.querySelectorAll('.cell')].map((cell) => cell.dataset.symbol),
      ])`,
    );
    await stopClock(page);
    const round = await placeBet(page);
    await reachPhase(page, 'showing');
    await page.clock.runFor(15_000);
    await reachPhase(page, 'idle');
    const { bonus_session, spin_result } = cyberSampaResult.parse(round.result);
    expect(bonus_session!.spins).toHaveLength(10);
    const due = bonus_session!.spins.map((spin) =>
      JSON.stringify([`${spin.spin_num}/10`, `×${spin.accumulated_multiplier}`, spin.reel_config.flat()]),
    );
    expect((await changes()).map(({ value }) => value).filter((value) => due.includes(value))).toEqual(due);
    expect(await gridOnScreen(page)).toEqual(spin_result.reel_config);
    expect((await amountShown(page, 'bonus-total')) + (await screenPays(page))).toBe(round.winCents);
    expect(await amountShown(page, 'win')).toBe(round.winCents);
    expect(await scrollsSideways(page)).toBe(false);
  });
});

describe('Besouro Turbo', () => {
  const sorted = (numbers: number[]) => numbers.toSorted((a, b) => a - b);

  test('a Z-Ball offer survives a reload and short funds, and its number lights the pattern paid', async () => {
    const player = await regular(site, 1000);
    await arrangeTicket(site.inside, player, 500, { zBallPattern: 'bingo' });
    const page = await launch(site, player, '/play/besouro-turbo', PHONE);
    await reachPhase(page, 'idle');
    while ((await amountShown(page, 'stake')) < 500)
      await page.getByRole('button', { name: 'Raise the stake' }).tap();
    const offered = await placeBet(page);
    await reachPhase(page, 'offer');
    await page.reload();
    await reachPhase(page, 'offer');

    const { cards, balls, beetles, zBallOffer } = besouroResult.parse(offered.result);
    const marked = [...balls, ...beetles.map(({ number }) => number)];
    expect(await numbersOnCards(page)).toEqual(cards.flat());
    expect(await numbersOnCards(page, '[data-mark]')).toEqual(cards.flat().filter((n) => marked.includes(n)));
    expect((await page.locator('.tray li').allTextContents()).map(Number)).toEqual(balls);
    expect(await page.locator('.z-ball-numbers button').count()).toBe(90);
    const selectable = page.locator('.z-ball-numbers button:enabled');
    expect((await selectable.allTextContents()).map(Number)).toEqual(sorted(zBallOffer!.numbers));
    expect(await amountShown(page, 'z-ball-price')).toBe(40_000);
    expect(await scrollsSideways(page)).toBe(false);

    await selectable.first().tap();
    const buy = page.getByRole('button', { name: /^Buy \d+ for/ });
    await buy.tap();
    expect(await page.getByRole('alert').innerText()).toContain('Your balance does not cover this.');
    await reachPhase(page, 'offer');
    await site.operator.deposit(player.playerId, 40_000);
    await buy.tap();
    await reachPhase(page, 'idle');

    const round = await player.round(offered.roundId);
    const { zBall } = besouroResult.parse(round.result);
    expect([round.wageredCents, round.winCents]).toEqual([40_500, 60_000]);
    expect(await numbersOnCards(page, '[data-mark="zball"]')).toEqual([zBall!.number]);
    expect(await numbersOnCards(page, '[data-lit="true"]')).toEqual(
      expect.arrayContaining(cards[zBall!.card]!),
    );
    const prizes = (await page.locator('.card header strong').allTextContents()).map(centsIn);
    expect(prizes.reduce((sum, cents) => sum + cents)).toBe(60_000);
    expect(await amountShown(page, 'balance')).toBe((await player.balance()).balanceCents);
  });

  test('a declined Z-Ball costs nothing, and a return of the stake is not celebrated', async () => {
    const player = await regular(site);
    await arrangeTicket(site.inside, player, 100, { cardsMultiple: 0, zBallPattern: 'coluna' });
    const page = await launch(site, player, '/play/besouro-turbo');
    const { roundId } = await placeBet(page);
    await page.getByRole('button', { name: 'No, thanks' }).press('Enter');
    await reachPhase(page, 'idle');
    expect(await player.round(roundId)).toMatchObject({ status: 'settled', wageredCents: 100, winCents: 0 });

    await arrangeTicket(site.inside, player, 100, { cardsMultiple: 1 });
    const { cards, wins } = besouroResult.parse((await shown(page)).result);
    expect(sorted(await numbersOnCards(page, '[data-lit="true"]'))).toEqual(
      sorted(wins[0]!.cells.map((cell) => cards[wins[0]!.card]![cell]!)),
    );
    expect(await page.locator('.round-status > span').textContent()).toBe('Returned');
    expect(await page.getByTestId('celebration').count()).toBe(0);
  });

  test('balls come one by one, and a beetle flies to its number with a buzz and a chime that can be muted', async () => {
    const player = await regular(site);
    const round = await ticketWithEarlyBeetle(player);
    const { number } = besouroResult.parse(round.result).beetles[0]!;
    const page = await launch(site, player, '/', MOVING);
    const voices = await page.evaluateHandle<[string, number, number][]>(`(() => {
      const voices = [];
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) {
        voices.push([this.type, Math.round(this.frequency.value), at]);
        start.call(this, at);
      };
      return voices;
    })()`);
    const drawn = await follow(page, `document.querySelectorAll('.tray li .ball').length`);
    const animations = await followAnimations(page);
    await stopClock(page);
    await page.locator(`[data-round="${round.roundId}"]`).getByRole('link', { name: 'Replay' }).click();
    await reachPhase(page, 'showing');
    await page.clock.runFor(3000);

    const target = page.locator('.card li', { has: page.getByTestId('beetle') });
    expect(await target.textContent()).toBe(String(number));
    expect(await numbersOnCards(page, '[data-mark="beetle"]')).toEqual([]);
    await page.clock.runFor(2000);
    expect(await numbersOnCards(page, '[data-mark="beetle"]')).toEqual([number]);
    expect((await drawn()).slice(0, 9).map(({ value }) => Number(value))).toEqual([
      0, 1, 2, 3, 4, 5, 6, 7, 8,
    ]);
    expect(await animations()).toContain('flight 2s');
    const heard = await voices.jsonValue();
    const buzz = heard.find(([wave]) => wave === 'sawtooth')!;
    const chime = heard.find(([, hertz]) => hertz === 1568)!;
    expect(chime[2] - buzz[2]).toBeCloseTo(1.5);

    await page.getByRole('button', { name: 'Mute sound' }).click();
    const voiceCount = (await voices.jsonValue()).length;
    await page.clock.runFor(1500);
    await page.locator('.tray li .ball').nth(13).waitFor();
    await page.keyboard.press('Escape');
    await reachPhase(page, 'idle');
    expect(await voices.jsonValue()).toHaveLength(voiceCount);
  });
});
