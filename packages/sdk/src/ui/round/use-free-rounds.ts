import type { Grant } from '@banca/contracts/grant';
import { GRANT_ROUTES } from '@banca/contracts/routes/grants';
import { useEffect, useState } from 'react';
import { call } from '../api/client.ts';
import type { PlayState } from './play-state.ts';

export interface FreeRounds {
  grant: Grant;
  /** False while the player keeps them for later, and bets with money. */
  isOn: boolean;
  toggle: () => void;
  /** Leaves a grant that has ended, for the next one or for bets with money. */
  dismiss: () => void;
}

async function readGrant(
  game: string,
  grantId: string | undefined,
  signal: AbortSignal,
): Promise<Grant | null> {
  if (grantId) return call(GRANT_ROUTES.grant, { params: { grantId }, signal });
  return (await call(GRANT_ROUTES.grants, { signal })).grants.find((grant) => grant.game === game) ?? null;
}

/**
 * The title's next grant. One that has ended stays until it is dismissed, so that no run of taps goes on from
 * free rounds to money.
 */
export function useFreeRounds(
  game: string,
  { phase, round }: PlayState,
  isReplay: boolean,
): FreeRounds | null {
  const [known, setGrant] = useState<Grant | null>(null);
  const [isOn, setOn] = useState(true);
  const [looks, setLooks] = useState(0);
  const grant = isOn || known?.remaining !== 0 ? known : null;
  const grantId = (round?.status === 'awaiting_action' && round.grantId) || grant?.grantId;
  // A grant is read only between showings, where its total cannot give a win away. With none, bets ask nothing.
  const canRead = !isReplay && phase !== 'loading' && (!grantId || phase === 'idle' || phase === 'offer');
  const shown = grantId && `${round?.roundId} ${round?.status}`;

  useEffect(() => {
    const look = (): void => setLooks((count) => count + 1);
    addEventListener('focus', look);
    return () => removeEventListener('focus', look);
  }, []);

  useEffect(() => {
    if (!canRead) return undefined;
    const leaving = new AbortController();
    // The game is played without them, and the next look may fare better.
    readGrant(game, grantId, leaving.signal).then(setGrant, () => undefined);
    return () => leaving.abort();
  }, [game, grantId, canRead, shown, looks]);

  if (!grant) return null;
  return { grant, isOn, toggle: () => setOn(!isOn), dismiss: () => setGrant(null) };
}
