import { DELIMITERS, recordsOf, split } from './csv.ts';
import { badFile, quoted, shortened } from './faults.ts';
import { decimalMarkOf } from './numbers.ts';
import { bareNumber, type Cell, type HeadedCell, magnitude, Row } from './row.ts';
import { keyOf } from './text.ts';
import type { Workbook } from './workbook.ts';

/** The text of a CSV file, or a workbook. */
export type SheetSource = string | Workbook;

export interface ColumnRule {
  /** The first is the one that messages give. Case, accents, spaces and punctuation do not count. */
  headings: readonly [string, ...string[]];
  isOptional?: true;
  isNumber?: true;
  /** Its value is the whole file's, so a row may leave it empty. */
  isShared?: true;
}

export type Layout<Column extends string> = Record<Column, ColumnRule>;
export type Rows<Column extends string> = [Row<Column>, ...Row<Column>[]];

const MAX_ROWS = 200;
const MAX_ROWS_ABOVE_HEADER = 100;
/** Blank ones too. csv-parse builds an error for each row of another width, which would stall play on a long file. */
const MAX_LINES = 2000;
const TOTAL = /^(total|totais|soma|sum|grand total)\b/i;
const BARE_TOTAL = new RegExp(`${TOTAL.source}( geral)?:?$`, 'i');

function columnsOf<Column extends string>(layout: Layout<Column>): (heading: string) => Column | undefined {
  const names = Object.keys(layout) as Column[];
  const byKey = new Map(
    names.flatMap((name) => layout[name].headings.map((heading) => [keyOf(heading), name])),
  );
  return (heading) =>
    byKey.get(
      keyOf(heading.replace(/(\bem |\bin )?(R\$|\bBRL\b|\breais\b)/i, '').replace(/\([A-Z]{3}\)/, '')),
    );
}

type ColumnOf = (heading: string) => unknown;

interface Grid {
  cells: Cell[][];
  /** Of the header; -1 if there is none. */
  index: number;
  delimiter: string;
}

/** The header is the row that names the most columns. A title above it names none. */
function findHeader(records: readonly string[][], columnOf: ColumnOf): { index: number; known: number } {
  const counts = records.map((record) => new Set(record.map(columnOf).filter(Boolean)).size);
  const known = Math.max(1, ...counts);
  return { index: known > 1 ? counts.indexOf(known) : -1, known };
}

function csvGrid(text: string, columnOf: ColumnOf, maxLines: number): Grid {
  const { delimiter, index } = DELIMITERS.map((each) => ({
    delimiter: each,
    ...findHeader(split(text, each, MAX_ROWS_ABOVE_HEADER).records, columnOf),
  })).reduce((best, next) => (next.known > best.known ? next : best));
  const cells = recordsOf(text, delimiter, maxLines).map((record) => record.map((cell) => ({ text: cell })));
  return { cells, index, delimiter };
}

/** The one sheet that has a whole header. Notes and workings may lie on the others. */
function workbookGrid(workbook: Workbook, columnOf: ColumnOf, needed: number): Grid {
  const sheets = workbook
    .map(({ name, cells }) => {
      const top = cells.slice(0, MAX_ROWS_ABOVE_HEADER).map((row) => row.map(({ text }) => text));
      return { name, cells, ...findHeader(top, columnOf) };
    })
    .sort((a, b) => b.known - a.known);
  const [{ cells, index, name } = { cells: [], index: -1, name: '' }, second] = sheets;
  if (second && second.known >= needed)
    throw badFile(`the sheets ${quoted(name)} and ${quoted(second.name)} both have a header; keep one`, {
      fault: 'TWO_SHEETS',
      first: shortened(name),
      second: shortened(second.name),
    });
  return { cells, index, delimiter: '' };
}

function requiredColumns<Column extends string>(layout: Layout<Column>): Column[] {
  return (Object.keys(layout) as Column[]).filter((name) => !layout[name].isOptional);
}

function checkHeader<Column extends string>(
  layout: Layout<Column>,
  row: number,
  headings: readonly string[],
  columns: readonly (Column | undefined)[],
): void {
  const missing = requiredColumns(layout)
    .filter((name) => !columns.includes(name))
    .map((name) => quoted(layout[name].headings[0]))
    .join(', ');
  if (row === 0)
    throw badFile(`no row is a header; it needs the columns ${missing}`, { fault: 'NO_HEADER', missing });
  if (missing) throw badFile(`the header has no column ${missing}`, { fault: 'NO_COLUMN', row, missing });
  columns.forEach((column, index) => {
    const first = columns.indexOf(column);
    if (column && first < index)
      throw badFile(
        `${quoted(headings[first] ?? '')} and ${quoted(headings[index] ?? '')} are the same column`,
        {
          fault: 'SAME_COLUMN',
          row,
          first: shortened(headings[first] ?? ''),
          second: shortened(headings[index] ?? ''),
        },
      );
  });
}

