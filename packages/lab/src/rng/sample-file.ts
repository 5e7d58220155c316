import { open } from 'node:fs/promises';
import { FEWEST_OUTCOMES, MOST_OUTCOMES } from './statistics.ts';

/** Reads what `banca rng outcomes` writes: one whole number on each line. */
export async function readSample(path: string, range: number): Promise<Uint32Array> {
  const values: number[] = [];
  let lineNumber = 0;
  for await (const line of (await open(path)).readLines()) {
    lineNumber += 1;
    const text = line.trim();
    if (text === '') continue;
    if (!/^\d+$/.test(text) || Number(text) >= range)
      throw new Error(`${path}, line ${lineNumber}: must be a whole number below ${range}`);
    if (values.push(Number(text)) > MOST_OUTCOMES)
      throw new Error(`${path} has more than ${MOST_OUTCOMES} outcomes`);
  }
  if (values.length < FEWEST_OUTCOMES)
    throw new Error(`${path} has ${values.length} outcomes, and the tests need ${FEWEST_OUTCOMES}`);
  return Uint32Array.from(values);
}
