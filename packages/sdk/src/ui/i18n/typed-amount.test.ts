import { expect, test } from 'vitest';
import { centsTyped } from './typed-amount.ts';

test.each([
  ['', null],
  ['0', 0],
  ['1234,56', 123_456],
  ['R$ 19.9', 1990],
  ['1.000', undefined],
  ['1.234,56', undefined],
  ['-5', undefined],
  ['1e3', undefined],
  ['muito', undefined],
  ['10000000001', undefined],
])('the amount typed as "%s" is %s centavos', (text, cents) =>
  expect(centsTyped(text, 'BRL', 'R$')).toBe(cents),
);

test('an amount is typed with as many decimals as its currency has', () => {
  expect(['1500', '15.5'].map((text) => centsTyped(text, 'JPY', '¥'))).toEqual([1500, undefined]);
  expect(['1.5', '1,234'].map((text) => centsTyped(text, 'KWD', 'KWD'))).toEqual([1500, 1234]);
});
