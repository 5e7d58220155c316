import { readFileSync } from 'node:fs';
import importPrizeTable from '@banca/besouro-turbo/server/importer';
import importCase from '@banca/flip/server/importer';
import { assetPath } from '@banca/runtime/assets';
import { Refused } from '@banca/runtime/http/refused';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';

type File = string | Buffer;
type Importer = (bytes: Buffer) => Promise<{ file: unknown }>;

const example = (name: string): string =>
  readFileSync(assetPath(`docs/examples/${name}`), 'utf8')
    .replace('\ufeff', '')
    .replaceAll('\r\n', '\n');
const [CASE, TABLE] = [example('flip-case.csv'), example('besouro-turbo-table.csv')];
const read = async (importer: Importer, file: File): Promise<unknown> =>
  (await importer(Buffer.from(file))).file;

async function faultOf(importer: Importer, file: File): Promise<string | null> {
  try {
    await read(importer, file);
    return null;
  } catch (error) {
    if (error instanceof Refused && error.refusal.code === 'INVALID_FILE') return error.refusal.detail;
    throw error;
  }
}

function resaved(csv: string, delimiter: string, change = (row: string[]): string[] => row): string {
  return stringify(parse(csv, { delimiter: ';' }).map(change), { delimiter });
}

const inEnglish = (cell: string): string =>
  /^(R\$ )?[\d.,]+$/.test(cell) ? cell.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.')) : cell;

