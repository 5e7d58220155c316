import { useText } from '@banca/sdk/ui/i18n/locale';
import { TITLES } from '@banca/sdk/ui/titles';
import type { ReactNode } from 'react';
import { changeQuery, useAddress } from './address.ts';
import { Choice } from './forms.tsx';
import { TERMS } from './text.ts';

export function titleOptions(): (readonly [id: string, name: string])[] {
  return [...TITLES.values()].map(({ id, name }) => [id, name]);
}

/** Narrows a list to one title, by `game` in the address. */
export function TitleChoice(): ReactNode {
  const terms = useText(TERMS);
  return (
    <Choice
      label={terms.title}
      value={useAddress().query.game ?? ''}
      options={[['', terms.everyTitle], ...titleOptions()]}
      onChange={({ target }) => changeQuery({ game: target.value })}
    />
  );
}
