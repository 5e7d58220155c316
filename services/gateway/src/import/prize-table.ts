import { type PrizeRow, type PrizeTableFile, prizeTableFile } from '@banca/contracts/titles/besouro-turbo';
import { quoted } from '@banca/sdk/sheets/index';
import type { Imported } from '@banca/sdk/definition';
import { importFile } from '@banca/sdk/sheets/index';
import { isDash, type Row } from '@banca/sdk/sheets/index';
import { type Layout, readSheet, sharedValue } from '@banca/sdk/sheets/index';
import { slugOf } from '@banca/sdk/sheets/index';

type Column = 'name' | keyof PrizeRow;

const LAYOUT: Layout<Column> = {
  name: { headings: ['Tabela', 'nome da tabela', 'nome', 'table', 'table name', 'name'], isShared: true },
  cardsMultiple: {
    headings: ['Múltiplo', 'múltiplo das cartelas', 'multiplicador', 'multiple', 'cardsMultiple'],
    isNumber: true,
  },
  zBallPattern: { headings: ['Bola Z', 'padrão da bola Z', 'Z-Ball', 'padrão da Z-Ball', 'zBallPattern'] },
  tickets: { headings: ['Bilhetes', 'quantidade', 'qtd', 'tickets'], isNumber: true },
};

const NO_PATTERN = ['nenhum', 'nenhuma', 'nao', 'sem', 'none', 'no', 'null', 'n-a', 'na'];

function patternOf(row: Row<Column>): string | null {
  const text = row.optional('zBallPattern');
  if (text === '' || isDash(text)) return null;
  // A formula's error, such as #N/A, is no answer either way.
  if (text.startsWith('#'))
    throw row.fault('zBallPattern', `${quoted(text)} must be a pattern's name, or empty`);
  return NO_PATTERN.includes(slugOf(text)) ? null : slugOf(text);
}

function fromCsv(text: string): Imported<PrizeTableFile> {
  const rows = readSheet(text, LAYOUT);
  return {
    file: {
      name: sharedValue(rows, 'name', (row) => slugOf(row.text('name'))),
      rows: rows.map((row) => ({
        cardsMultiple: row.whole('cardsMultiple'),
        zBallPattern: patternOf(row),
        tickets: row.whole('tickets'),
      })),
    },
    locate: (detail) =>
      detail
        .replace(/\brows\.(\d+)(?:\.(\w+))?/g, (path, index: string, field?: Column) => {
          const row = rows[Number(index)];
          if (!row) return path;
          return field ? row.place(field) : `row ${row.number}`;
        })
        .replace(/^name(?=:)/, () => rows[0].place('name')),
  };
}

export function importPrizeTable(bytes: Buffer): Imported<PrizeTableFile> {
  return importFile(bytes, prizeTableFile, fromCsv);
}
