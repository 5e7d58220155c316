import { expect, test } from 'vitest';
import { centsTyped, figuresFor, nameOf } from './figures.ts';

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

test('times are those of the operator, and a date is never moved by a zone', () => {
  const { time, day } = figuresFor('pt-BR', 'America/Sao_Paulo');
  expect(figuresFor('pt-BR', 'Asia/Tokyo').time('2026-03-10T02:59:59Z')).toBe('10/03/2026, 11:59:59');
  expect(time('2026-03-10T02:59:59Z')).toBe('09/03/2026, 23:59:59');
  expect(day('2026-03-10')).toBe('10 mar.');
});

test('a code with no name stands for itself', () => expect(nameOf({}, 'constructor')).toBe('constructor'));
