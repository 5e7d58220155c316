import { type Imported, z } from 'banca/sdk';
import {
  importFile,
  isDash,
  type Layout,
  quoted,
  readSheet,
  type Row,
  type SheetSource,
  sharedValue,
  slugOf,
} from 'banca/sdk/sheets';
import { type PrizeRow, type PrizeTableFile, prizeTableFile } from '../rules/schemas.ts';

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
    throw row.fault('zBallPattern', `${quoted(text)} must be a pattern's name, or empty`, {
      fault: 'NOT_A_PATTERN',
    });
  return NO_PATTERN.includes(slugOf(text)) ? null : slugOf(text);
}

function fromSheet(source: SheetSource, layout = LAYOUT): Imported {
  const rows = readSheet(source, layout);
  const hasCounts = !layout.tickets.isOptional || rows.some((row) => row.optional('tickets'));
  return {
    file: {
      name: sharedValue(rows, 'name', (row) => slugOf(row.text('name'))),
      rows: rows.map((row) => ({
        cardsMultiple: row.whole('cardsMultiple'),
        zBallPattern: patternOf(row),
        tickets: hasCounts ? row.whole('tickets') : undefined,
      })),
    },
    rowNumbers: rows.map((row) => row.number),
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

const draftTable = prizeTableFile.extend({
  rows: z
    .array(prizeTableFile.shape.rows.element.partial({ tickets: true }))
    .min(1)
    .max(200),
});

/** A table that may have no counts yet, for the solver. */
export function importDraft(bytes: Uint8Array): Promise<Imported<z.infer<typeof draftTable>>> {
  const layout: Layout<Column> = { ...LAYOUT, tickets: { ...LAYOUT.tickets, isOptional: true } };
  return importFile(bytes, draftTable, (source) => fromSheet(source, layout));
}

export default function importPrizeTable(bytes: Uint8Array): Promise<Imported<PrizeTableFile>> {
  return importFile(bytes, prizeTableFile, fromSheet);
}
