import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { call, Refused } from '@banca/sdk/ui/api/client';
import { useLoad } from '@banca/sdk/ui/api/use-load';
import { useText } from '@banca/sdk/ui/i18n/locale';
import { titleName } from '@banca/sdk/ui/titles';
import { type ReactNode, useCallback } from 'react';
import { FAIRNESS_TEXT } from './text.ts';

/** Leads to the round that barred a rotation, if that is what `error` is. */
export function OpenRoundLink({ error }: { error: unknown }): ReactNode {
  const text = useText(FAIRNESS_TEXT);
  const roundId = error instanceof Refused && error.refusal.code === 'ROUND_OPEN' && error.refusal.roundId;
  const { value: round } = useLoad(
    useCallback(
      async (signal) => (roundId ? call(PUBLIC_ROUTES.round, { params: { roundId }, signal }) : null),
      [roundId],
    ),
  );
  return (
    round && (
      <a className="pill-button" href={`#/play/${round.game}`}>
        {text.openRound(titleName(round.game))}
      </a>
    )
  );
}
