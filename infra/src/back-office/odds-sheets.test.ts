import importPrizeTable from '@banca/besouro-turbo/server/importer';
import { flipStudy } from '@banca/flip/rules/study';
import importCase from '@banca/flip/server/importer';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { percentCell, workbookOf } from './workbooks.ts';

const HEADER = ['Case id', 'Case name', 'Price', 'Item', 'Value', 'Rarity'];
const itemOf = (index) => ['odds', 'Odds', 5, `Item ${index}`, [3.95, 100][index] ?? 1, 'Comum'];
/** `cells` has the odds of each row, parted by `|`, and the columns of each by `;`. */
const sheet = (headings, cells) =>
  [[...HEADER, headings], ...cells.split('|').map((own, index) => [...itemOf(index), own])]
    .map((row) => row.join(';').replace('3.95', '3,95'))
    .join('\n');
const withCommas = (headings, cells) => sheet(headings, cells).replace('3,95', '3.95').replaceAll(';', ',');
const book = (heading, cells) =>
  workbookOf({ Case: [[...HEADER, heading], ...cells.map((cell, index) => [...itemOf(index), cell])] });

const read = (file) => importCase(Buffer.from(file));
const rollsOf = async (file) =>
  (await read(file)).file.items.map((item) => item.hashRangeEnd - item.hashRangeStart + 1);
const refusalOf = (file, importer = read) =>
  importer(file).then(
    () => null,
    (error) => error.refusal,
  );

test('99% and 1% return 98.21%, with nothing to fit', async () => {
  const { file, fitting } = await read(withCommas('Chance', '99.000%|1.000%'));
  expect([flipStudy.parSheet(file).rtp, fitting]).toEqual([0.9821, undefined]);
});

test.each([
  ['Chance', '99%|1%'],
  ['Chance', '99,000 %|1,000 %'],
  ['Chance', '99.000%|1.000%'],
  ['Probabilidade (%)', '99|1'],
  ['Probability', '0,99|0,01'],
  ['Probability', '9.9E-01|1E-02'],
  ['Odds', '99%|1 in 100'],
  ['Chance', '1 em 1,0101|1/100'],
  ['1 in N', '1.0101|100'],
  ['Peso', '99|1'],
  ['Weight', '99.000|1.000'],
  ['Weight', '4.950|50'],
  ['From;To', '0;98999|99000;99999'],
  ['From;To', '1;99.000|99.001;100.000'],
  ['From;To', '0;99000|99000;100000'],
  ['From;To', '0.0;98999.0|99000.0;99999.0'],
  ['From;To', '0,00;98,99|99,00;99,99'],
  ['Range', '1 - 990,000|990,001 - 1,000,000'],
  ['Range', '101–10000|1–100'],
  ['Faixa', '#1 a #99|#100'],
  ['Roll range', '[0, 99000)|[99000, 100000)'],
  ['Range', '0..98999|99000 to 99999'],
  ['Range;Chance', '1-99000;99%|99001-100000;1 in 100'],
  ['From;To;Chance', ';;99%|;;1%'],
])('%s as %s is 99 to 1', async (headings, cells) =>
  expect(await rollsOf(sheet(headings, cells))).toEqual([99_000, 1000]),
);

test('ranges keep their places, and the row at fault is named in the numbering of the sheet', async () => {
  const { items } = (await read(sheet('Range', '101-10000|1-100'))).file;
  expect(items.map((item) => item.hashRangeStart)).toEqual([1000, 0]);
  expect(await refusalOf(sheet('Range', '1-99000|99002-100000'))).toEqual({
    code: 'INVALID_MATHS',
    detail: 'row 3: rolls 99001 to 99001 belong to no item',
    values: { fault: 'ROLLS_UNOWNED', row: 3, from: '99001', to: '99001' },
  });
});

