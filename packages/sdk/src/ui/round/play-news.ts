import type { Round } from '@banca/contracts/round';
import { Store } from '../store.ts';
import type { PlayState } from './play-state.ts';

// What passes between the title in play and the page around it.

/** Null where no title is on screen. */
export const playPhase = new Store<PlayState['phase'] | null>(null);

/** The latest word of a live round. Until `isShown`, its win is still a secret from the player. */
export const roundNews = new Store<{ round: Round; isShown: boolean } | null>(null);

/** The operator's minimum time for a round. A result waits for it, even if its animation is skipped. */
export const minRoundMs = new Store(0);
