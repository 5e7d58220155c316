import { badOdds, type Decimal, type DecimalMark, quoted, shortened } from 'banca/sdk/sheets';
import type { Share } from './fit.ts';
import type { CaseRow } from './layout.ts';
import type { Ranges } from './ranges.ts';
import { attempt, likeliestRefusal, marksOf, numberIn } from './readings.ts';

export const CHANCE_COLUMNS = ['chance', 'oneIn', 'weight'] as const;
export type ChanceColumn = (typeof CHANCE_COLUMNS)[number];

type Form = 'percent' | 'fraction' | 'oneIn' | 'weight';

interface Written extends Decimal {
  row: CaseRow;
  form: Form;
}

const ONE_IN = /^(?:1|one|uma?) ?(?:in|em|a cada|para|out of|[:/]) ?(.+)$/i;
/** However coarsely chances are written, a larger miss is a mistake. */
const LARGEST_MISS = 0.01;
const DOUBT = 1e-12;

function writtenIn(row: CaseRow, column: ChanceColumn, mark: DecimalMark, bareForm: Form): Written {
  const text = row.text(column).replace(/^[~≈] ?/, '');
  const [percent, oneIn] = column === 'weight' ? [] : [/^(.+)%$/.exec(text)?.[1], ONE_IN.exec(text)?.[1]];
  const number = numberIn(row, column, percent ?? oneIn ?? text, mark);
  if (number?.value) return { ...number, row, form: percent ? 'percent' : oneIn ? 'oneIn' : bareForm };
  const expected = column === 'weight' ? 'a number above zero' : 'a chance above zero, as 1.5% or 1 in 200';
  throw row.fault(column, `${quoted(text)} must be ${expected}`, {
    fault: column === 'weight' ? 'NOT_A_WEIGHT' : 'NOT_A_CHANCE',
  });
}

/** Each chance with all that may round to it. Among decimals, a whole percentage is taken as written to one place. */
function sharesOf(written: readonly Written[]): Share[] {
  const totalWeight = written.reduce((sum, { value }) => sum + value, 0);
  const placesOf = ({ form, decimals }: Written): number => decimals.length - (form === 'fraction' ? 2 : 0);
  const fewestPlaces = Number(written.some((each) => each.form !== 'oneIn' && placesOf(each) > 0));
  return written.map((each) => {
    const { form, value, decimals } = each;
    if (form === 'weight')
      return { share: value / totalWeight, low: value / totalWeight, high: value / totalWeight };
    if (form === 'oneIn') {
      const half = 0.5 / 10 ** decimals.length;
      return { share: 1 / value, low: 1 / (value + half), high: 1 / (value - half) };
    }
    const share = form === 'percent' ? value / 100 : value;
    const half = 0.005 / 10 ** Math.max(fewestPlaces, placesOf(each));
    return { share, low: share - half, high: share + half };
  });
}

export function sumOf(shares: readonly Share[], field: keyof Share = 'share'): number {
  return shares.reduce((sum, each) => sum + each[field], 0);
}

function percent(share: number): string {
  return `${Number((share * 100).toPrecision(8))}%`;
}

function checkSum(shares: readonly Share[], column: string): void {
  const sum = sumOf(shares);
  const isRounding = sumOf(shares, 'low') <= 1 + DOUBT && sumOf(shares, 'high') >= 1 - DOUBT;
  if (isRounding && Math.abs(sum - 1) <= LARGEST_MISS + DOUBT) return;
  throw badOdds(
    `the chances under ${quoted(column)} add up to ${percent(sum)}, which rounding does not explain; if they are weights, head the column "Weight"`,
    { fault: 'CHANCES_MISS', heading: shortened(column), sum },
  );
}

/** Refuses the first row whose chance is not the share that another column gives it. */
export function checkAgreement(
  rows: readonly CaseRow[],
  column: ChanceColumn,
  shares: readonly Share[],
  others: readonly Share[],
  otherHeading: string,
): void {
  rows.forEach((row, index) => {
    const [own, other] = [shares[index], others[index]];
    if (!own || !other || (own.low <= other.high + DOUBT && other.low <= own.high + DOUBT)) return;
    const value = row.text(column);
    throw badOdds(
      `${quoted(value)} disagrees with ${quoted(otherHeading)}, which gives ${percent(other.share)}`,
      {
        fault: 'CHANCE_DISAGREES',
        row: row.number,
        column: shortened(row.heading(column)),
        value: shortened(value),
        other: shortened(otherHeading),
        share: other.share,
      },
    );
  });
}

export function sharesOfRanges({ spans, total }: Ranges): Share[] {
  return spans
    .map(({ start, end }) => (end - start) / total)
    .map((share) => ({ share, low: share, high: share }));
}

/** A workbook stores 1.5% as 0.015, whatever its heading says. */
function bareForms(rows: readonly [CaseRow, ...CaseRow[]], column: ChanceColumn): Form[] {
  if (column !== 'chance') return [column];
  const isPercent = rows[0].heading(column).includes('%') && !rows.some((row) => row.isTypedNumber(column));
  return isPercent ? ['percent'] : ['percent', 'fraction'];
}

/**
 * A column of chances, which must add up to 100% but for their rounding; that also tells 0.5 from 0.5%, and
 * 1.000 from a thousand. `checkFirst` sees each reading before its sum does, so as to name a row at fault.
 */
export function readChances(
  rows: readonly [CaseRow, ...CaseRow[]],
  column: ChanceColumn,
  checkFirst?: (shares: Share[]) => void,
): Share[] {
  const [{ decimalMark }] = rows;
  const readings = marksOf(rows[0]).flatMap((mark) =>
    bareForms(rows, column).map((form) =>
      attempt(() => ({ mark, shares: sharesOf(rows.map((row) => writtenIn(row, column, mark, form))) })),
    ),
  );
  const miss = ({ shares }: { shares: Share[] }): number =>
    Math.round(1e9 * Math.abs(Math.log(sumOf(shares))));
  const parsed = readings
    .flatMap((each) => ('value' in each ? [each.value] : []))
    .sort((a, b) => miss(a) - miss(b));
  if (parsed.length === 0) throw likeliestRefusal(readings);
  const checked = parsed.map((reading) =>
    attempt(() => {
      checkFirst?.(reading.shares);
      checkSum(reading.shares, rows[0].heading(column));
      return reading;
    }),
  );
  const [best, ...rivals] = checked.flatMap((each) => ('value' in each ? [each.value] : []));
  if (!best) throw likeliestRefusal(checked);
  if (best.mark === decimalMark) return best.shares;
  const differs = (index: number): boolean =>
    rivals.some(
      ({ shares }) => Math.abs((shares[index]?.share ?? 0) - (best.shares[index]?.share ?? 0)) > DOUBT,
    );
  const unclear = rows.filter((_, index) => differs(index));
  const row = unclear.find((each) => /[.,]/.test(each.text(column))) ?? unclear[0];
  if (!row) return best.shares;
  throw row.fault(
    column,
    `${quoted(row.text(column))} may have a thousands mark or decimals; write it with no thousands mark`,
    {
      fault: 'AMBIGUOUS_NUMBER',
    },
  );
}
