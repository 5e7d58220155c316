import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf } from '@banca/runtime/log';

/** Asks until the answer is yes. A failure counts as no, since what is asked has just been broken. */
export async function until(what: string, isSo: () => Promise<boolean>, limitMs = 120_000): Promise<void> {
  let cause = '';
  for (const deadline = performance.now() + limitMs; performance.now() < deadline; await sleep(250)) {
    try {
      if (await isSo()) return;
    } catch (error) {
      cause = `: ${causeOf(error)}`;
    }
  }
  throw new Error(`waited ${limitMs / 1000} s for ${what}${cause}`);
}
