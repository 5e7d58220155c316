import { describeIssues } from '@banca/contracts/values';
import type { z } from 'zod';
import type { Imported } from '../definition.ts';
import { badFile } from './faults.ts';
import { decode, plain } from './text.ts';

/** Also below a comment, which is then refused as bad JSON, and not as a sheet with no header. */
const LOOKS_LIKE_JSON = /^\s*(\{|\[\s*[{[\]])|\n\{\s*"\w+":/;

function readJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text, (_, part: unknown) => (typeof part === 'string' ? plain(part) : part));
  } catch (error) {
    const cause = error instanceof Error ? error.message : '';
    const position = /position (\d+)/.exec(cause)?.[1];
    const line = position ? `line ${text.slice(0, Number(position)).split('\n').length}: ` : '';
    throw badFile(`${line}the file is not valid JSON: ${cause}`);
  }
  if (!Array.isArray(value)) return value;
  if (value.length === 1) return value[0];
  throw badFile(`the file is a list of ${value.length}; a file holds one case or table`);
}

/** JSON or CSV, told apart by the content. Either way the file ends as the same checked value. */
export function importFile<File>(
  bytes: Uint8Array,
  schema: z.ZodType<File>,
  fromCsv: (text: string) => Imported<File>,
): Imported<File> {
  const text = decode(bytes);
  const { file, locate } = LOOKS_LIKE_JSON.test(text)
    ? { file: readJson(text), locate: (detail: string) => detail }
    : fromCsv(text);
  const parsed = schema.safeParse(file);
  if (!parsed.success) throw badFile(locate(describeIssues(parsed.error, 'file')));
  return { file: parsed.data, locate };
}

/** For a title with no importer of its own. */
export function importJson(bytes: Uint8Array): Imported {
  return { file: readJson(decode(bytes)), locate: (detail) => detail };
}
