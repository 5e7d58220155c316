import { existsSync, statSync } from 'node:fs';
import { access, constants } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { Refused } from '@banca/runtime/http/refused';
import { MathsError } from '@banca/sdk/title';
import { causeOf } from '@banca/runtime/log';

/** Asked before the work, so that a long run is not lost to a mistyped path. */
export async function checkWritable(path: string | undefined, input?: string): Promise<void> {
  if (path === undefined) return;
  try {
    if (input !== undefined && resolve(input) === resolve(path)) throw new Error('it is the file being read');
    if (/[/\\]$|^$/.test(path) || (existsSync(path) && statSync(path).isDirectory()))
      throw new Error('it is a folder');
    await access(existsSync(path) ? path : `${dirname(path)}/`, constants.W_OK);
  } catch (error) {
    throw new Error(`cannot write ${path}: ${causeOf(error)}`);
  }
}

const UNREADABLE = ['EMPTY_FILE', 'NOT_TEXT', 'BAD_JSON', 'BAD_WORKBOOK', 'NO_HEADER'];

function breaksARule(error: unknown): error is Error {
  if (error instanceof Refused) return !UNREADABLE.includes(String(error.refusal.values?.fault));
  return error instanceof MathsError;
}

/** Maths that breaks a rule is a failed check, where any other error means that the command could not run. */
export async function judgingMaths(json: boolean | undefined, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!breaksARule(error)) throw error;
    if (json) console.log(JSON.stringify({ error: error.message }));
    console.error(`banca: ${error.message}`);
    process.exitCode = 1;
  }
}
