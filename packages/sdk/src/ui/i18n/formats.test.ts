import { expect, test } from 'vitest';
import { formatsFor } from './formats.ts';

test.each([
  ['pt-BR', 'BRL', 123_456, 'R$ 1.234,56', '1234,56'],
  ['en', 'BRL', -5, '−R$ 0.05', '0.05'],
  ['pt-BR', 'USD', 100, 'US$ 1,00', '1,00'],
  ['en', 'JPY', 1500, '¥ 1,500', '1500'],
  ['en', 'KWD', 1500, 'KWD 1.500', '1.500'],
  // ISO 4217 gives it two decimals, and Intl none.
  ['en', 'IDR', 150_050, 'IDR 1,500.50', '1500.50'],
  ['en', 'BRL', Number.MAX_SAFE_INTEGER, 'R$ 90,071,992,547,409.91', '90071992547409.91'],
])('in %s, %s %d is %s', (locale, currency, cents, shown, typed) => {
  const { money, typedMoney } = formatsFor(locale, currency);
  expect([money(cents), typedMoney(cents)]).toEqual([shown.replace(' ', '\u00a0'), typed]);
});
