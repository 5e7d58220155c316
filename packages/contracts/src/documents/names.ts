import type { z } from 'zod';
import {
  balance,
  openRound,
  playerSummary,
  revealedSeed,
  rotation,
  seedState,
  transfer,
} from '../account.ts';
import { gameInfo } from '../catalogue.ts';
import { problem, refusal } from '../codes.ts';
import { controls, limits, switches } from '../controls.ts';
import { deadLetterEntry, operatorAction, publication, roundFile, stuckRound } from '../operations.ts';
import { dailyReport } from '../report.ts';
import { action, fairness, offer, round, takenAction, verificationRecord } from '../round.ts';
import { history, readiness } from '../routes/public.ts';
import { posting, statement } from '../statement.ts';
import type { DocumentedTitle } from './titles.ts';

export function pascalCase(name: string): string {
  return name.replace(/(?:^|[-._])(\w)/g, (_match, letter: string) => letter.toUpperCase());
}

const SHARED: Record<string, z.ZodType> = {
  action,
  balance,
  controls,
  dailyReport,
  deadLetterEntry,
  fairness,
  gameInfo,
  history,
  limits,
  offer,
  openRound,
  operatorAction,
  playerSummary,
  posting,
  problem,
  publication,
  readiness,
  refusal,
  revealedSeed,
  rotation,
  round,
  roundFile,
  seedState,
  statement,
  stuckRound,
  switches,
  takenAction,
  transfer,
  verificationRecord,
};

/** The schemas that the documents name. Generated clients take their class names from these. */
export function namedSchemas(titles: readonly DocumentedTitle[]): ReadonlyMap<z.ZodType, string> {
  const names = new Map(Object.entries(SHARED).map(([name, schema]) => [schema, pascalCase(name)]));
  const add = (schema: z.ZodType, wanted: string): void => {
    let name = pascalCase(wanted);
    for (let n = 2; [...names.values()].includes(name); n++) name = pascalCase(wanted) + n;
    if (!names.has(schema)) names.set(schema, name);
  };
  for (const title of titles) {
    for (const part of ['bet', 'result', 'info', 'round'] as const) add(title[part], `${title.id}-${part}`);
    for (const [type, schema] of Object.entries(title.actions)) add(schema, `${title.id}-${type}-action`);
    for (const [name, schema] of Object.entries(title.api.schemas ?? {})) add(schema, name);
  }
  return names;
}
