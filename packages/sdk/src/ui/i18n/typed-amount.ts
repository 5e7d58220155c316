import { decimalsOf } from '@banca/contracts/currencies';
import { MAX_AMOUNT_CENTS } from '@banca/contracts/values';

/** Null for an empty field, undefined for no amount. A thousands mark is refused, since 1.000 reads two ways. */
export function centsTyped(text: string, currency: string, symbol: string): number | null | undefined {
  if (text.trim() === '') return null;
  const decimals = decimalsOf(currency);
  const [, whole, fraction = ''] = /^(\d+)(?:[.,](\d+))?$/.exec(text.replace(symbol, '').trim()) ?? [];
  if (whole === undefined || fraction.length > decimals) return undefined;
  const cents = Number(whole + fraction.padEnd(decimals, '0'));
  return cents <= MAX_AMOUNT_CENTS ? cents : undefined;
}
