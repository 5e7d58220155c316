import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { causeOf } from '@banca/runtime/log';

/** Reads JSON from a file, or from standard input for `-`. PowerShell's redirection saves UTF-16, so that is read too. */
export async function readJsonFile(path: string): Promise<unknown> {
  const bytes = await (path === '-' ? buffer(process.stdin) : readFile(path)).catch((error: unknown) => {
    throw new Error(`cannot read ${path}: ${causeOf(error)}`);
  });
  const mark = bytes.subarray(0, 2).toString('hex');
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8';
  try {
    return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch (error) {
    throw new Error(`${path} is not JSON in ${encoding.toUpperCase()}: ${causeOf(error)}`);
  }
}
