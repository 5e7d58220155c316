import { Currency, useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useContext } from 'react';
import { useOperator } from './access.ts';
import { changeQuery } from './address.ts';
import { Choice } from './forms.tsx';
import { TERMS } from './text.ts';

/** Sets the `Currency` of the whole screen. An operator with one currency has nothing to choose. */
export function CurrencyChoice(): ReactNode {
  const terms = useText(TERMS);
  const { currencies } = useOperator();
  const currency = useContext(Currency);
  return (
    currencies.length > 1 && (
      <Choice
        label={terms.currency}
        translate="no"
        value={currency}
        options={currencies.map(({ code }) => [code, code])}
        onChange={({ target }) => changeQuery({ currency: target.value })}
      />
    )
  );
}