test.each([
  [
    'From;To;Chance',
    '0;99899;99%|99900;99999;1%',
    'CHANCE_DISAGREES',
    'row 2, column "Chance": "99%" disagrees with "From–To", which gives 99.9%',
  ],
  ['Weight;Chance', '9;99%|1;1%', 'CHANCE_DISAGREES', 'disagrees with "Weight"'],
  ['Chance', '98,7%|1,0%', 'CHANCES_MISS', 'add up to 99.7%'],
  ['Chance', '90%|9%|0,1%', 'CHANCES_MISS', 'add up to 99.1%'],
  ['Chance', '1 in 2|1 in 3', 'CHANCES_MISS', 'add up to 83.333333%'],
  ['Chance', '990|10', 'CHANCES_MISS', 'head the column "Weight"'],
  ['Chance (%)', '0,99|0,01', 'CHANCES_MISS', 'add up to 1%'],
  ['Chance', '100%|0%', 'NOT_A_CHANCE', 'row 3, column "Chance": "0%"'],
  ['Chance', '99%|rare', 'NOT_A_CHANCE', 'row 3'],
  ['Chance', '99%|', 'EMPTY_CELL', 'row 3'],
  ['Chance', '99,9999%|0,0001%', 'TOO_RARE', 'row 3'],
  ['Weight', '99%|1%', 'NOT_A_WEIGHT', 'row 2'],
  ['Range', '0-99000|99000-99999', 'ROLL_TAKEN', 'already belongs to row 2'],
  ['Range', '0-98999|99000-100000', 'RANGE_TOO_HIGH', 'row 3'],
  ['Range', '0-49999|50000-59999', 'ROLLS_UNOWNED', 'rolls 60000 to 99999'],
  ['Range', '98999-0|99000-99999', 'RANGE_EMPTY', 'row 2'],
  ['From', '0|99000', 'NO_ODDS', 'both "From" and "To"'],
  ['Notes', 'a|b', 'NO_ODDS', '"Chance"'],
])('%s as %s is refused: %s', async (headings, cells, fault, detail) =>
  expect(await refusalOf(sheet(headings, cells))).toMatchObject({
    detail: expect.stringContaining(detail),
    values: { fault },
  }),
);

test('a weight that may be thousands or decimals is refused, unless the amounts show which', async () => {
  const file = withCommas('Weight', '4.950|50');
  expect(await rollsOf(file)).toEqual([9008, 90_992]);
  expect((await refusalOf(file.replace('3.95', '4'))).values).toMatchObject({
    fault: 'AMBIGUOUS_NUMBER',
    row: 2,
  });
});

test('a closing total is passed over, whatever it sums, and an item is never taken for one', async () => {
  const withLast = (row) => `${sheet('Weight', '99|1')}\n${row}`;
  for (const total of [
    ';;;Total;103,95;;100',
    ';;;Total geral:;103,95;;100',
    'Total da caixa;;10;;103,95;;100',
  ])
    expect(await rollsOf(withLast(total))).toEqual([99_000, 1000]);
  expect(await rollsOf(withLast(';Total Odds;;Total;1;Comum;100').replaceAll(';Odds;', ';;'))).toHaveLength(
    3,
  );
  for (const item of [';;;Total Eclipse;;Comum;100', ';;;Total Eclipse;1;;100'])
    expect((await refusalOf(withLast(item))).values).toMatchObject({ fault: 'EMPTY_CELL', row: 4 });
  const table = await importPrizeTable(Buffer.from('Tickets;Z-Ball;Multiple;Table\n5;;1;t\n5;;1;Total'));
  expect(table.file.rows).toHaveLength(1);
});

test('an item named in another alphabet needs no id', async () => {
  const { file } = await read(
    sheet('Chance', '99%|1%').replace('Item 0', 'Брелок').replace('Item 1', '手表'),
  );
  expect(file.items.map(({ id }) => id)).toEqual(['Брелок', '手表']);
});

test('chances that miss by their rounding are fitted, and the rare ones are left alone', async () => {
  const file = sheet('Chance', '79,92%|15,98%|3,20%|0,64%|0,25%');
  expect(await rollsOf(file)).toEqual([79_925, 15_984, 3201, 640, 250]);
  expect((await read(file)).fitting).toMatchObject({
    writtenTotal: 0.9999,
    rows: [
      { row: 2, label: 'Item 0', written: expect.closeTo(0.7992, 10), fitted: 0.79925 },
      { row: 3 },
      { row: 4 },
    ],
  });
});

