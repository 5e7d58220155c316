import type { Refused } from '@banca/contracts/refused';
import type { Fault } from '../title.ts';
import { badFile, quoted, shortened } from './faults.ts';
import { type DecimalMark, type Readings, readingsOf } from './numbers.ts';
import { keyOf } from './text.ts';

export interface Cell {
  text: string;
  /** Only a workbook knows. Its numbers have a decimal point and no thousands mark. */
  kind?: 'number' | 'date';
}

export interface HeadedCell extends Cell {
  heading: string;
}

const YES = ['sim', 's', 'verdadeiro', 'v', 'x', 'yes', 'y', 'true', 't', '1'];
const NO = ['nao', 'n', 'falso', 'f', 'no', 'false', '0'];
const TRUTH = new Map([
  ...YES.map((word) => [word, true] as const),
  ...NO.map((word) => [word, false] as const),
]);

/** A number without the unit that a spreadsheet's format puts around it. */
export function bareNumber(text: string): string {
  return text.replace(/^(R\$|BRL) ?| ?(R\$|BRL|[x×])$/i, '').replace(/^\+/, '');
}

/** An amount of any currency without its symbol, and without the sign or brackets that mark a debit. */
export function magnitude(text: string): string {
  return text.replace(/^[-−+( ]*([A-Z]{0,3}\p{Sc}|[A-Z]{3})?[-−+( ]*|[-) ]*(\p{Sc}|[A-Z]{3})?[-) ]*$/gu, '');
}

export function isDash(text: string): boolean {
  return /^[-–—]$/.test(text);
}

/** One row of a sheet. Each reader gives a value, or refuses the file, naming the row, the column and the cause. */
export class Row<Column extends string> {
  /** As the spreadsheet numbers it. */
  readonly number: number;
  private readonly cells: ReadonlyMap<Column, HeadedCell>;
  /** What the file's amounts prove, if anything. */
  readonly decimalMark: DecimalMark | undefined;

  constructor(number: number, cells: ReadonlyMap<Column, HeadedCell>, decimalMark: DecimalMark | undefined) {
    this.number = number;
    this.cells = cells;
    this.decimalMark = decimalMark;
  }

  /** Empty if the sheet has no such column. */
  heading(column: Column): string {
    return this.cells.get(column)?.heading ?? '';
  }

  /** A workbook's number, which reads the same in every language. */
  isTypedNumber(column: Column): boolean {
    return this.cells.get(column)?.kind === 'number';
  }

  place(column: Column): string {
    const heading = this.heading(column);
    return heading ? `row ${this.number}, column ${quoted(heading)}` : `row ${this.number}`;
  }

  fault(column: Column, cause: string, fault: Fault = { fault: 'BAD_CELL' }): Refused {
    const value = shortened(this.optional(column));
    return badFile(cause, { row: this.number, column: shortened(this.heading(column)), value, ...fault });
  }

  optional(column: Column): string {
    return this.cells.get(column)?.text ?? '';
  }

  text(column: Column): string {
    const text = this.optional(column);
    if (text === '') throw this.fault(column, 'is empty', { fault: 'EMPTY_CELL' });
    if (this.cells.get(column)?.kind === 'date')
      throw this.fault(
        column,
        'the spreadsheet has made it a date; format the column as text, and type it again',
        { fault: 'DATE_CELL' },
      );
    return text;
  }

  choice<T>(column: Column, meanings: ReadonlyMap<string, T>, expected: string, fault = 'NOT_A_CHOICE'): T {
    const text = this.text(column);
    const meaning = meanings.get(keyOf(text));
    if (meaning === undefined)
      throw this.fault(column, `${quoted(text)} must be ${expected}`, { fault, expected });
    return meaning;
  }

  /** A column of ticks leaves the other rows empty. */
  truth(column: Column): boolean {
    const text = this.optional(column);
    return (
      text !== '' && !isDash(text) && this.choice(column, TRUTH, 'sim or não (yes or no)', 'NOT_YES_OR_NO')
    );
  }

