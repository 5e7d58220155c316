import { Refused } from 'banca/sdk';
import { DECIMAL_MARKS, type Decimal, type DecimalMark, decimalOf } from 'banca/sdk/sheets';
import type { CaseRow, Column } from './layout.ts';

/** One way to take a sheet's numbers: what it comes to, or why it cannot be right. */
export type Attempt<T> = { value: T } | { refused: Refused };

export function attempt<T>(read: () => T): Attempt<T> {
  try {
    return { value: read() };
  } catch (error) {
    if (error instanceof Refused) return { refused: error };
    throw error;
  }
}

export function numberIn(row: CaseRow, column: Column, text: string, mark: DecimalMark): Decimal | undefined {
  return decimalOf(text.trim(), row.isTypedNumber(column) ? '.' : mark);
}

/** The marks that a sheet may use, the one that its amounts show first. */
export function marksOf({ decimalMark }: CaseRow): DecimalMark[] {
  return DECIMAL_MARKS.toSorted((a, b) => Number(b === decimalMark) - Number(a === decimalMark));
}

/** The refusal of the reading that got furthest: one about the odds, or else the one in the latest row. */
export function likeliestRefusal(attempts: readonly Attempt<unknown>[]): Refused {
  const progress = ({ refusal: { code, values } }: Refused): number =>
    code === 'INVALID_MATHS' ? Infinity : Number(values?.row);
  return attempts
    .flatMap((each) => ('refused' in each ? [each.refused] : []))
    .reduce((best, next) => (progress(next) > progress(best) ? next : best));
}
