import { CsvError, type Options, parse } from 'csv-parse/sync';
import { badFile } from './faults.ts';
import { plain } from './text.ts';

export const DELIMITERS = [';', ',', '\t', '|'];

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
export function split(
  text: string,
  delimiter: string,
  to: number,
): { records: string[][]; isBroken: boolean } {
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

/** At most `maxLines` rows, and one more if the file has more. */
export function recordsOf(text: string, delimiter: string, maxLines: number): string[][] {
  const { records, isBroken } = split(withoutBlankEnd(text, delimiter), delimiter, maxLines + 1);
  if (isBroken && records.length <= maxLines)
    throw badFile('a quotation mark is opened and not closed', {
      fault: 'OPEN_QUOTE',
      row: records.length + 1,
    });
  return records;
}
