/** ISO 4217's currencies whose minor unit is not a hundredth. `Intl` follows custom instead, and differs. */
const OTHER_DECIMALS: readonly (readonly [decimals: number, codes: string])[] = [
  [0, 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF'],
  [3, 'BHD IQD JOD KWD LYD OMR TND'],
  [4, 'CLF UYW'],
];

export function isCurrency(code: string): boolean {
  return Intl.supportedValuesOf('currency').includes(code);
}

/** How many decimal places an amount in minor units has. */
export function decimalsOf(currency: string): number {
  return OTHER_DECIMALS.find(([, codes]) => codes.includes(currency))?.[0] ?? 2;
}

/** As `-12.50`. Made from the digits, since the largest balances are past what a division would keep exact. */
export function decimalText(minorUnits: number, currency: string): string {
  const decimals = decimalsOf(currency);
  const digits = String(Math.abs(minorUnits)).padStart(decimals + 1, '0');
  const point = digits.length - decimals;
  return `${minorUnits < 0 ? '-' : ''}${digits.slice(0, point)}${decimals > 0 ? '.' : ''}${digits.slice(point)}`;
}

/** An amount for a refusal's detail: `150 centavos`, or `1.50 USD`. */
export function amountText(minorUnits: number, currency: string): string {
  return currency === 'BRL' ? `${minorUnits} centavos` : `${decimalText(minorUnits, currency)} ${currency}`;
}
