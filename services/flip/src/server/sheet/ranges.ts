import { badOdds, type Decimal, type DecimalMark, quoted, shortened } from 'banca/sdk/sheets';
import { ROLL_COUNT } from '../../rules/schemas.ts';
import type { CaseRow, Column } from './layout.ts';
import { attempt, likeliestRefusal, marksOf, numberIn } from './readings.ts';

/** A row's range, counted from 0 in the sheet's smallest step. `end` is the first number that it does not have. */
export interface Span {
  row: CaseRow;
  start: number;
  end: number;
}

/** Spans in the sheet's order, which cover `total` numbers once. */
export interface Ranges {
  spans: Span[];
  total: number;
}

const SEPARATOR = /\s*(?:\.{2,3}|[-–—~…;]|\b(?:to|a|at[eé])(?=[\s\d#])|,\s)\s*/i;

function endsOf(row: CaseRow, mark: DecimalMark): [Decimal, Decimal] {
  const read = (column: Column, text = ''): Decimal => {
    const number = numberIn(row, column, text.replace(/^#|%$/, ''), mark);
    if (number) return number;
    const expected = column === 'range' ? 'a range, as 1 - 500' : 'a whole number';
    throw row.fault(column, `${quoted(row.text(column))} must be ${expected}`, {
      fault: column === 'range' ? 'NOT_A_RANGE' : 'NOT_WHOLE',
    });
  };
  if (!row.heading('range'))
    return [
      read('hashRangeStart', row.text('hashRangeStart')),
      read('hashRangeEnd', row.text('hashRangeEnd')),
    ];
  const [first, ...rest] = row
    .text('range')
    .replace(/^[[(] ?| ?[\])]$/g, '')
    .split(SEPARATOR);
  return [read('range', first), read('range', rest.length > 0 ? rest.join('-') : first)];
}

function isRound(total: number): boolean {
  return /^100+$/.test(String(total));
}

/** Sites count from 0 or from 1, up to a power of ten, and some start each range on the number that ends the last. */
function numberingOf(sorted: readonly Span[]): { first: number; total: number; sharesEnds: boolean } {
  const first = sorted[0]?.start === 1 ? 1 : 0;
  const last = Math.max(...sorted.map(({ end }) => end));
  const shared = sorted.filter(({ start }, index) => start === sorted[index - 1]?.end).length;
  if (first === 0 && isRound(last) && 2 * shared >= sorted.length - 1)
    return { first, total: last, sharesEnds: true };
  const total = [last + 1 - first, last + 1, last].find(isRound) ?? ROLL_COUNT;
  return { first, total, sharesEnds: false };
}

function rangesUnder(rows: readonly CaseRow[], mark: DecimalMark, idOf: (row: CaseRow) => string): Ranges {
  const written = rows.map((row) => ({ row, ends: endsOf(row, mark) }));
  const places = Math.max(
    ...written.flatMap(({ ends }) => ends.map(({ decimals }) => decimals.replace(/0+$/, '').length)),
  );
  const steps = ({ value }: Decimal): number => Math.round(value * 10 ** places);
  const raw = written.map(({ row, ends: [start, end] }) => ({ row, start: steps(start), end: steps(end) }));
  const byStart = (a: Span, b: Span): number => a.start - b.start;
  const { first, total, sharesEnds } = numberingOf(raw.toSorted(byStart));
  const spans = raw.map(({ row, start, end }) => ({
    row,
    start: start - first,
    end: end - first + (sharesEnds ? 0 : 1),
  }));

  const shown = (roll: number): string => String((roll + first) / 10 ** places);
  const gap = (row: CaseRow, start: number, end: number): Error => {
    const [from, to] = [shown(start), shown(sharesEnds ? end : end - 1)];
    return badOdds(`rolls ${from} to ${to} belong to no item`, {
      fault: 'ROLLS_UNOWNED',
      row: row.number,
      from,
      to,
    });
  };
  let before: Span | undefined;
  for (const span of spans.toSorted(byStart)) {
    const { row, start, end } = span;
    const refuse = (detail: string, fault: string, roll: string): Error =>
      badOdds(`item ${quoted(idOf(row))}: ${detail}`, {
        fault,
        row: row.number,
        roll: shortened(roll),
        otherRow: before?.row.number ?? 0,
      });
    const next = before?.end ?? 0;
    if (end <= start)
      throw refuse(`its range starts at ${shown(start)}, and holds no roll`, 'RANGE_EMPTY', shown(start));
    if (start < next)
      throw refuse(
        `roll ${shown(start)} already belongs to row ${before?.row.number}`,
        'ROLL_TAKEN',
        shown(start),
      );
    if (start > next) throw gap(row, next, start);
    if (end > total)
      throw refuse(
        `its range goes past the last roll, ${shown(total - 1)}`,
        'RANGE_TOO_HIGH',
        shown(total - 1),
      );
    before = span;
  }
  if (before && before.end < total) throw gap(before.row, before.end, total);
  return { spans, total };
}

/** `41.999` may be thousands or decimals: the reading under which the ranges meet is the right one. */
export function readRanges(rows: readonly [CaseRow, ...CaseRow[]], idOf: (row: CaseRow) => string): Ranges {
  const attempts = marksOf(rows[0]).map((mark) => attempt(() => rangesUnder(rows, mark, idOf)));
  for (const each of attempts) if ('value' in each) return each.value;
  throw likeliestRefusal(attempts);
}
