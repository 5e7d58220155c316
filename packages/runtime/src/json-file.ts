import { createReadStream } from 'node:fs';
import { causeOf } from './log.ts';

/** Many times the largest maths file that a title accepts. */
export const LARGEST_MATHS_BYTES = 5_000_000;

async function readBytes(path: string, maxBytes: number): Promise<Buffer<ArrayBuffer>> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (path === '-'
    ? process.stdin
    : createReadStream(path)) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > maxBytes) throw new Error(`it is over ${maxBytes / 1_000_000} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A file's bytes, or standard input's for `-`. */
export function readFileBytes(path: string, maxBytes = LARGEST_MATHS_BYTES): Promise<Buffer<ArrayBuffer>> {
  return readBytes(path, maxBytes).catch((error: unknown) => {
    throw new Error(`cannot read ${path}: ${causeOf(error)}`);
  });
}

/** Reads JSON from a file, or from standard input for `-`. PowerShell's redirection saves UTF-16, so that is read too. */
export async function readJsonFile(path: string, maxBytes = 500_000_000): Promise<unknown> {
  const bytes = await readFileBytes(path, maxBytes);
  const mark = bytes.subarray(0, 2).toString('hex');
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8';
  let text = '';
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return JSON.parse(text);
  } catch (error) {
    // The parser quotes the file, line breaks and all.
    const cause = causeOf(error)
      .replace(/\p{Cc}+/gu, ' ')
      .replace(/at position (\d+).*$/, (_, at) => `on line ${text.slice(0, Number(at)).split('\n').length}`);
    throw new Error(`${path} is not JSON in ${encoding.toUpperCase()}: ${cause}`);
  }
}
