import { DEMOS_PER_PURGE, PURGE_DEMOS, WALLET_DEMO_ROUTES } from '@banca/contracts/routes/demos';
import type { Context } from '@banca/runtime/context';
import { purgeDemos } from '@banca/runtime/demo-purge';
import { OutageError } from '@banca/runtime/outage';
import { gamesOf } from './titles.ts';

const MAX_PASSES = 20;

/** The wallet forgets a demo last, so a purge that is cut short is taken up again by any gateway. */
export async function purgeEndedDemos({ ask, db, titles }: Context): Promise<void> {
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const body = await ask('wallet', WALLET_DEMO_ROUTES.endDemos).catch((error: unknown) => {
      // A gateway often starts before the wallet.
      if (error instanceof OutageError) return { playerIds: [] };
      throw error;
    });
    if (body.playerIds.length === 0) return;
    await purgeDemos(db, body.playerIds);
    for (const service of [...gamesOf(titles), 'seed', 'wallet']) await ask(service, PURGE_DEMOS, { body });
    if (body.playerIds.length < DEMOS_PER_PURGE) return;
  }
}
