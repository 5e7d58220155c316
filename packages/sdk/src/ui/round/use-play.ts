import type { GameInfo } from '@banca/contracts/catalogue';
import type { AnyBet, Round } from '@banca/contracts/round';
import { useEffect, useLayoutEffect, useState } from 'react';
import type { Translated } from '../i18n/locale.ts';
import { useStore } from '../store.ts';
import { RoundDriver } from './driver.ts';
import type { PlayState, Presenter } from './play-state.ts';
import { type FreeRounds, useFreeRounds } from './use-free-rounds.ts';

export interface Play extends PlayState {
  game: string;
  title: GameProps['title'];
  driver: RoundDriver;
  /** The past round being watched, where no bet can be placed. */
  replay: Round | null;
  freeRounds: FreeRounds | null;
  /** While the player is on free rounds: the fields that the grant fixes, which the title's screen should show. */
  freeBet: AnyBet | null;
}

/** What the page of any title is given. */
export interface GameProps {
  title: { id: string; name: string; refusals?: Readonly<Record<string, Translated>> };
  playerId: string;
  /** The title's entry in the catalogue, which the title parses. */
  catalogue: GameInfo;
  reloadCatalogue: () => void;
  replay: Round | null;
}

export function usePlay(
  presenter: Presenter,
  { title, playerId, catalogue, replay, reloadCatalogue }: GameProps,
): Play {
  const game = title.id;
  const [driver] = useState(() => new RoundDriver(playerId, game, presenter));
  const state = useStore(driver.state);
  const freeRounds = useFreeRounds(game, state, replay !== null);
  const grant = freeRounds?.isOn ? freeRounds.grant : null;

  useLayoutEffect(() => {
    driver.freeBet = grant && { ...grant.bet, grantId: grant.grantId };
  }, [driver, grant]);

  useLayoutEffect(() => {
    driver.catalogue = catalogue;
  }, [driver, catalogue]);

  useEffect(() => {
    if (replay) driver.replay(replay);
    else driver.resume();
    return () => driver.leave();
  }, [driver, replay]);

  // A refused bet may rest on odds, a price or a stake that the operator has since changed.
  useEffect(() => {
    if (state.error) reloadCatalogue();
  }, [state.error, reloadCatalogue]);

  return { ...state, game, title, driver, replay, freeRounds, freeBet: grant?.bet ?? null };
}
