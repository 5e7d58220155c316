export type DecimalMark = ',' | '.';

/** What a cell can mean, in hundredths, under each decimal mark that makes a number of it. */
export type Readings = Partial<Record<DecimalMark, Reading>>;

export interface Reading {
  /** Or whichever fraction `places` asked for. */
  hundredths: number;
  /** False if it has more decimals than that. */
  isExact: boolean;
}

const FORMS: Record<DecimalMark, RegExp> = {
  ',': /^(\d*|[1-9]\d{0,2}(?:\.\d{3})+|[1-9]\d{0,2}(?: \d{3})+)(?:,(\d+))?$/,
  '.': /^(\d*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?: \d{3})+)(?:\.(\d+))?$/,
};

/** Works on the digits, so that no amount passes through a binary fraction. */
export function readingsOf(text: string, places = 2): Readings {
  const readings: Readings = {};
  for (const mark of [',', '.'] as const) {
    const [all, whole = '', decimals = ''] = FORMS[mark].exec(text) ?? [];
    if (!all) continue;
    const hundredths = Number(whole.replace(/\D/g, '') + decimals.padEnd(places, '0').slice(0, places));
    readings[mark] = { hundredths, isExact: /^0*$/.test(decimals.slice(places)) };
  }
  return readings;
}

/** The decimal mark that a file's other numbers prove, or else the one that goes with semicolons. */
export function decimalMarkOf(numbers: readonly string[], delimiter: string): DecimalMark | undefined {
  const proven = new Set(
    numbers
      .map((text) => Object.keys(readingsOf(text)))
      .flatMap((marks) => (marks.length === 1 ? marks : [])),
  );
  if (proven.size === 1) return proven.has(',') ? ',' : '.';
  return proven.size === 0 && delimiter === ';' ? ',' : undefined;
}

export const DECIMAL_MARKS = [',', '.'] as const;

export interface Decimal {
  value: number;
  /** The digits after the mark, as written. */
  decimals: string;
}

/** For chances and rolls, which are not money. Undefined if the text is no number under this mark. */
export function decimalOf(text: string, mark: DecimalMark): Decimal | undefined {
  const [, mantissa = text, exponent = '0'] = /^(.+)e([+-]?\d{1,2})$/i.exec(text) ?? [];
  const [all, whole = '', decimals = ''] = FORMS[mark].exec(mantissa) ?? [];
  const value = Number(`0${whole.replace(/\D/g, '')}.${decimals}e${exponent}`);
  if (!all || !Number.isFinite(value)) return undefined;
  return { value, decimals: decimals.padStart(decimals.length - Number(exponent), '0') };
}
