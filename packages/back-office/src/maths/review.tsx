import type { Fitting, MathsFigures, MathsReview, MathsWarning } from '@banca/contracts/maths';
import { useFormats, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import type { ReactNode } from 'react';
import { Card, Note } from '../parts.tsx';
import { type Column, Table } from '../table.tsx';
import { TERMS } from '../text.ts';
import { publishingOf } from './publishing.ts';
import { MATHS_TEXT } from './text.ts';

type Line = readonly [label: ReactNode, cell: (figures: MathsFigures) => ReactNode];

/** An operator's own words, which no language changes. */
export function Named({ children }: { children: string }): ReactNode {
  return <bdi translate="no">{children}</bdi>;
}

/** Enough of a version to tell it from the others. */
export function Version({ of }: { of: string }): ReactNode {
  return <code title={of}>{of.replace(/(?<=@\w{8}).*/, '')}</code>;
}

export function Warnings({ review: { warnings, before } }: { review: MathsReview }): ReactNode {
  const sentences: Partial<Record<string, (name: string) => string>> = useText(MATHS_TEXT).warnings;
  const replaced = before.map(({ name }) => `“${name}”`).join(', ');
  return (
    warnings.length > 0 && (
      <Note tone="warn">
        <ul className="warnings">
          {warnings.map((code) => (
            <li key={code}>{sentences[code]?.(replaced) ?? code}</li>
          ))}
        </ul>
      </Note>
    )
  );
}

export function replacesAny(review: MathsReview | undefined): boolean {
  return review?.warnings.includes('REPLACES' satisfies MathsWarning) ?? false;
}

/** The figures and the odds, before and after. */
export function Comparison({ game, review }: { game: string; review: MathsReview }): ReactNode {
  const [text, terms, locale] = [useText(MATHS_TEXT), useText(TERMS), useLocale()];
  const { money, percent, oneIn } = useFormats(review.currency);
  const sides = [...review.before, review.after];
  const precise = new Intl.NumberFormat(locale, {
    style: 'percent',
    minimumFractionDigits: 2,
    maximumFractionDigits: 4,
  });
  const multiples = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });
  const columns = (heading: string): Column<Line>[] => [
    [heading, ([label]) => label, 'wide'],
    ...sides.map((side, index): Column<Line> => {
      const before = review.before.length > 1 ? `${text.before} ${index + 1}` : text.before;
      return [side === review.after ? text.after : before, ([, cell]) => cell(side), 'number'];
    }),
  ];
  const figures: Line[] = [
    [text.name, ({ name }) => <Named>{name}</Named>],
    [terms.version, ({ mathVersion }) => <Version of={mathVersion} />],
    [text.price, ({ priceCents }) => (priceCents === null ? null : money(priceCents))],
    [text.rtp, ({ rtp }) => precise.format(rtp)],
    [text.lowestRtp, ({ lowestRtp }) => precise.format(lowestRtp)],
    [text.hitRate, ({ hitRate }) => percent(hitRate)],
    [text.topPrize, ({ topPrizeCents }) => money(topPrizeCents)],
    [text.topOdds, ({ topPrizeProbability }) => text.oneIn(oneIn(topPrizeProbability))],
  ];
  const hasChoices = sides.some(({ rtp, lowestRtp }) => lowestRtp < rtp);
  const labels = new Set(sides.toReversed().flatMap(({ pays }) => pays.map(({ label }) => label)));
  const odds = [...labels].map(
    (label): Line => [
      publishingOf(game).payLabel?.(label, locale) ?? <Named>{label}</Named>,
      ({ pays, priceCents }) =>
        pays
          .filter((pay) => pay.label === label)
          .map(({ multiple, probability }) => {
            const prize =
              priceCents === null
                ? `${multiples.format(multiple)}×`
                : money(Math.round(multiple * priceCents));
            return `${prize} · ${percent(probability)}`;
          })
          .join('; ') || null,
    ],
  );
  return (
    <>
      <Card title={text.changes}>
        <Table
          rows={figures.filter(([label]) => hasChoices || label !== text.lowestRtp)}
          columns={columns(text.figure)}
        />
      </Card>
      <Card title={text.odds}>
        <Table rows={odds} columns={columns(text.prize)} />
      </Card>
    </>
  );
}

export function FittingCard({ fitting: { writtenTotal, rows } }: { fitting: Fitting }): ReactNode {
  const text = useText(MATHS_TEXT);
  const share = new Intl.NumberFormat(useLocale(), { style: 'percent', maximumFractionDigits: 5 });
  return (
    <Card title={text.fitted} note={text.fittedNote(share.format(writtenTotal))}>
      <Table
        rows={rows}
        columns={[
          [text.prize, ({ label }) => <Named>{label}</Named>, 'wide'],
          [text.row, ({ row }) => row, 'number'],
          [text.written, ({ written }) => share.format(written), 'number'],
          [text.fittedTo, ({ fitted }) => share.format(fitted), 'number'],
        ]}
      />
    </Card>
  );
}
