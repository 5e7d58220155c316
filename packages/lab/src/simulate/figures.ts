import type { Interval, WinClass } from '@banca/sdk/simulate/statistics';
import type { ParSheet, Study } from '@banca/sdk/study';
import type { Simulation } from './simulation.ts';

/** The tables of a report, which the terminal and the HTML sheet both show. */
export interface Table {
  title: string;
  head?: string[];
  rows: string[][];
}

export function whole(value: number): string {
  return Math.round(value).toLocaleString('en');
}

export function decimal(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: Math.abs(value) >= 1000 ? 0 : 3 });
}

export function percent(share: number, digits = 4): string {
  return `${(share * 100).toFixed(digits)}%`;
}

export function oneIn(probability: number): string {
  if (probability <= 0) return 'never';
  return `1 in ${(1 / probability).toLocaleString('en', { maximumFractionDigits: probability > 0.01 ? 2 : 0 })}`;
}

function range([low, high]: Interval): string {
  return low === high ? percent(low) : `${percent(low)} to ${percent(high)}`;
}

/** `rtpWithoutBonus` becomes "RTP without bonus". Each of `terms` keeps its own spelling. */
function spelledOut(name: string, terms: readonly string[]): string {
  const spaced = name.replace(/(?<=.)[A-Z]/g, (letter) => ` ${letter}`).toLowerCase();
  const sentence = (spaced.charAt(0).toUpperCase() + spaced.slice(1)).replace(/ cents$/, ', in centavos');
  return ['RTP', ...terms].reduce(
    (text, term) => text.replace(new RegExp(`\\b${term.replace(/\W+/g, ' ?')}\\b`, 'i'), term),
    sentence,
  );
}

function strategyFigures({ byStrategy }: ParSheet): Table[] {
  if (!byStrategy) return [];
  const rows = Object.entries(byStrategy).map(([name, { rtp, hitRate, standardDeviation }]) => [
    name,
    percent(rtp),
    percent(hitRate),
    decimal(standardDeviation),
  ]);
  return [
    { title: 'Exact figures of each strategy', head: ['Strategy', 'RTP', 'Hit rate', 'Deviation'], rows },
  ];
}

/** A title's own figures say by their names what kind of number they are. */
function figure(name: string, value: number): string {
  if (/rtp/i.test(name)) return value > 0 && value < 0.000_001 ? percent(value, 8) : percent(value);
  return /rate|probability/i.test(name) ? `${percent(value)} (${oneIn(value)})` : decimal(value);
}

export function winClassLabel({ from, to }: WinClass): string {
  if (to === null) return `${whole(from)}× or more`;
  return from === 0 ? `under ${to}×` : `${whole(from)}× to under ${whole(to)}×`;
}

export function sheetTables(sheet: ParSheet, terms: readonly string[] = []): Table[] {
  const words = (name: string): string => spelledOut(name, terms);
  const { label, multiple, probability } = sheet.topPrize;
  return [
    {
      title: 'Exact figures',
      rows: [
        ['RTP', percent(sheet.rtp)],
        ...Object.entries(sheet.parts).map(([name, share]) => [words(`ofThat, ${name}`), percent(share)]),
        ['Hit rate', figure('rate', sheet.hitRate)],
        ['Standard deviation, in stakes', decimal(sheet.standardDeviation)],
        [`Top prize: ${label}`, `${decimal(multiple)}×`],
        ['Odds of the top prize', oneIn(probability)],
        ...Object.entries(sheet.figures).map(([name, value]) => [words(name), figure(name, value)]),
      ],
    },
    ...strategyFigures(sheet),
    {
      title: 'Odds of each pay',
      head: ['Pay', 'Stakes', 'Odds'],
      rows: sheet.pays.map((pay) => [pay.label, `${decimal(pay.multiple)}×`, oneIn(pay.probability)]),
    },
  ];
}

export function variantsTable(sheets: readonly ParSheet[]): Table {
  return {
    title: 'Every variant; choose one with --variant',
    head: ['Variant', 'RTP', 'Lowest RTP', 'Hit rate', 'Deviation', 'Top prize', 'Its odds'],
    rows: sheets.map(({ variant, rtp, lowestRtp = rtp, hitRate, standardDeviation, topPrize }) => [
      variant,
      percent(rtp),
      percent(lowestRtp),
      percent(hitRate),
      decimal(standardDeviation),
      `${decimal(topPrize.multiple)}×`,
      oneIn(topPrize.probability),
    ]),
  };
}

export function strategiesTable({ strategies }: Study): Table {
  return { title: 'Strategies for banca simulate', rows: Object.entries(strategies) };
}

function verdictText({ verdict, expectedRtp: [low, high] }: Simulation): string {
  if (verdict === 'inconclusive') return 'inconclusive: too few rounds';
  return `${verdict === 'agrees' ? 'agrees' : 'DISAGREES'} with the ${low === high ? 'exact figure' : 'guaranteed bounds'}`;
}

export function simulationTables(run: Simulation): Table[] {
  return [
    {
      title: 'Simulation',
      rows: [
        ['Strategy', run.strategy],
        ['Seed', run.seed],
        ['Rounds', whole(run.rounds)],
        ['Observed RTP', percent(run.rtp)],
        [`${percent(run.confidence, 0)} confidence interval`, range(run.confidenceInterval)],
        ['Expected RTP', range(run.expectedRtp)],
        ['Verdict', verdictText(run)],
        ['Hit rate', percent(run.hitRate)],
        ['Standard deviation, in stakes', decimal(run.standardDeviation)],
        ['Largest win', `${decimal(run.largestWinMultiple)}×`],
        [
          `Rounds a second, on ${run.threads} thread${run.threads === 1 ? '' : 's'}`,
          whole(run.roundsPerSecond),
        ],
      ],
    },
    {
      title: 'Observed wins',
      head: ['Win, in stakes', 'Odds', 'Part of the RTP'],
      rows: run.distribution
        .filter((wins) => wins.probability > 0)
        .map((wins) => [winClassLabel(wins), oneIn(wins.probability), percent(wins.rtp)]),
    },
  ];
}

export function versionsOf({ mathVersion, tableVersion }: ParSheet): string {
  return tableVersion ? `${mathVersion}, prize table ${tableVersion}` : mathVersion;
}

export function heading(sheet: ParSheet): string {
  return `${sheet.game}, ${sheet.variant} (maths ${versionsOf(sheet)})`;
}

export function asText({ title, head, rows }: Table): string {
  const lines = head ? [head, ...rows] : rows;
  const width = (column: number): number => Math.max(...lines.map((line) => line[column]?.length ?? 0));
  const pad = (cell: string, column: number): string =>
    column > 0 && head ? cell.padStart(width(column)) : cell.padEnd(width(column));
  return [
    title,
    ...lines.map((line) => `  ${line.map(pad).join('  ')}`.trimEnd().replace(/\p{Cc}/gu, '?')),
  ].join('\n');
}
