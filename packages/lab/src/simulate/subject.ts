import type { Study } from '@banca/sdk/study';

/** The entry of that name, or with no name the first. */
export function pick<Value>(
  what: string,
  name: string | undefined,
  among: readonly (readonly [string, Value])[],
): readonly [string, Value] {
  const found = among.find(([key]) => name === undefined || key === name);
  if (!found)
    throw new Error(`there is no ${what} "${name}"; choose one of ${among.map(([key]) => key).join(', ')}`);
  return found;
}

export function findStrategy(study: Study, name: string | undefined): string {
  return pick('strategy', name, Object.entries(study.strategies))[0];
}
