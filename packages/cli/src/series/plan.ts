import { ticketVersionOf } from '@banca/sdk/series/offline';
import type { PlanFigures } from '@banca/sdk/series/plan';
import { planTickets } from '@banca/sdk/series/planned';
import { toolsOf } from '../titles/tools.ts';
import { figure, inColumns, percent } from './columns.ts';
import { type MathsOptions, onMaths } from './maths.ts';

const FIGURES: [label: string, show: (figures: PlanFigures) => string][] = [
  ['RTP', ({ rtp }) => percent(rtp)],
  ['Hit rate', ({ hitRate }) => percent(hitRate)],
  ['Deviation, in stakes', ({ standardDeviation }) => figure(standardDeviation)],
  ['Top prize, in stakes', ({ topPrize }) => figure(topPrize.multiple)],
  ['Its odds', ({ topPrize }) => `1 in ${figure(Math.round(1 / topPrize.probability))}`],
];

export function printPlan(game: string, options: MathsOptions & { size: number }): Promise<void> {
  const { size } = options;
  return onMaths(game, options, async (title, file, variant) => {
    let plan = (await toolsOf(title)).series?.plan(file, size);
    let mathVersion: string | undefined;
    if (!plan) {
      const maths = ticketVersionOf(title.rules, file);
      ({ plan } = planTickets(maths, maths.chances, size));
      mathVersion = maths.version;
    }
    const { exact, series, leftOut, prizes } = plan;
    if (options.json)
      return console.log(
        JSON.stringify({ game, variant, mathVersion, tickets: size, ...series, ...plan }, null, 2),
      );
    const lines = [
      `${title.name}, ${variant}: a series of ${figure(size)} tickets`,
      '',
      ...inColumns([
        ['', 'Exact', 'Series'],
        ...FIGURES.map(([label, show]) => [label, show(exact), show(series)]),
      ]),
      '',
      leftOut.prizes > 0
        ? `Too rare to have a ticket: ${figure(leftOut.prizes)} prizes, together 1 round in ${figure(Math.round(1 / leftOut.probability))}. Their money goes to the prizes below them.`
        : 'Every prize has a ticket.',
      '',
      ...inColumns([
        ['Prize, in stakes', 'Tickets'],
        ...prizes.map(({ multiple, tickets }) => [figure(multiple), figure(tickets)]),
      ]),
    ];
    console.log(lines.join('\n'));
  });
}