test('any odds, published to three decimals, are read back within their rounding', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.integer({ min: 1, max: 2000 }), { minLength: 2, maxLength: 30 }),
      async (weights) => {
        const percents = weights.map((weight) => (100 * weight) / weights.reduce((a, b) => a + b));
        const rolls = await rollsOf(sheet('Chance', percents.map((each) => `${each.toFixed(3)}%`).join('|')));
        expect(rolls.reduce((a, b) => a + b)).toBe(100_000);
        rolls.forEach((own, index) =>
          expect(Math.abs(own - 1000 * percents[index])).toBeLessThanOrEqual(1.5),
        );
      },
    ),
    { seed: 1, numRuns: 40 },
  ));

test.each([
  ['Consumer Grade', 'CONSUMER'],
  ['Nível Industrial', 'INDUSTRIAL'],
  ['Mil-Spec Grade', 'MIL_SPEC'],
  ['nível militar', 'MIL_SPEC'],
  ['Remarkable', 'RESTRICTED'],
  ['Secreta', 'CLASSIFIED'],
  ['COVERT', 'COVERT'],
  ['★ Rare Special Item', 'EXTRAORDINARY'],
  ['Contrabando', 'EXTRAORDINARY'],
])('the rarity %s is %s', async (name, rarity) =>
  expect((await read(sheet('Chance', '100%').replace('Comum', name))).file.items[0].rarity).toBe(rarity),
);

describe('a workbook', () => {
  const changed = (bytes, change) => {
    const parts = unzipSync(bytes);
    parts['xl/worksheets/sheet1.xml'] = strToU8(change(strFromU8(parts['xl/worksheets/sheet1.xml'])));
    return Buffer.from(zipSync(parts));
  };
  const clean = () => book('Chance (%)', [percentCell(0.99), percentCell(0.01)]);

  test.each([
    ['cells formatted as percentages', clean],
    ['percentages as plain numbers', () => book('Chance (%)', [99, 1])],
    ['a percentage typed as text', () => book('Chance', ['99,0%', percentCell(0.01)])],
    ["a formula's binary error", () => book('Chance', [1 - 0.01, 0.1 * 0.1])],
    ['weights with three decimals', () => book('Weight', [12.375, 0.125])],
    [
      'notes on another sheet, a title, a margin note and a total',
      () =>
        workbookOf({
          Notes: [
            ['Item', 'Value'],
            ['draft', 1],
          ],
          Case: [
            ['My case'],
            [],
            [...HEADER, 'Chance'],
            [...itemOf(0), 0.99, null, 'check'],
            [...itemOf(1), 0.01],
            ['Total', null, null, null, null, null, 1],
          ],
        }),
    ],
    [
      'a formatted row at the very end',
      async () =>
        changed(await clean(), (xml) =>
          xml.replace('</sheetData>', '<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'),
        ),
    ],
  ])('with %s reads as the CSV does', async (_, make) =>
    expect((await read(await make())).file).toEqual((await read(sheet('Chance', '99%|1%'))).file),
  );

  test.each([
    [
      'a chance that became a date',
      () => book('Chance', ['99%', { value: new Date(0), format: 'dd/mm/yyyy' }]),
      'DATE_CELL',
    ],
    ['two cases', () => workbookOf({ A: [HEADER], B: [HEADER] }), 'TWO_SHEETS'],
    ['its end cut off', async () => (await clean()).subarray(0, 900), 'BAD_WORKBOOK'],
    ['the old format', async () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'BAD_WORKBOOK'],
    [
      'too much when unpacked',
      async () => changed(await clean(), (xml) => xml + ' '.repeat(5e6)),
      'WORKBOOK_TOO_LARGE',
    ],
    [
      'a value in the far corner',
      async () =>
        changed(await clean(), (xml) =>
          xml.replace('</sheetData>', '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'),
        ),
      'WORKBOOK_TOO_LARGE',
    ],
  ])('with %s is refused', async (_, make, fault) =>
    expect((await refusalOf(await make())).values.fault).toBe(fault),
  );

  test("a formula's error is not taken for an empty cell", async () => {
    const table = await workbookOf({
      Table: [
        ['Table', 'Multiple', 'Z-Ball', 'Tickets'],
        ['t', 0, 7, 5],
      ],
    });
    const broken = changed(table, (xml) =>
      xml.replace(/<c r="C2".*?<\/c>/, '<c r="C2" t="e"><f>X</f><v>#N/A</v></c>'),
    );
    expect((await refusalOf(broken, importPrizeTable)).detail).toContain('row 2, column "Z-Ball": "#N/A"');
  });
});
