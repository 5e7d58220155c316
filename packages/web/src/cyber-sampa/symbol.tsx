import type { SymbolName } from '@banca/contracts/titles/cyber-sampa';
import type { ReactNode } from 'react';
import { useText } from '../i18n/locale.ts';
import { CYBER_TEXT } from './text.ts';

export function SymbolPicture({ symbol }: { symbol: SymbolName }): ReactNode {
  const text = useText(CYBER_TEXT);
  return (
    <img
      className="symbol"
      src={`/art/cyber-sampa/${symbol.toLowerCase()}.svg`}
      alt={text.symbol[symbol]}
      draggable={false}
    />
  );
}