describe.each([
  ['a case', importCase, CASE, example('flip-case.json')],
  ['a prize table', importPrizeTable, TABLE, example('besouro-turbo-table.json')],
])('%s', (_, importer: Importer, csv, json) => {
  const [, , header = '', ...rows] = csv.split('\n');

  test.each<[string, File]>([
    ['semicolons, reais and a title above the header', csv],
    ['no title', [header, ...rows].join('\n')],
    ['a byte-order mark and CRLF', `\ufeff${csv.replaceAll('\n', '\r\n')}`],
    ['Windows-1252', iconv.encode(csv, 'windows-1252')],
    ['UTF-16 and tabs', iconv.encode(resaved(csv, '\t'), 'utf-16')],
    ['commas', resaved(csv, ',')],
    ['commas and English numbers', resaved(csv, ',', (row) => row.map(inEnglish))],
    ['a sep= line', `sep=;\n${csv}`],
    ['a header in capitals', csv.replace(header, header.toUpperCase())],
    [
      'words in any case',
      csv.replace(/;(Sim|Não|Comum|Extraordinário|Bingo|Quatro Cantos);/g, (word) => word.toUpperCase()),
    ],
    ['blank rows', csv.replaceAll('\n', '\n\n;;;\n')],
    ['padded cells and hard spaces', csv.replaceAll(' ', '\u00a0').replaceAll(';', ' ; ')],
    ['decomposed accents', csv.normalize('NFD')],
    [
      'columns in another order, and one of notes',
      resaved(csv, ';', (row) => [...row.toReversed(), row.some(Boolean) ? 'obs' : '']),
    ],
    ['merged cells', csv.replace(/(?<=\n(arraia|dez-mil);[^]*\n)\1;/g, ';')],
    ['a repeated header', [header, rows[0], header, ...rows.slice(1)].join('\n')],
    ['a total', `${csv}Total;;;10.000\n`],
    ['a total of every column', `${csv}${header.replace(/[^;]+/g, '171').replace('171', 'TOTAL')}\n`],
    ['JSON', json],
    ['JSON in Windows-1252', iconv.encode(json, 'windows-1252')],
    [
      'JSON with decomposed accents and hard spaces',
      json.normalize('NFD').replace(/(?<=\p{L}) (?=\p{L})/gu, '\u00a0'),
    ],
  ])('with %s reads as the clean file', async (_, file) =>
    expect(await read(importer, file)).toEqual(JSON.parse(json)),
  );

  test.each<[string, File, string]>([
    ['nothing', ' \n', 'the file is empty'],
    ['a header alone', header, 'row 1: there are no rows under the header'],
    ['no header', rows.join('\n'), 'no row is a header'],
    ['a workbook', Buffer.from('504b03041400', 'hex'), 'this is a workbook'],
    ['MS-DOS accents in its header', iconv.encode(csv, 'cp850'), 'the header has no column'],
    [
      'UTF-16 with no byte-order mark',
      Buffer.from(csv, 'utf16le'),
      'row 1: it has a character that is not text',
    ],
    ['an open quotation mark', [header, rows[0], `"${rows[1]}`].join('\n'), 'row 3: a quotation mark'],
    ['a cell too many', `${header}\n${rows[0]};9`, 'row 2: it has more cells than the header'],
    ['two files in one', `${header}\n${rows[0]}\noutra${rows[1]}`, 'differs from'],
    ['too many rows', `${header}\n${`${rows[0]}\n`.repeat(201)}`, 'row 202: a file has at most 200 rows'],
    ['JSON cut short', json.slice(0, 100), 'not valid JSON'],
    ['JSON under a comment', `// draft\n${json}`, 'not valid JSON'],
    ['JSON nested without end', `${'['.repeat(100_000)}${']'.repeat(100_000)}`, ''],
  ])('%s is refused', async (_, file, cause) => expect(await faultOf(importer, file)).toContain(cause));

  test('any damage gives a value or a refusal, never a crash', async () => {
    const damage = fc.tuple(
      fc.constantFrom(csv, json),
      fc.nat(csv.length),
      fc.nat(20),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    await fc.assert(
      fc.asyncProperty(
        damage,
        async ([text, at, cut, added]) =>
          (await faultOf(importer, text.slice(0, at) + added + text.slice(at + cut))) !== '',
      ),
      { seed: 1 },
    );
  });
});

describe('numbers', () => {
  const withValue = (cell: string): string => CASE.replace('R$ 1.234,56', cell);

  test.each([
    ['R$ 1.234,56', 123_456],
    ['1234,5', 123_450],
    ['R$1.234', 123_400],
    ['1 234,56 BRL', 123_456],
    ['19,99', 1999],
    ['R$ -', 0],
  ])('%s is %i centavos', async (cell, cents) =>
    expect((await importCase(Buffer.from(withValue(cell)))).file.items[6]?.valueCents).toBe(cents),
  );

  test.each([
    ['1,230', 'may have a thousands mark or decimals'],
    ['12,3456', 'must be an amount'],
    ['-5,00', 'must be an amount'],
    ['1,23E+05', 'scientific notation'],
    ['#REF!', 'must be an amount'],
    ['10x', 'not a multiple'],
    ['', 'is empty'],
    ['99999999999999999999', 'too large'],
  ])('"%s" is refused by row, column and cause', async (cell, cause) =>
    expect(await faultOf(importCase, withValue(cell))).toMatch(
      new RegExp(`^row 10, column "Valor": .*${cause}`),
    ),
  );

  test.each([
    [
      'Tabela;Múltiplo;Bola Z;Bilhetes\nt;0;;2,000',
      '"2,000" may have a thousands mark or decimals; write 2000',
    ],
    [
      'Tabela,Múltiplo,Bola Z,Bilhetes\nt,0,,2.000',
      '"2.000" may have a thousands mark or decimals; write 2000',
    ],
    [
      'Tabela,Múltiplo,Bola Z,Bilhetes\nt,0.0,,2.000',
      '"2.000" may have a thousands mark or decimals; write 2000',
    ],
    ['Tabela;Múltiplo;Bola Z;Bilhetes\nsoma;0;;5\nsoma;1;;', 'row 3, column "Bilhetes": is empty'],
    ['Tabela;Múltiplo;Bola Z;Bilhetes\nt;R$ 5,00;;5', 'a whole number, not reais'],
    ['Tabela;Múltiplo;Bola Z;Bilhetes\nt;0;#N/D;5', 'row 2, column "Bola Z"'],
  ])('%j is not guessed at', async (file, cause) =>
    expect(await faultOf(importPrizeTable, file)).toContain(cause),
  );
});

test('an item named Total is kept', async () => {
  const file = CASE.replace('arraia;Caixa do Arraiá;R$ 13,50;coroa-do-arraia;Coroa do Arraiá', ';;;;Total');
  expect((await importCase(Buffer.from(file))).file.items[6]).toMatchObject({
    id: 'total',
    valueCents: 123_456,
  });
});

test('any number of blank rows may end a file, but not lie within it', async () => {
  const blanks = '\n;;\r\n'.repeat(100_000);
  expect(await read(importCase, CASE + blanks)).toEqual(await read(importCase, CASE));
  expect(await faultOf(importCase, `${CASE}${blanks}x`)).toMatch(/^row 2001: .* 2000 with the blank ones/);
});
