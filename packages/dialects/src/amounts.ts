import { decimalsOf } from '@banca/contracts/currencies';

/** Caleta and Hub88 count every currency in hundred-thousandths. */
export function unitsPerCent(currency: string): number {
  return 10 ** (5 - decimalsOf(currency));
}

/** A balance is only shown, so a fraction of a centavo is dropped and an overdraft shows as nothing. */
function shown(cents: number): number {
  return Math.min(Math.max(Math.floor(cents), 0), Number.MAX_SAFE_INTEGER);
}

export function balanceFromUnits(units: unknown, currency: string): number | null {
  return typeof units === 'number' ? shown(units / unitsPerCent(currency)) : null;
}

/** Works on the digits, since `1.15 * 100` is not 115. */
export function balanceFromDecimal(decimal: unknown, currency: string): number | null {
  const [, whole, fraction = ''] = /^(-?\d{1,30})(?:\.(\d+))?$/.exec(String(decimal)) ?? [];
  const decimals = decimalsOf(currency);
  return whole === undefined
    ? null
    : shown(Number(whole + fraction.padEnd(decimals, '0').slice(0, decimals)));
}
