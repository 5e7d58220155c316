import { canonicalJson } from '@banca/sdk/canonical';
import { sha256Hex } from '@banca/sdk/fair';
import type { DetailTable, ParSheet, Study } from '@banca/sdk/study';
import { percent, type Table, whole } from './figures.ts';

const ROUNDS = [1e4, 1e5, 1e6, 1e7, 1e8];
/** Each confidence, and the standard deviations on either side of the mean that hold it. */
const CONFIDENCES = [
  [0.9, 1.644854],
  [0.95, 1.959964],
  [0.99, 2.575829],
] as const;

/** What a PAR sheet gives besides its figures, so that a lab can work them out again. */
export interface LabDetails {
  rules: readonly string[];
  tables: DetailTable[];
  intervals: { rounds: number; confidence: number; low: number; high: number }[];
  /** By file: the SHA-256 of its JSON with sorted keys and no spaces. A version ends in the first half of it. */
  hashes: Record<string, string>;
}

export function labDetails(study: Study, file: unknown, sheet: ParSheet): LabDetails {
  const { rules = [], tables = [], otherFiles } = study.details?.(file) ?? {};
  const files = { [sheet.tableVersion ? 'Prize table' : 'Maths file']: file, ...otherFiles };
  return {
    rules,
    tables,
    intervals: ROUNDS.flatMap((rounds) =>
      CONFIDENCES.map(([confidence, deviations]) => {
        const margin = (deviations * sheet.standardDeviation) / Math.sqrt(rounds);
        return { rounds, confidence, low: Math.max(0, sheet.rtp - margin), high: sheet.rtp + margin };
      }),
    ),
    hashes: Object.fromEntries(
      Object.entries(files).map(([name, each]) => [name, sha256Hex(canonicalJson(each))]),
    ),
  };
}

export function labTables({ rules, tables, intervals, hashes }: LabDetails): Table[] {
  return [
    {
      title: 'Observed RTP by number of rounds, for independent rounds and by the normal approximation',
      head: ['Rounds', ...CONFIDENCES.map(([confidence]) => `${percent(confidence, 0)} of the time`)],
      rows: ROUNDS.map((rounds) => [
        whole(rounds),
        ...intervals
          .filter((each) => each.rounds === rounds)
          .map(({ low, high }) => `${percent(low, 2)} to ${percent(high, 2)}`),
      ]),
    },
    { title: 'Rules', rows: rules.map((rule, index) => [`${index + 1}.`, rule]) },
    ...tables.map(({ title, head, rows }) => ({
      title,
      head,
      rows: rows.map((row) =>
        row.map((cell) => (typeof cell === 'number' ? cell.toLocaleString('en') : cell)),
      ),
    })),
    { title: 'SHA-256 of each file played', rows: Object.entries(hashes) },
  ].filter(({ rows }) => rows.length > 0);
}
