import { Refused } from '@banca/contracts/refused';
import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { badFile } from './faults.ts';
import type { Cell } from './row.ts';
import { plain } from './text.ts';

export type Workbook = readonly { name: string; cells: Cell[][] }[];

export const MAX_UNPACKED_BYTES = 4_000_000;
/** The reader fills in every cell above and to the left of the last one. */
const MAX_CELLS = 500_000;
/** Deflate packs at most a thousand to one, so a step unpacks a megabyte at most. */
const STEP_BYTES = 1024;

const NUMBER = new Intl.NumberFormat('en', { useGrouping: false, maximumSignificantDigits: 15 });

function tooLarge(): Refused {
  const megabytes = MAX_UNPACKED_BYTES / 1e6;
  return badFile(
    `the workbook unpacks to over ${megabytes} MB, or spans over ${MAX_CELLS} cells; copy the sheet to a new workbook`,
    { fault: 'WORKBOOK_TOO_LARGE', megabytes, cells: MAX_CELLS },
  );
}

/** The XML parts. It counts the bytes that come out, since an archive's own sizes may be false. */
function unpack(bytes: Uint8Array): Map<string, string> {
  const chunks = new Map<string, Uint8Array[]>();
  let size = 0;
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const own: Uint8Array[] = [];
    chunks.set(file.name, own);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES) throw tooLarge();
      own.push(chunk);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES)
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  return new Map([...chunks].map(([name, own]) => [name, strFromU8(Buffer.concat(own))]));
}

/** Drops what is only formatted, and makes text of a formula's error, which the reader would take for an empty cell. */
function tidied(xml: string): string {
  return xml
    .replace(/<(\w+:)?c\s[^<>]*\/>/g, '')
    .replace(/<(\w+:)?row\s[^<>]*(\/>|><\/(\w+:)?row>)/g, '')
    .replace(/(<(?:\w+:)?c\s[^<>]*\bt=)["']e["']/g, '$1"str"');
}

function cellsSpanned(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, address = ''] of xml.matchAll(/\sr\s*=\s*["']([^"'<]*)["']/g)) {
    const [, letters = '', digits = 'Infinity'] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
    const column = letters.split('').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(digits)), Math.max(columns, column)];
  }
  return rows * columns;
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'number') return { text: NUMBER.format(value), kind: 'number' };
  if (value instanceof Date) return { text: value.toJSON()?.slice(0, 10) ?? '?', kind: 'date' };
  return { text: typeof value === 'string' || typeof value === 'boolean' ? plain(String(value)) : '' };
}

export function isWorkbook(bytes: Uint8Array): boolean {
  return ['504b0304', 'd0cf11e0'].includes(Buffer.from(bytes.subarray(0, 4)).toString('hex'));
}

export async function readWorkbook(bytes: Uint8Array): Promise<Workbook> {
  try {
    const parts: Record<string, Uint8Array> = {};
    let cells = 0;
    for (const [name, xml] of unpack(bytes)) {
      const isSheet = /<(\w+:)?sheetData[\s>]/.test(xml);
      const part = isSheet ? tidied(xml) : xml;
      if (isSheet) cells += cellsSpanned(part);
      if (cells > MAX_CELLS) throw tooLarge();
      parts[name] = strToU8(part);
    }
    const sheets = await readXlsxFile(zipSync(parts, { level: 0 }).slice().buffer);
    return sheets.map(({ sheet, data }) => ({ name: sheet, cells: data.map((row) => row.map(cellOf)) }));
  } catch (error) {
    if (error instanceof Refused) throw error;
    throw badFile(
      'this is a workbook that cannot be read: damaged, locked, or not .xlsx; save it as .xlsx with no password',
      { fault: 'BAD_WORKBOOK' },
    );
  }
}
