import type { Page } from 'playwright-core';
import type { Site } from '../browser/harness.ts';
import { arrangeItem, arrangeSpin, placeBet, reachPhase, shown } from '../browser/staging.ts';
import { arrangeTicket } from '../system/besouro-tickets.ts';
import type { Player } from '../system/client.ts';

/** A title's longest animation: `arrange` picks its seeds, and `play` runs it from the bet to the win. */
export interface Scene {
  game: string;
  arrange(site: Site, player: Player, page: Page): Promise<void>;
  play(page: Page): Promise<unknown>;
}

export const SCENES: readonly Scene[] = [
  {
    game: 'flip',
    async arrange(site, player, page) {
      await arrangeItem(site, player, 'carnaval', 'mascara-de-ouro');
      await page.locator('[data-case="carnaval"]').click();
    },
    play: shown,
  },
  {
    game: 'cyber-sampa',
    arrange: (site, player) =>
      arrangeSpin(
        site,
        player,
        ({ spin_result, bonus_session }) =>
          spin_result.nudge_offers.length === 0 && (bonus_session?.total_bonus_win ?? 0) > 100,
      ),
    play: shown,
  },
  {
    game: 'besouro-turbo',
    arrange: (site, player) => arrangeTicket(site.inside, player, 100, { zBallPattern: 'linha' }),
    async play(page) {
      await placeBet(page);
      await reachPhase(page, 'offer');
      await page.locator('.z-ball-numbers button:enabled').first().press('Enter');
      await page.locator('.z-ball-actions .primary').press('Enter');
      await reachPhase(page, 'idle');
    },
  },
];
