import { useState } from 'react';
import { z } from 'zod';
import { tabShelf } from '../session/storage.ts';
import type { Play } from './use-play.ts';

const USUAL_STAKE_CENTS = 100;

/** The stake of the round in play; between rounds, a free round's or the one picked in this tab, while the title still offers it. */
export function useStake(
  { game, replay, stakeInPlayCents, freeBet }: Play,
  stakesCents: readonly number[],
): [number, (cents: number) => void] {
  const [picked, setPicked] = useState(() => tabShelf.read(`stake.${game}`, z.int()));
  const stake = [picked, USUAL_STAKE_CENTS].find((cents) => cents !== null && stakesCents.includes(cents));
  const pick = (cents: number): void => {
    tabShelf.write(`stake.${game}`, cents);
    setPicked(cents);
  };
  return [
    replay?.stakeCents ?? stakeInPlayCents ?? freeBet?.stakeCents ?? stake ?? stakesCents[0] ?? 0,
    pick,
  ];
}

/** Whether a paytable drawn for this stake is the one that paid the round on screen, so that a row may be lit. */
export function playedAt({ round }: Play, stakeCents: number): boolean {
  return round === null || round.stakeCents === stakeCents;
}
