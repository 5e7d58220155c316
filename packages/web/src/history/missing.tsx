import { Notice } from '@banca/sdk/ui';
import { useText } from '@banca/sdk/ui/i18n/locale';
import { titleName } from '@banca/sdk/ui/titles';
import type { ReactNode } from 'react';
import { HISTORY_TEXT } from './text.ts';

/** Names the titles that did not answer, so that a partial list is not taken for the whole. */
export function MissingTitles({ games = [] }: { games: readonly string[] | undefined }): ReactNode {
  const text = useText(HISTORY_TEXT);
  return games.length > 0 && <Notice>{text.missing(games.map(titleName).join(', '))}</Notice>;
}
