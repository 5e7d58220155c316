import { nameOf } from '@banca/contracts/labels';
import { expect, test } from 'vitest';
import { figuresFor } from './figures.ts';

test('times are those of the operator, and a date is never moved by a zone', () => {
  const { time, day } = figuresFor('pt-BR', 'America/Sao_Paulo');
  expect(figuresFor('pt-BR', 'Asia/Tokyo').time('2026-03-10T02:59:59Z')).toBe('10/03/2026, 11:59:59');
  expect(time('2026-03-10T02:59:59Z')).toBe('09/03/2026, 23:59:59');
  expect(day('2026-03-10')).toBe('10 mar.');
});

test('a code with no name stands for itself', () => expect(nameOf({}, 'constructor')).toBe('constructor'));
