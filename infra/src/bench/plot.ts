import type { Window } from './load.ts';

/** Latency at rising loads, for each side. */
export type Curves = Record<'baseline' | 'banca', readonly Window[]>;

const WIDTH = 720;
const HEIGHT = 400;
const LEFT = 64;
const RIGHT = WIDTH - 130;
const TOP = 20;
const BOTTOM = HEIGHT - 52;
const RATE_STEP = 250;
const LATENCY_TICKS_MS = [1, 10, 100, 1000, 10_000];
const SIDES = [
  { side: 'banca', name: 'Banca', colour: '#0b6bcb' },
  { side: 'baseline', name: 'Baseline', colour: '#c2410c' },
] as const;

function label(x: number, y: number, anchor: string, text: string | number, more = ''): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}" ${more}>${text}</text>`;
}

/** p50 and p99 against load, with latency on a logarithmic scale. */
export function plotOf(curves: Curves): string {
  const rates = Object.values(curves).flatMap((curve) => curve.map((point) => point.roundsPerSecond));
  const steps = Math.ceil(Math.max(...rates) / RATE_STEP);
  const xOf = (rate: number): number => Math.round(LEFT + ((RIGHT - LEFT) * rate) / (steps * RATE_STEP));
  const yOf = (ms: number): number =>
    Math.round(BOTTOM - ((BOTTOM - TOP) * Math.log10(ms)) / (LATENCY_TICKS_MS.length - 1));

  const axes = [
    ...LATENCY_TICKS_MS.flatMap((ms) => [
      `<path d="M${LEFT} ${yOf(ms)}H${RIGHT}" stroke="#ddd"/>`,
      label(LEFT - 8, yOf(ms) + 4, 'end', ms.toLocaleString('en')),
    ]),
    ...Array.from({ length: steps + 1 }, (_, step) =>
      label(xOf(step * RATE_STEP), BOTTOM + 20, 'middle', (step * RATE_STEP).toLocaleString('en')),
    ),
    label((LEFT + RIGHT) / 2, HEIGHT - 10, 'middle', 'Rounds a second'),
    label(-(TOP + BOTTOM) / 2, 16, 'middle', 'Milliseconds', 'transform="rotate(-90)"'),
  ];
  const lines = SIDES.flatMap(({ side, name, colour }, sideIndex) =>
    (['p99', 'p50'] as const).flatMap((percentile, index) => {
      const points = curves[side].map((point) => [xOf(point.roundsPerSecond), yOf(point[`${percentile}Ms`])]);
      const pen = `fill="none" stroke="${colour}" stroke-width="2" stroke-dasharray="${percentile === 'p99' ? 5 : 0}"`;
      const legendY = TOP + 12 + 22 * (2 * sideIndex + index);
      return [
        `<polyline points="${points.join(' ')}" ${pen}/>`,
        ...points.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="3" fill="${colour}"/>`),
        `<path d="M${RIGHT + 12} ${legendY}h25" ${pen}/>`,
        label(RIGHT + 43, legendY + 4, 'start', `${name} ${percentile}`),
      ];
    }),
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13">`,
    '<title>Latency against load, for Banca and the baseline</title>',
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    ...axes,
    ...lines,
    '</svg>\n',
  ].join('\n');
}
