import { type ReactNode, useText } from 'banca/sdk/ui';
import type { SymbolName } from '../rules/schemas.ts';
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
