import type { StatementPosting } from '@banca/contracts/statement';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { statementSheet } from './csv.ts';

const POSTING: StatementPosting = {
  ref: 'ref',
  kind: 'stake',
  at: '2026-03-10T02:59:59.000Z',
  roundId: null,
  game: 'flip',
  amountCents: -5,
  postedCents: Number.MAX_SAFE_INTEGER,
};

describe.each([
  ['en', ',', '.'],
  ['pt-BR', ';', ','],
] as const)('in %s', (locale, delimiter, mark) => {
  const lineOf = (playerId: string): string =>
    statementSheet(locale, playerId, 'BRL', 'America/Sao_Paulo').lines([POSTING]);
  const cellsOf = (playerId: string): string[] => parse(lineOf(playerId), { delimiter })[0]!;

  test.each([
    '=1+1',
    '+55 11',
    '-2+3',
    '@SUM(A1)',
    ' =1',
    '＝1',
    "'a",
    '007',
    '12345678901234567890',
    '1e5',
    '1/2',
    '10%',
    'TRUE',
    'falso',
    'mar-25',
    '1-Dez',
    'SEP2',
  ])('the id %s is marked as text', (playerId) => expect(cellsOf(playerId)[0]).toBe(`'${playerId}`));

  test.each(['ana', 'maria2', 'João "Jota"', 'a;=1', 'a,=1'])('the id %s is left as it is', (playerId) =>
    expect(cellsOf(playerId)[0]).toBe(playerId),
  );

  test.each(['a;=1', 'a,=1'])('%s is quoted, whichever separator the spreadsheet splits on', (playerId) =>
    expect(lineOf(playerId).startsWith(`"${playerId}"`)).toBe(true),
  );

  test('amounts are exact numbers, and the time is that of São Paulo', () =>
    expect(cellsOf('ana')).toEqual([
      'ana',
      '2026-03-09 23:59:59',
      'stake',
      'flip',
      '',
      'ref',
      'BRL',
      `-0${mark}05`,
      `90071992547409${mark}91`,
    ]));
});
