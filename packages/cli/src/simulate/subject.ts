import { readFileSync, statSync } from 'node:fs';
import { STUDIES } from '@banca/games/studies';
import type { Study } from '@banca/games/study';

const LARGEST_FILE_BYTES = 1_000_000;

export interface SubjectOptions {
  variant?: string;
  file?: string;
}

function pick<Value>(
  what: string,
  name: string | undefined,
  among: Readonly<Record<string, Value>>,
): [string, Value] {
  const found = Object.entries(among).find(([key]) => name === undefined || key === name);
  if (!found)
    throw new Error(`there is no ${what} "${name}"; choose one of ${Object.keys(among).join(', ')}`);
  return found;
}

export function findStudy(game: string): Study {
  return pick('title', game, Object.fromEntries(STUDIES.map((study) => [study.game, study])))[1];
}

export function findStrategy(study: Study, name: string | undefined): string {
  return pick('strategy', name, study.strategies)[0];
}

export function readMathsFile(path: string): unknown {
  try {
    const stats = statSync(path);
    if (stats.isDirectory() || stats.size > LARGEST_FILE_BYTES)
      throw new Error('it must be a JSON file of at most 1 MB');
    return JSON.parse(readFileSync(path, 'utf8').replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new Error(`cannot read ${path}: ${error instanceof Error ? error.message : String(error)}`, {
      cause: error,
    });
  }
}

/** The maths file that a command is about: the user's own, or one that ships with the title. */
export function findMaths(study: Study, { variant, file }: SubjectOptions): unknown {
  return file === undefined ? pick('variant', variant, study.shipped)[1] : readMathsFile(file);
}
