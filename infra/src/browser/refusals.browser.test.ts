import { readFileSync } from 'node:fs';
import { FOR_EVER } from '@banca/contracts/controls';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { assetPath } from '@banca/runtime/assets';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from 'vitest';
import { arrangeTicket } from '../system/besouro-tickets.ts';
import type { Player } from '../system/client.ts';
import '../system/provided.ts';
import { type Site, startSite } from './harness.ts';
import { amountShown } from './screen.ts';
import { arrangeSpin, launch, placeBet, reachPhase, regular, shown } from './staging.ts';

const GAMES = ['flip', 'cyber-sampa', 'besouro-turbo'];
const WIN_MARKS = '[data-testid=prize], [data-testid=win], [data-lit="true"], [data-won="true"]';

let site: Site;
beforeAll(async () => {
  site = await startSite(inject('chromium'));
});
afterEach(async () => expect(await site.closePages()).toEqual([]));
afterAll(() => site?.stop());

const roundsOf = async (player: Player) => (await player.call(PUBLIC_ROUTES.history)).rounds;

async function open(page: Page, game: string): Promise<void> {
  await page.goto(`/#/play/${game}`);
  await page.locator(`.game.${game}[data-phase="idle"]`).waitFor();
}

/** Taps, and returns the sentence that answers it. */
async function refusedTap(page: Page): Promise<string> {
  await reachPhase(page, 'idle');
  await Promise.all([page.waitForResponse('**/v1/rounds'), page.getByTestId('play').click()]);
  const sentence = await page.getByRole('alert').innerText();
  await reachPhase(page, 'idle');
  return sentence;
}

async function backOffice(path: string): Promise<Page> {
  const page = await site.open(`/back-office#${path}`);
  await page.locator('[name=key]').fill(site.sandbox.operatorKey);
  await page.keyboard.press('Enter');
  return page;
}

async function confirm(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name, exact: true }).click();
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
}

describe('a refused bet', () => {
  test('leaves the selection alone and shows no win, in every title', async () => {
    const player = await regular(site);
    const params = { playerId: player.playerId };
    const allow = (enabled: boolean) =>
      site.operator.call(OPERATOR_ROUTES.switchPlayer, { params, body: { enabled } });
    await player.bet({ game: 'flip', caseId: 'floresta', stakeCents: 2500 });
    await arrangeSpin(
      site,
      player,
      ({ spin_result: spin }) =>
        spin.total_win > 0 && spin.nudge_offers.length === 0 && !spin.bonus_triggered,
    );
    await player.bet({ game: 'cyber-sampa', stakeCents: 100 });
    await arrangeTicket(site.inside, player, 100, { cardsMultiple: 1 });
    await player.bet({ game: 'besouro-turbo', stakeCents: 100 });
    await allow(false);

    const page = await launch(site, player, '/');
    for (const game of GAMES.toReversed()) {
      await open(page, game);
      expect(await page.locator(WIN_MARKS).count(), `${game} opens on its last win`).toBeGreaterThan(1);
      await page.locator(game === 'flip' ? '[data-case="boteco"]' : '[aria-label="Raise the stake"]').click();
      const priceCents = await amountShown(page, 'price');
      expect(await refusedTap(page)).toContain('cannot play right now');
      expect([await page.locator(WIN_MARKS).count(), await amountShown(page, 'price')], game).toEqual([
        0,
        priceCents,
      ]);
    }
    await allow(true);
    expect(await shown(page)).toMatchObject({ stakeCents: 100, result: { caseId: 'boteco' } });
  });

  test('on odds that have changed reloads them, and the next tap plays the new ones', async () => {
    const file = JSON.parse(readFileSync(assetPath('docs/examples/flip-case.json'), 'utf8'));
    const publish = async (name: string) => {
      const items = file.items.with(0, { ...file.items[0], name });
      return (await site.operator.send('POST', '/v1/games/flip/cases', { ...file, items })).body.mathVersion;
    };
    await publish('Prêmio antigo');
    const player = await regular(site);
    const page = await launch(site, player, '/play/flip');
    await reachPhase(page, 'idle');
    await page.locator(`[data-case="${file.id}"]`).click();
    const { balanceCents } = await player.balance();
    const mathVersion = await publish('Prêmio novo');

    expect(await refusedTap(page)).toContain('The odds changed');
    await page.locator('.contents').getByText('Prêmio novo').waitFor();
    expect(await player.balance()).toMatchObject({ balanceCents });
    expect(await shown(page)).toMatchObject({ status: 'settled', mathVersion });
  });

  test('names the maths and the prize table on screen in every title, and says in both languages that it expired', async () => {
    const player = await regular(site);
    const page = await launch(site, player, '/');
    const named: unknown[] = [];
    await page.route('**/v1/rounds', (route) => {
      const { mathVersion, tableVersion } = route.request().postDataJSON();
      named.push([mathVersion, tableVersion]);
      return route.fulfill({ status: 409, json: { code: 'BET_EXPIRED', detail: 'too late' } });
    });
    for (const game of GAMES) {
      const [catalogue] = await Promise.all([page.waitForResponse(`**/v1/games/${game}`), open(page, game)]);
      expect(catalogue.request().headers().authorization).toBe(`Bearer ${player.token}`);
      const { mathVersion, cases, series } = await catalogue.json();
      expect(await refusedTap(page)).toContain('Your bet waited too long');
      expect(named.at(-1)).toEqual([
        mathVersion ?? cases.find(({ id }) => id === 'boteco').mathVersion,
        series?.find(({ stakeCents }) => stakeCents === 100).tableVersion,
      ]);
    }
    await page.getByRole('button', { name: 'português' }).click();
    expect(await page.getByRole('alert').innerText()).toContain('Sua aposta esperou demais');
  });
});

