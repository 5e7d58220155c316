import type { Round } from '@banca/contracts/round';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { type ReactNode, useCallback } from 'react';
import { call, Refused } from '../api/client.ts';
import { useLoad } from '../api/use-load.ts';
import { Pending } from '../shell/notice.tsx';
import { TITLES } from '../titles.ts';

export function GamePage({ game, replay = null }: { game: string; replay?: Round | null }): ReactNode {
  const title = TITLES.get(game);
  const { value, error, reload } = useLoad(
    useCallback(
      async (signal) => {
        if (!TITLES.has(game)) throw new Refused({ code: 'UNKNOWN_GAME', detail: game });
        return call(PUBLIC_ROUTES.game, { params: { game }, signal });
      },
      [game],
    ),
  );
  if (!title || !value) return <Pending error={error} />;
  return <title.Game catalogue={value} reloadCatalogue={reload} replay={replay} />;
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
