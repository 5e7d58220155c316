import type { Refusal } from '@banca/contracts/codes';
import { Refused } from '@banca/contracts/refused';
import { describeIssues } from '@banca/contracts/values';
import type { z } from 'zod';
import type { Imported } from '../definition.ts';
import { faultOfIssues } from '../title.ts';
import { badFile } from './faults.ts';
import type { SheetSource } from './sheet.ts';
import { decode, plain } from './text.ts';
import { isWorkbook, readWorkbook } from './workbook.ts';

/** Also below a comment, which is then refused as bad JSON, and not as a sheet with no header. */
const LOOKS_LIKE_JSON = /^\s*(\{|\[\s*[{[\]])|\n\{\s*"\w+":/;

function readJson(text: string): Imported {
  let value: unknown;
  try {
    value = JSON.parse(text, (_, part: unknown) => (typeof part === 'string' ? plain(part) : part));
  } catch (error) {
    const cause = error instanceof Error ? error.message : '';
    const position = /position (\d+)/.exec(cause)?.[1];
    const line = position ? text.slice(0, Number(position)).split('\n').length : 0;
    throw badFile(`${line ? `line ${line}: ` : ''}the file is not valid JSON: ${cause}`, {
      fault: 'BAD_JSON',
      line,
    });
  }
  if (Array.isArray(value) && value.length !== 1)
    throw badFile(`the file is a list of ${value.length}; a file holds one case or table`, {
      fault: 'JSON_LIST',
      count: value.length,
    });
  return { file: Array.isArray(value) ? value[0] : value, locate: (detail) => detail };
}

/** A refusal about a file's fields, as one about the sheet's rows. */
export function located({ locate, rowNumbers }: Imported, refusal: Refusal): Refusal {
  const { entry, otherEntry } = refusal.values ?? {};
  const [row, otherRow] = [entry, otherEntry].map((at) =>
    typeof at === 'number' ? rowNumbers?.[at] : undefined,
  );
  const values = refusal.values && { ...refusal.values, ...(row && { row }), ...(otherRow && { otherRow }) };
  return { ...refusal, detail: locate(refusal.detail), ...(values && { values }) };
}

function isJson(bytes: Uint8Array): boolean {
  return !isWorkbook(bytes) && LOOKS_LIKE_JSON.test(decode(bytes));
}

export function isJsonList(bytes: Uint8Array): boolean {
  return isJson(bytes) && /^\s*\[\s*\{[^]*\}\s*\]\s*$/.test(decode(bytes));
}

/** JSON, CSV or a workbook, told apart by the content. Each ends as the same checked value. */
export async function importFile<File>(
  bytes: Uint8Array,
  schema: z.ZodType<File>,
  fromSheet: (source: SheetSource) => Imported,
): Promise<Imported<File>> {
  const imported = isJson(bytes)
    ? readJson(decode(bytes))
    : fromSheet(isWorkbook(bytes) ? await readWorkbook(bytes) : decode(bytes));
  const { data, error } = schema.safeParse(imported.file);
  if (!error) return { ...imported, file: data };
  const { refusal } = badFile(describeIssues(error, 'file'), faultOfIssues(error));
  throw new Refused(located(imported, refusal));
}

/** For a title with no importer of its own. */
export function importJson(bytes: Uint8Array): Imported {
  if (isWorkbook(bytes)) throw badFile('this title takes JSON, and no workbook', { fault: 'JSON_ONLY' });
  return readJson(decode(bytes));
}
