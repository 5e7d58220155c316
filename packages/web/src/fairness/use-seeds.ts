import type { SeedState } from '@banca/contracts/account';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { commitment } from '@banca/sdk/fair';
import { call } from '@banca/sdk/ui/api/client';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { automaticSeed, isAutomatic } from '@banca/sdk/ui/session/own-seed';
import { useState } from 'react';
import { useSession } from '../session/session.ts';

export interface Seeds {
  state: SeedState | null;
  /** The last rotation made on this page. `kept` is whether it honoured both hashes that were on screen. */
  revealed: { serverSeed: string; kept: boolean } | null;
  busy: boolean;
  error: unknown;
  /** Whether the client seed in use is one that this browser made without asking. */
  automatic: boolean;
  /** With no client seed, an automatic one is renewed and any other is kept. */
  rotate: (clientSeed?: string) => void;
}

function loadSeeds(signal: AbortSignal): Promise<SeedState> {
  return call(PUBLIC_ROUTES.seed, { signal });
}

export function useSeeds(): Seeds {
  const { playerId } = useSession();
  const { value: state, error: loadError, reload } = useLoad(loadSeeds);
  const [revealed, setRevealed] = useState<Seeds['revealed']>(null);
  const [error, setError] = useState<unknown>(null);
  // Busy until the hashes on screen are replaced, since a second rotation needs the new one.
  const [rotatedFrom, setRotatedFrom] = useState<SeedState | null>(null);
  const busy = state === null || state === rotatedFrom;
  const automatic = state !== null && isAutomatic(playerId, state.clientSeed);

  async function rotateFrom(shown: SeedState, clientSeed: string): Promise<void> {
    const rotation = await call(PUBLIC_ROUTES.rotate, {
      body: { clientSeed, nextServerSeedHash: shown.nextServerSeedHash },
    });
    const { serverSeed } = rotation.revealed;
    setRevealed({
      serverSeed,
      kept:
        commitment(serverSeed) === shown.serverSeedHash &&
        rotation.serverSeedHash === shown.nextServerSeedHash,
    });
  }

  return {
    state,
    revealed,
    busy,
    automatic,
    error: error ?? loadError,
    rotate(clientSeed) {
      if (busy) return;
      setRotatedFrom(state);
      setError(null);
      const next = clientSeed ?? (automatic ? automaticSeed(playerId) : state.clientSeed);
      void rotateFrom(state, next).catch(setError).then(reload);
    },
  };
}
