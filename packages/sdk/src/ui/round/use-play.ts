import type { Round } from '@banca/contracts/round';
import { useEffect, useState } from 'react';
import type { Translated } from '../i18n/locale.ts';
import { useStore } from '../store.ts';
import { type PlayState, type Presenter, RoundDriver } from './driver.ts';

export interface Play extends PlayState {
  game: string;
  title: GameProps['title'];
  driver: RoundDriver;
  /** The past round being watched, where no bet can be placed. */
  replay: Round | null;
}

/** What the page of any title is given. */
export interface GameProps {
  title: { id: string; name: string; refusals?: Readonly<Record<string, Translated>> };
  playerId: string;
  /** The title's entry in the catalogue, which the title parses. */
  catalogue: unknown;
  reloadCatalogue: () => void;
  replay: Round | null;
}

export function usePlay(presenter: Presenter, { title, playerId, replay, reloadCatalogue }: GameProps): Play {
  const game = title.id;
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

  return { ...state, game, title, driver, replay };
}
