import { roundNews } from '@banca/sdk/ui/round/play-news';
import { tabShelf } from '@banca/sdk/ui/session/storage';
import { Store } from '@banca/sdk/ui/store';
import { tell } from '../embedding/host.ts';
import { newTally, type Tally, tallySchema, withRound } from './tally.ts';

export const tally = new Store<Tally>(newTally('', Date.now()));

function save(value: Tally): void {
  tabShelf.write('tally', value);
  tally.set(value);
}

export function noteRealityCheck(): void {
  save({ ...tally.get(), checkedAt: Date.now() });
}

/** Counts the session's rounds through reloads, and tells the operator's page as each starts and ends. */
export function keepTally(sessionId: string): void {
  const stored = tabShelf.read('tally', tallySchema);
  save(stored?.sessionId === sessionId ? stored : newTally(sessionId, Date.now()));
  roundNews.subscribe(() => {
    const news = roundNews.get();
    if (!news) return;
    const { roundId, game, currency, status, wageredCents, winCents } = news.round;
    const wasOpen = roundId in tally.get().open;
    save(withRound(tally.get(), news.round, news.isShown));
    const isOpen = roundId in tally.get().open;
    const facts = { roundId, game, currency, wageredCents };
    if (isOpen && !wasOpen) tell('roundStarted', facts);
    if (wasOpen && !isOpen) tell('roundEnded', { ...facts, status, winCents });
  });
}
