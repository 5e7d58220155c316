import { CsvError, type Options, parse } from 'csv-parse/sync';
import { badFile, quoted } from './faults.ts';
import { decimalMarkOf } from './numbers.ts';
import { bareNumber, type Cell, magnitude, Row } from './row.ts';
import { keyOf, plain } from './text.ts';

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

const DELIMITERS = [';', ',', '\t', '|'];
const MAX_ROWS = 200;
const MAX_ROWS_ABOVE_HEADER = 100;
/** Blank ones too. csv-parse builds an error for each row of another width, which would stall play on a long file. */
const MAX_LINES = 2000;
const TOTAL = /^(total|totais|soma|sum|grand total)\b/i;

const OPTIONS = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
} satisfies Options;

/** Also takes off the two ways in which a spreadsheet is told to leave a cell as text. */
function tidy(cell: string): string {
  return plain(cell)
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[\d=+@-][^']*$)/, '');
}

/** The rows up to a quotation mark that is never closed, and whether there is one. */
function split(text: string, delimiter: string, to: number): { records: string[][]; isBroken: boolean } {
  const records: string[][] = [];
  // A tab would be trimmed away as a space.
  const ltrim = delimiter !== '\t';
  try {
    parse(text, {
      ...OPTIONS,
      delimiter,
      ltrim,
      to,
      on_record: (record) => (records.push(record.map(tidy)), record),
    });
    return { records, isBroken: false };
  } catch (error) {
    if (error instanceof CsvError) return { records, isBroken: true };
    throw error;
  }
}

/** A spreadsheet saves every row that was ever formatted. */
function withoutBlankEnd(text: string, delimiter: string): string {
  let end = text.length;
  while (end > 0 && `${delimiter} \t\r\n`.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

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

/** The header is the row, under any delimiter, that names the most columns. A title above it names none. */
function findHeader(
  text: string,
  columnOf: (heading: string) => unknown,
): { delimiter: string; index: number } {
  let best = { delimiter: ';', index: -1, known: 1 };
  for (const delimiter of DELIMITERS) {
    split(text, delimiter, MAX_ROWS_ABOVE_HEADER).records.forEach((record, index) => {
      const known = new Set(record.map(columnOf).filter(Boolean)).size;
      if (known > best.known) best = { delimiter, index, known };
    });
  }
  return best;
}

function checkHeader<Column extends string>(
  layout: Layout<Column>,
  row: number,
  headings: readonly string[],
  columns: readonly (Column | undefined)[],
): void {
  const missing = (Object.keys(layout) as Column[])
    .filter((name) => !layout[name].isOptional && !columns.includes(name))
    .map((name) => quoted(layout[name].headings[0]))
    .join(', ');
  if (row === 0) throw badFile(`no row is a header; it needs the columns ${missing}`);
  if (missing) throw badFile(`row ${row}: the header has no column ${missing}`);
  columns.forEach((column, index) => {
    const first = columns.indexOf(column);
    if (column && first < index)
      throw badFile(
        `row ${row}: ${quoted(headings[first] ?? '')} and ${quoted(headings[index] ?? '')} are the same column`,
      );
  });
}

/** An item may be named Total too, but it has all its numbers; and so may the table, but on its first row as well. */
function isTotal(
  last: readonly string[],
  first: readonly string[],
  rules: readonly (ColumnRule | undefined)[],
): boolean {
  const at = last.findIndex(Boolean);
  const label = last[at] ?? '';
  if (!TOTAL.test(label) || keyOf(label) === keyOf(first[at] ?? '')) return false;
  return (
    rules[at]?.isShared ??
    rules.some((rule, index) => rule?.isNumber && !rule.isShared && !/\d/.test(last[index] ?? ''))
  );
}

/** The rows under the header. Blank rows, repeated headers, a closing total and unknown columns are passed over. */
export function readSheet<Column extends string>(
  text: string,
  layout: Layout<Column>,
  maxRows = MAX_ROWS,
): Rows<Column> {
  const maxLines = Math.max(MAX_LINES, 2 * maxRows);
  const columnOf = columnsOf(layout);
  const { delimiter, index } = findHeader(text, columnOf);
  const { records, isBroken } = split(withoutBlankEnd(text, delimiter), delimiter, maxLines + 1);
  if (records.length > maxLines)
    throw badFile(
      `row ${records.length}: a file has at most ${maxRows} rows, and ${maxLines} with the blank ones`,
    );
  if (isBroken) throw badFile(`row ${records.length + 1}: a quotation mark is opened and not closed`);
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
    throw badFile(`row ${filled[maxRows]?.number}: a file has at most ${maxRows} rows`);

  const numbers = filled.flatMap(({ record }) =>
    record.filter((_, at) => isNumber(at)).map((text) => magnitude(bareNumber(text))),
  );
  const decimalMark = decimalMarkOf(numbers, delimiter);
  const [first, ...rest] = filled.map(({ record, number }) => {
    if (record.slice(width).some(Boolean))
      throw badFile(
        `row ${number}: it has more cells than the header; put a value with ${quoted(delimiter)} in quotation marks`,
      );
    const cells = new Map<Column, Cell>();
    columns.forEach((column, at) => {
      if (column) cells.set(column, { heading: headings[at] ?? '', text: record[at] ?? '' });
    });
    return new Row(number, cells, decimalMark);
  });
  if (!first) throw badFile(`row ${index + 1}: there are no rows under the header`);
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
  );
}