  whole(column: Column): number {
    const text = this.text(column);
    if (/R\$|BRL/i.test(text))
      throw this.fault(column, `${quoted(text)} must be a whole number, not reais`, { fault: 'NOT_WHOLE' });
    return this.hundredths(column, 100, 'a whole number') / 100;
  }

  /** Reais, unless the heading says centavos. */
  cents(column: Column): number {
    if (this.isInMinorUnits(column)) return this.whole(column);
    const text = this.text(column);
    if (/[x×]$/i.test(text))
      throw this.fault(column, `${quoted(text)} must be reais, not a multiple`, { fault: 'NOT_AN_AMOUNT' });
    // The accounting format shows zero so.
    if (/^R\$ ?-$/i.test(text)) return 0;
    return this.hundredths(column, 1, 'an amount in reais and centavos, as R$ 1.234,56');
  }

  /** The size of an amount, in minor units that have this many decimal places. */
  minorUnits(column: Column, places: number): number {
    const text = this.text(column);
    const isInMinorUnits = this.isInMinorUnits(column);
    // The accounting format shows zero as a dash.
    const bare = magnitude(text) || (/[-–—]/.test(text) ? '0' : '');
    const readings = this.readings(column, bare, isInMinorUnits ? 0 : places);
    const { ',': brazilian, '.': english } = readings;
    const isAmbiguous = brazilian && english && brazilian.hundredths !== english.hundredths;
    if (isAmbiguous && !this.decimalMark)
      throw this.fault(
        column,
        `${quoted(text)} may have a thousands mark or decimals; save the file with no thousands marks`,
        { fault: 'AMBIGUOUS_NUMBER' },
      );
    const reading = isAmbiguous && this.decimalMark ? readings[this.decimalMark] : (brazilian ?? english);
    if (reading?.isExact && Number.isSafeInteger(reading.hundredths)) return reading.hundredths;
    throw this.fault(
      column,
      `${quoted(text)} must be an amount, with at most ${isInMinorUnits ? 0 : places} decimals`,
      { fault: 'NOT_AN_AMOUNT' },
    );
  }

  private isInMinorUnits(column: Column): boolean {
    return /cent(s|avos)/.test(keyOf(this.heading(column)));
  }

  private readings(column: Column, bare: string, places: number): Readings {
    const readings = readingsOf(bare, places);
    return this.isTypedNumber(column) ? { '.': readings['.'] } : readings;
  }

  private hundredths(column: Column, step: number, expected: string): number {
    const text = this.text(column);
    const bare = bareNumber(text);
    if (/^[\d.,]+e[+-]?\d+$/i.test(bare))
      throw this.fault(
        column,
        `${quoted(text)} is in scientific notation, which drops digits; format the column as a number`,
        { fault: 'SCIENTIFIC' },
      );
    const { ',': brazilian, '.': english } = this.readings(column, bare, 2);
    let reading = brazilian ?? english;
    if (brazilian && english && brazilian.hundredths !== english.hundredths) {
      // As in 2.000. Nothing here has three decimals, so it is taken as thousands or not at all.
      const [thousands, decimals, itsMark] = bare.includes('.')
        ? [brazilian, english, ',']
        : [english, brazilian, '.'];
      const isPlain = this.decimalMark
        ? this.decimalMark === itsMark
        : step === 100 && !(decimals.isExact && decimals.hundredths % 100 === 0);
      if (!isPlain)
        throw this.fault(
          column,
          `${quoted(text)} may have a thousands mark or decimals; write ${bare.replace(/\D/g, '')}, or two decimals`,
          { fault: 'AMBIGUOUS_NUMBER' },
        );
      reading = thousands;
    }
    if (!reading?.isExact || reading.hundredths % step !== 0)
      throw this.fault(column, `${quoted(text)} must be ${expected}`, {
        fault: step === 1 ? 'NOT_AN_AMOUNT' : 'NOT_WHOLE',
      });
    if (!Number.isSafeInteger(reading.hundredths))
      throw this.fault(column, `${quoted(text)} is too large`, { fault: 'TOO_LARGE' });
    return reading.hundredths;
  }
}
