import type { Fitting } from 'banca/sdk';
import { badFile, badOdds, shortened } from 'banca/sdk/sheets';
import { ROLL_COUNT } from '../../rules/schemas.ts';
import { CHANCE_COLUMNS, checkAgreement, readChances, sharesOfRanges, sumOf } from './chances.ts';
import { fitRolls, isTooRare, type Share } from './fit.ts';
import type { CaseRow } from './layout.ts';
import { readRanges } from './ranges.ts';

type CaseRows = readonly [CaseRow, ...CaseRow[]];

export interface Odds {
  /** For each row. */
  ranges: { hashRangeStart: number; hashRangeEnd: number }[];
  fitting?: Fitting;
}

const RANGE_COLUMNS = ['range', 'hashRangeStart', 'hashRangeEnd'] as const;

/** A column with a heading and nothing under it says nothing. */
function filled<Column extends Parameters<CaseRow['optional']>[0]>(
  rows: CaseRows,
  columns: readonly Column[],
): Column[] {
  return columns.filter((column) => rows.some((row) => row.optional(column) !== ''));
}

export function hasOdds(rows: CaseRows): boolean {
  return filled(rows, [...RANGE_COLUMNS, ...CHANCE_COLUMNS]).length > 0;
}

function checkColumns(rows: CaseRows): void {
  const [range, start = '', end = ''] = RANGE_COLUMNS.map((column) => shortened(rows[0].heading(column)));
  if (range && (start || end))
    throw badFile(`"${range}" and "${start || end}" are the same column`, {
      fault: 'SAME_COLUMN',
      first: range,
      second: start || end,
    });
  if (!hasOdds(rows) || !start !== !end)
    throw badFile(
      'the sheet needs its odds: under "Chance", "Weight" or "Range", or under both "From" and "To"',
      { fault: 'NO_ODDS' },
    );
}

function fittingOf(rows: CaseRows, shares: readonly Share[], rolls: readonly number[]): Fitting | undefined {
  const changed = rows
    .map((row, index) => ({
      row: row.number,
      label: row.text('name'),
      written: shares[index]?.share ?? 0,
      fitted: (rolls[index] ?? 0) / ROLL_COUNT,
    }))
    .filter(({ written, fitted }) => Math.abs(written - fitted) > 1e-12);
  return changed.length > 0
    ? { writtenTotal: Number(sumOf(shares).toPrecision(12)), rows: changed }
    : undefined;
}

/** Ranges decide where a sheet has them, and else its first column of chances. Any other column must agree. */
export function readOdds(rows: CaseRows, idOf: (row: CaseRow) => string): Odds {
  checkColumns(rows);
  const rangeHeading = filled(rows, RANGE_COLUMNS)
    .map((column) => rows[0].heading(column))
    .join('–');
  const ranges = rangeHeading ? readRanges(rows, idOf) : undefined;
  let deciding = ranges && { heading: rangeHeading, shares: sharesOfRanges(ranges) };
  // Weights are exact, so they decide before rounded chances do.
  for (const column of filled(rows, CHANCE_COLUMNS).sort(
    (a, b) => Number(b === 'weight') - Number(a === 'weight'),
  )) {
    const known = deciding;
    const shares = readChances(
      rows,
      column,
      known && ((own) => checkAgreement(rows, column, own, known.shares, known.heading)),
    );
    deciding ??= { heading: rows[0].heading(column), shares };
  }

  const shares = deciding?.shares ?? [];
  const tooRare = rows[shares.findIndex(isTooRare)];
  if (tooRare)
    throw badOdds(`its chance is under 1 in ${ROLL_COUNT}, the least that an item can have`, {
      fault: 'TOO_RARE',
      row: tooRare.number,
    });
  const rolls = fitRolls(shares);
  const placeOf = (index: number): number => ranges?.spans[index]?.start ?? index;
  return {
    ranges: rolls.map((own, index) => {
      const hashRangeStart = rolls.reduce(
        (sum, each, other) => sum + (placeOf(other) < placeOf(index) ? each : 0),
        0,
      );
      return { hashRangeStart, hashRangeEnd: hashRangeStart + own - 1 };
    }),
    fitting: fittingOf(rows, shares, rolls),
  };
}
