import { type GameProps, Pending } from '@banca/sdk/ui';
import { Refused } from '@banca/sdk/ui/api/client';
import { Currency } from '@banca/sdk/ui/i18n/locale';
import { TITLES } from '@banca/sdk/ui/titles';
import type { ReactNode } from 'react';
import { useOwnStyles } from './styles.ts';

/** Hands the page to the screen of the title that `catalogue` describes. */
export function TitleScreen(props: Omit<GameProps, 'title'>): ReactNode {
  const { game, currency } = props.catalogue;
  const title = TITLES.get(game);
  useOwnStyles(game);
  if (!title?.ui) return <Pending error={new Refused({ code: 'UNKNOWN_GAME', detail: game })} />;
  return (
    <Currency value={currency}>
      <title.ui.Game {...props} title={{ id: game, name: title.name, refusals: title.ui.refusals }} />
    </Currency>
  );
}
