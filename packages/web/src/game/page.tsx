import { playedMaths } from '@banca/contracts/catalogue';
import type { Round } from '@banca/contracts/round';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { Pending } from '@banca/sdk/ui';
import { call, Refused } from '@banca/sdk/ui/api/client';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { TITLES } from '@banca/sdk/ui/titles';
import { type ReactNode, useCallback } from 'react';
import { useSession } from '../session/session.ts';
import { TitleScreen } from './screen.tsx';

export function GamePage({ game, replay = null }: { game: string; replay?: Round | null }): ReactNode {
  const { playerId } = useSession();
  const { value, error, reload } = useLoad(
    useCallback(
      async (signal) => {
        if (!TITLES.get(game)?.ui) throw new Refused({ code: 'UNKNOWN_GAME', detail: game });
        return call(PUBLIC_ROUTES.game, {
          params: { game },
          query: replay ? playedMaths(replay) : {},
          signal,
        });
      },
      [game, replay],
    ),
  );
  if (!value) return <Pending error={error} />;
  return <TitleScreen playerId={playerId} catalogue={value} reloadCatalogue={reload} replay={replay} />;
}

export function ReplayPage({ roundId }: { roundId: string }): ReactNode {
  const { value, error } = useLoad(
    useCallback(
      async (signal) => {
        const round = await call(PUBLIC_ROUTES.round, { params: { roundId }, signal });
        if (round.status !== 'settled') throw new Refused({ code: 'ROUND_NOT_SETTLED', detail: roundId });
        return round;
      },
      [roundId],
    ),
  );
  return value ? <GamePage game={value.game} replay={value} /> : <Pending error={error} />;
}
