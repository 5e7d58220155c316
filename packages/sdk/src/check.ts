import type { Check } from './title.ts';

/** `facts` let a page say in the player's language what `detail` says in English. */
export function check(
  name: string,
  holds: boolean,
  detail: string,
  facts: Pick<Check, 'code' | 'values' | 'skipped'> = {},
): Check {
  return { name, status: holds ? 'passed' : 'failed', detail, ...facts };
}