/**
 * A total has a label, in any column, and no other text that a row needs. An item may be named Total too, but it
 * has its rarity; and so may the table, but on its first row as well.
 */
function isTotal(
  last: readonly string[],
  first: readonly string[],
  rules: readonly (ColumnRule | undefined)[],
): boolean {
  const at = last.findIndex((cell, index) => TOTAL.test(cell) && keyOf(cell) !== keyOf(first[index] ?? ''));
  const others = rules.flatMap((rule, index) =>
    rule && !rule.isShared && index !== at ? [{ ...rule, cell: last[index] ?? '' }] : [],
  );
  if (
    at < 0 ||
    others.some(({ isOptional, isNumber, cell }) => !isOptional && !isNumber && /\p{L}/u.test(cell))
  )
    return false;
  if (rules[at]?.isShared || rules[at]?.isNumber || (rules[at] && BARE_TOTAL.test(last[at] ?? '')))
    return true;
  return others.some(({ isNumber, cell }) => isNumber && !/\d/.test(cell));
}

/** The rows under the header. Blank rows, repeated headers, a closing total and unknown columns are passed over. */
export function readSheet<Column extends string>(
  source: SheetSource,
  layout: Layout<Column>,
  maxRows = MAX_ROWS,
): Rows<Column> {
  const maxLines = Math.max(MAX_LINES, 2 * maxRows);
  const columnOf = columnsOf(layout);
  const {
    cells: grid,
    index,
    delimiter,
  } = typeof source === 'string'
    ? csvGrid(source, columnOf, maxLines)
    : workbookGrid(source, columnOf, requiredColumns(layout).length);
  if (grid.length > maxLines)
    throw badFile(`a file has at most ${maxRows} rows, and ${maxLines} with the blank ones`, {
      fault: 'TOO_MANY_ROWS',
      row: grid.length,
      maxRows,
    });
  const records = grid.map((row) => row.map(({ text }) => text));
  const headings = records[index] ?? [];
  const columns = headings.map(columnOf);
  checkHeader(layout, index + 1, headings, columns);

  const width = headings.findLastIndex(Boolean) + 1;
  const filled = records
    .map((record, at) => ({ record, number: at + 1 }))
    .filter(({ record, number }) => number > index + 1 && record.some(Boolean))
    .filter(({ record }) => columns.some((column, at) => column && columnOf(record[at] ?? '') !== column));
  const isNumber = (at: number): boolean => Boolean(columns[at] && layout[columns[at]].isNumber);
  if (
    isTotal(
      filled.at(-1)?.record ?? [],
      filled[0]?.record ?? [],
      columns.map((column) => column && layout[column]),
    )
  )
    filled.pop();
  if (filled.length > maxRows)
    throw badFile(`a file has at most ${maxRows} rows`, {
      fault: 'TOO_MANY_ROWS',
      row: filled[maxRows]?.number ?? 0,
      maxRows,
    });

  const numbers = filled.flatMap(({ record, number }) =>
    record
      .filter((_, at) => isNumber(at) && !grid[number - 1]?.[at]?.kind)
      .map((text) => magnitude(bareNumber(text))),
  );
  const decimalMark = decimalMarkOf(numbers, delimiter);
  const [first, ...rest] = filled.map(({ record, number }) => {
    // In a workbook, such a cell is a note in the margin, and has shifted nothing.
    if (delimiter && record.slice(width).some(Boolean))
      throw badFile(
        `it has more cells than the header; put a value with ${quoted(delimiter)} in quotation marks`,
        { fault: 'EXTRA_CELL', row: number, delimiter },
      );
    const cells = new Map<Column, HeadedCell>();
    columns.forEach((column, at) => {
      if (column) cells.set(column, { heading: headings[at] ?? '', text: '', ...grid[number - 1]?.[at] });
    });
    return new Row(number, cells, decimalMark);
  });
  if (!first) throw badFile('there are no rows under the header', { fault: 'NO_ROWS', row: index + 1 });
  return [first, ...rest];
}

/** A value of the whole file, which may be on every row or, as merged cells save it, on one. */
export function sharedValue<Column extends string, T>(
  rows: Rows<Column>,
  column: Column,
  read: (row: Row<Column>) => T,
): T {
  const [first = rows[0], ...others] = rows.filter((row) => row.optional(column) !== '');
  const value = read(first);
  const odd = others.find((row) => String(read(row)).toLowerCase() !== String(value).toLowerCase());
  if (!odd) return value;
  throw odd.fault(
    column,
    `${quoted(odd.text(column))} differs from ${quoted(first.text(column))} in row ${first.number}; a file holds one case or table`,
    { fault: 'VALUES_DIFFER', other: shortened(first.text(column)), otherRow: first.number },
  );
}
