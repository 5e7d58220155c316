import type { Estimate, WinClass } from '@banca/sdk/simulate/statistics';
import type { ParSheet } from '@banca/sdk/study';
import { decimal, oneIn, percent, winClassLabel } from './figures.ts';
import { type Markup, markup } from './markup.ts';
import type { Simulation } from './simulation.ts';

const WIDTH = 900;
const HEIGHT = 320;
const LEFT = 84;
const RIGHT = WIDTH - 24;
const TOP = 14;
const BOTTOM = HEIGHT - 50;

type Scale = (value: number) => number;
type Tick = readonly [position: number, label: string];

function linear(from: number, to: number, start: number, end: number): Scale {
  return (value) => start + ((value - from) / (to - from || 1)) * (end - start);
}

function compact(value: number): string {
  return value.toLocaleString('en', { notation: 'compact', maximumSignificantDigits: 3 });
}

/** About five round numbers between two bounds. */
function roundNumbers(from: number, to: number): number[] {
  const power = 10 ** Math.floor(Math.log10((to - from) / 6));
  const step = power * ([1, 2, 5].find((factor) => (to - from) / (power * factor) <= 6) ?? 10);
  const first = Math.ceil(from / step);
  return Array.from(
    { length: Math.floor(to / step) - first + 1 },
    (_, index) => Math.abs(first + index) * step,
  );
}

function decades(lowest: number, highest: number): number[] {
  const first = Math.floor(Math.log10(lowest));
  const last = Math.max(Math.ceil(Math.log10(highest)), first + 1);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** A logarithmic axis of odds, from certain at the top to past the rarest at the bottom. */
function oddsAxis(probabilities: readonly number[]): { y: Scale; ticks: Tick[] } {
  const powers = decades(Math.min(0.1, ...probabilities) / 1.5, 1);
  const scale = linear(powers[0] ?? -1, 0, BOTTOM, TOP);
  return {
    y: (probability) => scale(Math.log10(probability)),
    ticks: powers.map((power) => [scale(power), `1 in ${compact(10 ** -power)}`]),
  };
}

function plot(
  title: string,
  caption: string,
  xLabel: string,
  xTicks: Tick[],
  yTicks: Tick[],
  marks: Markup[],
): Markup {
  return markup`<figure><h2>${title}</h2>
<div class="plot"><svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}. ${caption}">
${yTicks.map(([y, label]) => markup`<path class="grid" d="M${LEFT} ${y}H${RIGHT}"/><text x="${LEFT - 8}" y="${y + 4}" text-anchor="end">${label}</text>`)}
${marks}
<path class="axis" d="M${LEFT} ${BOTTOM}H${RIGHT}"/>
${xTicks.map(([x, label]) => markup`<path class="axis" d="M${x} ${BOTTOM}v5"/><text x="${x}" y="${BOTTOM + 19}" text-anchor="middle">${label}</text>`)}
<text x="${(LEFT + RIGHT) / 2}" y="${HEIGHT - 8}" text-anchor="middle">${xLabel}</text>
</svg></div><figcaption>${caption}</figcaption></figure>`;
}

export function payOddsPlot(sheet: ParSheet): Markup {
  const pays = sheet.pays.filter((pay) => pay.probability > 0 && pay.multiple > 0);
  const multiples = pays.map((pay) => pay.multiple);
  const powers = decades(Math.min(1, ...multiples), Math.max(1, ...multiples));
  const x = linear(powers[0] ?? 0, powers.at(-1) ?? 1, LEFT + 12, RIGHT - 12);
  const { y, ticks } = oddsAxis(pays.map((pay) => pay.probability));
  const dots = pays.map(
    ({ label, multiple, probability }) =>
      markup`<circle class="mark" cx="${x(Math.log10(multiple))}" cy="${y(probability)}" r="5"><title>${label}: ${decimal(multiple)}×, ${oneIn(probability)}</title></circle>`,
  );
  const xTicks = powers.map((power): Tick => [x(power), `${decimal(10 ** power)}×`]);
  return plot(
    'Pays and their odds',
    'One dot for each pay, with its exact odds. Both axes are logarithmic.',
    'Pay, in stakes',
    xTicks,
    ticks,
    dots,
  );
}

export function distributionPlot({ distribution }: Simulation): Markup {
  const occurs = (wins: WinClass): boolean => wins.probability > 0;
  const classes = distribution.slice(
    Math.max(0, distribution.findIndex(occurs)),
    Math.max(1, distribution.findLastIndex(occurs) + 1),
  );
  const x = linear(0, classes.length, LEFT, RIGHT);
  const { y, ticks } = oddsAxis(classes.filter(occurs).map((wins) => wins.probability));
  const bars = classes.flatMap((wins, rank) =>
    wins.probability === 0
      ? []
      : markup`<rect class="mark" x="${x(rank) + 2}" y="${y(wins.probability)}" width="${x(1) - x(0) - 4}" height="${BOTTOM - y(wins.probability)}"><title>${winClassLabel(wins)}: ${oneIn(wins.probability)}</title></rect>`,
  );
  const edges = [classes[0]?.from ?? 0, ...classes.flatMap((wins) => wins.to ?? [])];
  const xTicks = edges.map((edge, rank): Tick => [x(rank), `${decimal(edge)}×`]);
  const caption = 'How often a simulated round won, by the size of the win. The odds axis is logarithmic.';
  return plot('Win distribution', caption, 'Win, in stakes', xTicks, ticks, bars);
}

export function convergencePlot({ convergence, expectedRtp, rounds, confidence }: Simulation): Markup {
  // The first estimates swing so widely that they would flatten the rest.
  const settled = convergence.slice(Math.floor(convergence.length / 25));
  const bounds = [...expectedRtp, ...settled.flatMap((point) => point.confidenceInterval)];
  const padding = Math.max((Math.max(...bounds) - Math.min(...bounds)) / 20, 0.0001);
  const [low, high] = [Math.max(0, Math.min(...bounds) - padding), Math.max(...bounds) + padding];
  const x = linear(0, rounds, LEFT, RIGHT);
  const scale = linear(low, high, BOTTOM, TOP);
  const y: Scale = (rtp) => scale(Math.min(high, Math.max(low, rtp)));
  const points = (list: Estimate[], of: (point: Estimate) => number): Markup[] =>
    list.map((point) => markup`${x(point.rounds)},${y(of(point))} `);

  const marks = [
    markup`<polygon class="band" points="${points(convergence, (point) => point.confidenceInterval[1])}${points(convergence.toReversed(), (point) => point.confidenceInterval[0])}"/>`,
    ...[...new Set(expectedRtp)].map((rtp) => markup`<path class="exact" d="M${LEFT} ${y(rtp)}H${RIGHT}"/>`),
    markup`<polyline class="line" points="${points(convergence, (point) => point.rtp)}"/>`,
    markup`<circle class="mark" cx="${RIGHT}" cy="${y(convergence.at(-1)?.rtp ?? low)}" r="3"/>`,
  ];
  const dashed =
    expectedRtp[0] === expectedRtp[1]
      ? 'The dashed line is the exact RTP.'
      : 'The dashed lines are the bounds that the rules guarantee.';
  return plot(
    'Convergence',
    `The observed RTP as the rounds add up, inside its ${percent(confidence, 0)} confidence interval. ${dashed}`,
    'Rounds',
    roundNumbers(0, rounds).map((count) => [x(count), compact(count)]),
    roundNumbers(low, high).map((rtp) => [y(rtp), percent(rtp, 2)]),
    marks,
  );
}
