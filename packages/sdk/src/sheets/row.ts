import type { Refused } from '@banca/contracts/refused';
import { badFile, quoted } from './faults.ts';
import { type DecimalMark, readingsOf } from './numbers.ts';
import { keyOf } from './text.ts';

export interface Cell {
  heading: string;
  text: string;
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
  private readonly cells: ReadonlyMap<Column, Cell>;
  private readonly decimalMark: DecimalMark | undefined;

  constructor(number: number, cells: ReadonlyMap<Column, Cell>, decimalMark: DecimalMark | undefined) {
    this.number = number;
    this.cells = cells;
    this.decimalMark = decimalMark;
  }

  place(column: Column): string {
    const heading = this.cells.get(column)?.heading;
    return heading ? `row ${this.number}, column ${quoted(heading)}` : `row ${this.number}`;
  }

  fault(column: Column, cause: string): Refused {
    return badFile(`${this.place(column)}: ${cause}`);
  }

  optional(column: Column): string {
    return this.cells.get(column)?.text ?? '';
  }

  text(column: Column): string {
    const text = this.optional(column);
    if (text === '') throw this.fault(column, 'is empty');
    return text;
  }

  choice<T>(column: Column, meanings: ReadonlyMap<string, T>, expected: string): T {
    const text = this.text(column);
    const meaning = meanings.get(keyOf(text));
    if (meaning === undefined) throw this.fault(column, `${quoted(text)} must be ${expected}`);
    return meaning;
  }

  /** A column of ticks leaves the other rows empty. */
  truth(column: Column): boolean {
    const text = this.optional(column);
    return text !== '' && !isDash(text) && this.choice(column, TRUTH, 'sim or não (yes or no)');
  }

  whole(column: Column): number {
    const text = this.text(column);
    if (/R\$|BRL/i.test(text)) throw this.fault(column, `${quoted(text)} must be a whole number, not reais`);
    return this.hundredths(column, 100, 'a whole number') / 100;
  }

  /** Reais, unless the heading says centavos. */
  cents(column: Column): number {
    if (/cent(s|avos)/.test(keyOf(this.cells.get(column)?.heading ?? ''))) return this.whole(column);
    const text = this.text(column);
    if (/[x×]$/i.test(text)) throw this.fault(column, `${quoted(text)} must be reais, not a multiple`);
    // The accounting format shows zero so.
    if (/^R\$ ?-$/i.test(text)) return 0;
    return this.hundredths(column, 1, 'an amount in reais and centavos, as R$ 1.234,56');
  }

  /** The size of an amount, in minor units that have this many decimal places. */
  minorUnits(column: Column, places: number): number {
    const text = this.text(column);
    const isInMinorUnits = /cent(s|avos)/.test(keyOf(this.cells.get(column)?.heading ?? ''));
    // The accounting format shows zero as a dash.
    const bare = magnitude(text) || (/[-–—]/.test(text) ? '0' : '');
    const readings = readingsOf(bare, isInMinorUnits ? 0 : places);
    const { ',': brazilian, '.': english } = readings;
    const isAmbiguous = brazilian && english && brazilian.hundredths !== english.hundredths;
    if (isAmbiguous && !this.decimalMark)
      throw this.fault(
        column,
        `${quoted(text)} may have a thousands mark or decimals; save the file with no thousands marks`,
      );
    const reading = isAmbiguous && this.decimalMark ? readings[this.decimalMark] : (brazilian ?? english);
    if (reading?.isExact && Number.isSafeInteger(reading.hundredths)) return reading.hundredths;
    throw this.fault(
      column,
      `${quoted(text)} must be an amount, with at most ${isInMinorUnits ? 0 : places} decimals`,
    );
  }

  private hundredths(column: Column, step: number, expected: string): number {
    const text = this.text(column);
    const bare = bareNumber(text);
    if (/^[\d.,]+e[+-]?\d+$/i.test(bare))
      throw this.fault(
        column,
        `${quoted(text)} is in scientific notation, which drops digits; format the column as a number`,
      );
    const { ',': brazilian, '.': english } = readingsOf(bare);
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
        );
      reading = thousands;
    }
    if (!reading?.isExact || reading.hundredths % step !== 0)
      throw this.fault(column, `${quoted(text)} must be ${expected}`);
    if (!Number.isSafeInteger(reading.hundredths)) throw this.fault(column, `${quoted(text)} is too large`);
    return reading.hundredths;
  }
}
