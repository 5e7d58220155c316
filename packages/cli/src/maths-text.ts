import { decimalText } from '@banca/contracts/currencies';
import type { Fitting, MathsFigures, MathsList, MathsReview, MathsWarning } from '@banca/contracts/maths';
import { asText, oneIn, percent, type Table } from '@banca/lab/simulate/figures';

const WARNINGS: Record<string, string> = {
  REPLACES: 'it replaces maths that is on sale or queued',
  RENAMES: 'the case with this id has another name. If this sheet is a copy, give it an id of its own',
  LARGE_PRIZE: 'its top prize is unusually large. Check the values',
  OFF_PROFILE: "its RTP is not the operator's",
} satisfies Record<MathsWarning, string>;

function linesOf(table: Table): string[] {
  return ['', ...asText(table).split('\n')];
}

function money(cents: number | null, currency: string): string {
  return cents === null ? '-' : `${currency} ${decimalText(cents, currency)}`;
}

export function reviewLines({ currency, before, after, warnings }: MathsReview): string[] {
  const sides = [...before, after];
  const head = ['', ...before.map(() => 'Before'), 'After'];
  const row = (label: string, cell: (figures: MathsFigures) => string): string[] => [
    label,
    ...sides.map(cell),
  ];
  const labels = new Set(sides.toReversed().flatMap(({ pays }) => pays.map(({ label }) => label)));
  const odds = (label: string, { pays }: MathsFigures): string =>
    pays
      .filter((pay) => pay.label === label)
      .map(({ multiple, probability }) => `${Number(multiple.toFixed(3))}×, ${oneIn(probability)}`)
      .join('; ') || '-';
  return [
    ...linesOf({
      title: 'What changes',
      head,
      rows: [
        row('Name', ({ name }) => name),
        row('Version', ({ mathVersion }) => mathVersion),
        row('Price', ({ priceCents }) => money(priceCents, currency)),
        row('RTP', ({ rtp }) => percent(rtp)),
        row('RTP with the worst choices', ({ lowestRtp }) => percent(lowestRtp)),
        row('Hit rate', ({ hitRate }) => percent(hitRate)),
        row('Top prize', ({ topPrizeCents }) => money(topPrizeCents, currency)),
        row('Odds of the top prize', ({ topPrizeProbability }) => oneIn(topPrizeProbability)),
      ],
    }),
    ...linesOf({
      title: 'Odds',
      head,
      rows: [...labels].map((label) => row(label, (side) => odds(label, side))),
    }),
    '',
    ...warnings.map((code) => `Warning: ${WARNINGS[code] ?? code}.`),
  ];
}

export function fittingLines({ writtenTotal, rows }: Fitting): string[] {
  return linesOf({
    title: `The chances add up to ${percent(writtenTotal)}, and were fitted to whole rolls`,
    head: ['Item', 'Row', 'Written', 'Fitted'],
    rows: rows.map(({ row, label, written, fitted }) => [
      label,
      String(row),
      percent(written),
      percent(fitted),
    ]),
  });
}

export function listLines({ currency, versions, history }: MathsList): string[] {
  const stakes = (list: readonly number[] = []): string =>
    list.length > 0 ? ` at ${list.map((each) => decimalText(each, currency)).join(' ')}` : '';
  return [
    ...linesOf({
      title: 'Versions',
      head: [
        'Version',
        'Status',
        'Name',
        'Price',
        'RTP',
        'Lowest RTP',
        'Top prize',
        'Its odds',
        'By',
        'When',
      ],
      rows: versions.map((each) => [
        each.mathVersion,
        each.status.replace('_', ' ') + stakes(each.stakesCents),
        each.name,
        money(each.priceCents, currency),
        percent(each.rtp),
        percent(each.lowestRtp),
        money(each.topPrizeCents, currency),
        oneIn(each.topPrizeProbability),
        each.by ?? 'shipped',
        each.at ?? '-',
      ]),
    }).slice(1),
    ...linesOf({
      title: 'History',
      head: ['When', 'By', 'Before', 'After'],
      rows: history.map(({ at, actor, stakeCents, before, after }) => [
        at,
        actor,
        before ?? '-',
        (after ?? 'withdrawn') + stakes(stakeCents ? [stakeCents] : []),
      ]),
    }),
  ];
}
