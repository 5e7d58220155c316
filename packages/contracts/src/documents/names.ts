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
import { gameInfo, quotes } from '../catalogue.ts';
import { problem, refusal } from '../codes.ts';
import { controls, limits, switches } from '../controls.ts';
import { deadLetterEntry, operatorAction, publication, roundFile, stuckRound } from '../operations.ts';
import { dailyReport } from '../report.ts';
import { action, fairness, offer, round, takenAction, verificationRecord } from '../round.ts';
import { history, readiness } from '../routes/public.ts';
import { posting, statement } from '../statement.ts';
import { prizeTableFile, saleLog, series, seriesInfo } from '../titles/besouro-turbo.ts';
import { caseFile, flipItem } from '../titles/flip.ts';
import { TITLE_CONTRACTS } from './titles.ts';

export function pascalCase(name: string): string {
  return name.replace(/(?:^|[-.])(\w)/g, (_match, letter: string) => letter.toUpperCase());
}

const SHARED: Record<string, z.ZodType> = {
  action,
  balance,
  caseFile,
  controls,
  dailyReport,
  deadLetterEntry,
  fairness,
  flipItem,
  gameInfo,
  history,
  limits,
  offer,
  openRound,
  operatorAction,
  playerSummary,
  posting,
  prizeTableFile,
  problem,
  publication,
  quotes,
  readiness,
  refusal,
  revealedSeed,
  rotation,
  round,
  roundFile,
  saleLog,
  seedState,
  series,
  seriesInfo,
  statement,
  stuckRound,
  switches,
  takenAction,
  transfer,
  verificationRecord,
};

const OF_TITLES = Object.entries(TITLE_CONTRACTS).flatMap(([game, title]): [string, z.ZodType][] => [
  [`${game}-bet`, title.bet],
  [`${game}-result`, title.result],
  [`${game}-info`, title.info],
  ...Object.entries(title.actions ?? {}).map(([type, schema]): [string, z.ZodType] => [
    `${game}-${type}-action`,
    schema,
  ]),
]);

/** The schemas that the documents name. Generated clients take their class names from these. */
export const NAMED_SCHEMAS: ReadonlyMap<z.ZodType, string> = new Map(
  [...Object.entries(SHARED), ...OF_TITLES].map(([name, schema]) => [schema, pascalCase(name)]),
);
