import type { Round } from '@banca/contracts/round';
import type { Note } from '../sound/synth.ts';
import type { Timeline } from './timeline.ts';

/** Where a showing begins: at the bet, or at the offer that the player has already seen. */
export type From = 'start' | 'offer';

/** A title's part: it draws what the server recorded, and decides nothing. */
export interface Presenter {
  present(round: Round, from: From, timeline: Timeline): Promise<void>;
  /** Takes the last win off the screen after a refused bet, and leaves what the player has picked. */
  clear(): void;
  readonly fanfare: readonly Note[];
}

export interface PlayState {
  phase: 'loading' | 'idle' | 'sending' | 'showing' | 'offer';
  /** The round on screen, once it has been shown. Nothing can read a result here too early. */
  round: Round | null;
  /** False for a round that was only put back on screen, which is not celebrated again. */
  fresh: boolean;
  /** True from a refused bet to the next round, while no win may be shown. */
  cleared: boolean;
  stakeInPlayCents: number | null;
  error: unknown;
}

export const LOADING: PlayState = {
  phase: 'loading',
  round: null,
  fresh: false,
  cleared: false,
  stakeInPlayCents: null,
  error: null,
};