describe('a tap that the server never saw', () => {
  async function tapOffline(page: Page, button = page.getByTestId('play')): Promise<void> {
    await page.context().setOffline(true);
    await button.click();
    await page.getByText('Waiting for the server').waitFor();
  }

  async function leaveAndReturn(page: Page, game: string): Promise<void> {
    await page.getByRole('link', { name: 'Lobby' }).click();
    await page.locator('.lobby').waitFor();
    await page.context().setOffline(false);
    await page.goto(`/#/play/${game}`);
  }

  test('is not placed on return, be it a bet in any title or a Z-Ball, nor after a long sleep', async () => {
    const player = await regular(site);
    await arrangeTicket(site.inside, player, 100, { cardsMultiple: 0, zBallPattern: 'coluna' });
    const page = await launch(site, player, '/play/besouro-turbo');
    const { roundId } = await placeBet(page);
    await page.locator('.z-ball-numbers button:enabled').first().click();
    await tapOffline(page, page.getByRole('button', { name: /^Buy \d+ for/ }));
    await leaveAndReturn(page, 'besouro-turbo');
    await page.locator('.game:is([data-phase="offer"], [data-phase="idle"])').waitFor();
    expect((await player.round(roundId)).actions).toEqual([]);
    await page.getByRole('button', { name: 'No, thanks' }).click();
    await reachPhase(page, 'idle');

    for (const game of GAMES) {
      await open(page, game);
      await tapOffline(page);
      await leaveAndReturn(page, game);
      await page.locator('.game:is([data-phase="offer"], [data-phase="idle"])').waitFor();
      expect(await roundsOf(player), game).toHaveLength(2);
    }

    await page.getByText('Waiting for the server').waitFor({ state: 'detached' });
    await tapOffline(page);
    await page.clock.setFixedTime(Date.now() + 120_000);
    await page.context().setOffline(false);
    await page.getByText('The server did not answer').waitFor();
    await reachPhase(page, 'idle');
    expect(await roundsOf(player)).toHaveLength(2);
  });
});

test('staff void a round that was set aside, and its player is told in both languages', async () => {
  const player = await regular(site);
  const { balanceCents } = await player.balance();
  await arrangeTicket(site.inside, player, 100, { cardsMultiple: 0, zBallPattern: 'coluna' });
  const page = await launch(site, player, '/play/besouro-turbo');
  const { roundId } = await placeBet(page);
  await reachPhase(page, 'offer');
  const failure = { count: 5, isSetAside: true, since: new Date().toISOString(), cause: 'the rules threw' };
  await site.sandbox.pglite.query(
    `update besouro_turbo.rounds set failure = $1, created_at = now() - interval '1 hour',
       offer_expires_at = now() - interval '50 minutes', due_at = now() + interval '1 day' where id = $2`,
    [failure, roundId],
  );

  const office = await backOffice('/upkeep');
  await office.getByRole('link', { name: 'Review and void' }).click();
  await office.locator('.refusal summary').click();
  await office.getByText('the rules threw').waitFor();
  expect(await office.getByRole('button', { name: 'Void round' }).isDisabled()).toBe(true);
  await office.getByLabel('Reason').fill('ticket 4711');
  await confirm(office, 'Void round');
  await office.getByText('Voided', { exact: true }).waitFor();
  const { entries } = await site.operator.call(OPERATOR_ROUTES.operatorLog, { query: { subject: roundId } });
  expect(JSON.stringify(entries)).toContain('ticket 4711');

  await page.getByText('so it was voided').waitFor();
  await reachPhase(page, 'idle');
  await expect.poll(() => amountShown(page, 'balance'), { timeout: 30_000 }).toBe(balanceCents);
  await page.getByRole('button', { name: 'português' }).click();
  expect(await page.getByRole('alert').innerText()).toContain('foi anulada');
  await page.getByRole('link', { name: 'Histórico' }).click();
  expect(await page.locator(`[data-round="${roundId}"]`).innerText()).toContain('Anulada');
});

test('an exclusion can be permanent', async () => {
  const { playerId } = await site.operator.player(100);
  const office = await backOffice(`/player/${playerId}`);
  await office.getByLabel('Self-exclusion for').selectOption({ label: 'Permanent' });
  await confirm(office, 'Exclude');
  await office.getByText('Self-excluded permanently.').waitFor();
  expect(await site.operator.call(OPERATOR_ROUTES.playerLimits, { params: { playerId } })).toMatchObject({
    excluded: true,
    limits: { excludedUntil: FOR_EVER },
  });
});

// Last, since the title stays down.
test("the lobby, history and the player's file name a title that is down, and show the rest", async () => {
  const player = await regular(site);
  await site.sandbox.services.get('cyber-sampa')!.stop();
  (site.sandbox.services as Map<string, unknown>).delete('cyber-sampa');
  const page = await launch(site, player, '/');
  await page.getByText('Not available right now: Cyber Sampa.').waitFor();
  await page.getByRole('link', { name: 'History', exact: true }).click();
  await page.getByText('Rounds of Cyber Sampa cannot be shown').waitFor();
  expect(await page.locator('.round-row').count()).toBe(1);
  const office = await backOffice(`/player/${player.playerId}`);
  await office.getByText('Cyber Sampa did not answer').waitFor();
  expect(await office.getByRole('region', { name: 'Rounds' }).locator('tbody tr').count()).toBe(1);
});
