import type { Round } from '@banca/contracts/round';
import { useEffect, useState } from 'react';
import { useSession } from '../session/session.ts';
import { useStore } from '../store.ts';
import { type PlayState, type Presenter, RoundDriver } from './driver.ts';

export interface Play extends PlayState {
  game: string;
  driver: RoundDriver;
  /** The past round being watched, where no bet can be placed. */
  replay: Round | null;
}

/** What the page of any title is given. */
export interface GameProps {
  /** The title's entry in the catalogue, which the title parses. */
  catalogue: unknown;
  reloadCatalogue: () => void;
  replay: Round | null;
}

export function usePlay(game: string, presenter: Presenter, { replay, reloadCatalogue }: GameProps): Play {
  const { playerId } = useSession();
  const [driver] = useState(() => new RoundDriver(playerId, game, presenter));
  const state = useStore(driver.state);

  useEffect(() => {
    if (replay) driver.replay(replay);
    else driver.resume();
    return () => driver.leave();
  }, [driver, replay]);

  // A refused bet may rest on a price or a stake that the operator has since changed.
  useEffect(() => {
    if (state.error) reloadCatalogue();
  }, [state.error, reloadCatalogue]);

  return { ...state, game, driver, replay };
}
