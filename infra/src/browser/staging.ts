import type { Round } from '@banca/contracts/round';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { besouroResult } from '@banca/besouro-turbo/rules/schemas';
import { type CyberSampaResult, cyberSampaResult } from '@banca/cyber-sampa/rules/schemas';
import { flipInfo, ROLL_COUNT } from '@banca/flip/rules/schemas';
import { SHIPPED_REEL_SET } from '@banca/cyber-sampa/rules/shipped';
import { cyberSampa } from '@banca/cyber-sampa/rules/title';
import { below } from '@banca/sdk/fair';
import { flip } from '@banca/flip/rules/title';
import type { BrowserContextOptions, Page } from 'playwright-core';
import type { Player } from '../system/client.ts';
import { arrangeSeeds } from '../system/known-seed.ts';
import type { Site } from './harness.ts';

/** A player with a round behind them, so that the client keeps the seeds that a test arranges. */
export async function regular(site: Site, depositCents = 100_000): Promise<Player> {
  const player = await site.operator.player(depositCents);
  await player.play({ game: 'flip', caseId: 'boteco', stakeCents: 100 });
  return player;
}

/** Goes through the player's launch link to a page. */
export async function launch(
  site: Site,
  player: Player,
  path: string,
  options?: BrowserContextOptions,
): Promise<Page> {
  const page = await site.open(String(player.session.launchUrl), options);
  await page.getByTestId('balance').waitFor();
  await page.goto(`/#${path}`);
  return page;
}

export async function reachPhase(page: Page, phase: 'idle' | 'showing' | 'offer'): Promise<void> {
  await page.locator(`.game[data-phase="${phase}"]`).waitFor();
}

/** Closing the rules steps back in the browser's history, and a navigation that overtakes the step is undone by it. */
export async function closeRules(page: Page, press = () => page.keyboard.press('Escape')): Promise<void> {
  await press();
  // Not `waitForFunction`, whose second look breaks the page's content security policy.
  while ((await page.evaluate('history.state')) !== null) await page.waitForTimeout(20);
}

/** From now on, through reloads too, the page's timers run only under `page.clock.runFor`. */
export async function stopClock(page: Page): Promise<void> {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
}

/** Presses the main button, and returns the server's answer. */
export async function placeBet(page: Page, press = () => page.getByTestId('play').click()): Promise<Round> {
  await reachPhase(page, 'idle');
  const [response] = await Promise.all([page.waitForResponse('**/v1/rounds'), press()]);
  return PUBLIC_ROUTES.bet.reply.parse(await response.json());
}

/** Places a bet that leads to no offer, and waits for the end of its showing. */
export async function shown(page: Page): Promise<Round> {
  const round = await placeBet(page);
  await reachPhase(page, 'idle');
  return round;
}

/** The player's next roll on this case lands on the item that `itemId` names. A rare one starts a FLIP. */
export async function arrangeItem(site: Site, player: Player, caseId: string, itemId: string): Promise<void> {
  const { cases } = flipInfo.parse(await player.call(PUBLIC_ROUTES.game, { params: { game: 'flip' } }));
  const item = cases.find(({ id }) => id === caseId)?.items.find(({ id }) => id === itemId);
  if (!item) throw new Error(`case ${caseId} has no ${itemId}`);
  await arrangeSeeds(site.inside, player, flip, (wordsAt) => {
    const roll = below(wordsAt(0)[0], ROLL_COUNT);
    return roll >= item.hashRangeStart && roll <= item.hashRangeEnd;
  });
}

export async function arrangeSpin(
  site: Site,
  player: Player,
  wanted: (result: CyberSampaResult) => boolean,
): Promise<void> {
  const maths = cyberSampa.readMaths(SHIPPED_REEL_SET);
  const input = { bet: { stakeCents: 100 }, basis: null, draw: null };
  await arrangeSeeds(site.inside, player, cyberSampa, (wordsAt) => {
    const state = cyberSampa.open(maths, input, wordsAt(0));
    return wanted(cyberSampaResult.parse(cyberSampa.view(maths, state, { roundId: '', serverSeedHash: '' })));
  });
}

/** Buys tickets until one has a beetle after its eighth ball. */
export async function ticketWithEarlyBeetle(player: Player): Promise<Round> {
  for (;;) {
    const round = await player.play({ game: 'besouro-turbo', stakeCents: 25 });
    if (besouroResult.parse(round.result).beetles[0]?.trigger_after_ball === 8) return round;
  }
}
