import { MathsError } from '../title.ts';

/** Half a tenth of a point, and one point. */
const RTP_TOLERANCE = 0.0005;
const HIT_RATE_TOLERANCE = 0.01;
/** Absorbs the rounding of doubles, so that a count that is whole in theory is whole here. */
const EPSILON = 1e-6;
/** Single tickets move among this many of the commonest prizes. */
const ADJUSTABLE_PRIZES = 24;
const MAX_MOVES = 2000;

/** One result of the game of chance that a series stands in for. Amounts are in stakes. */
export interface Chance<Prize> {
  prize: Prize;
  probability: number;
  /** All that it pays. */
  multiple: number;
  /** What must be bought in the round to be paid all of it. */
  cost?: number;
  /** By default, whether it pays anything. */
  isHit?: boolean;
  /** No screen is known for it, so its share goes to the prizes below it. */
  isLeftOut?: boolean;
}

export interface PlanFigures {
  rtp: number;
  hitRate: number;
  standardDeviation: number;
  topPrize: { multiple: number; probability: number };
}

export interface Plan<Prize> {
  /** The largest prize first. */
  rows: (Prize & { tickets: number })[];
  /** Rows that pay the same, together. */
  prizes: { multiple: number; tickets: number }[];
  exact: PlanFigures;
  series: PlanFigures;
  /** The game's prizes that no ticket has, and their chance together. */
  leftOut: { prizes: number; probability: number };
}

interface Line<Prize> extends Chance<Prize> {
  /** What it pays, less its cost's share of the RTP. Tickets meet the RTP if these average to it. */
  worth: number;
  tickets: number;
}

function sumOf<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + value(item), 0);
}

function figuresOf(chances: readonly Chance<unknown>[]): PlanFigures {
  const mean = (value: (chance: Chance<unknown>) => number): number =>
    sumOf(chances, (chance) => chance.probability * value(chance));
  const paid = mean(({ multiple }) => multiple);
  const top = chances.reduce((most, { multiple }) => Math.max(most, multiple), 0);
  return {
    rtp: paid / (1 + mean(({ cost = 0 }) => cost)),
    hitRate: mean(({ multiple, isHit = multiple > 0 }) => Number(isHit)),
    standardDeviation: Math.sqrt(mean(({ multiple }) => (multiple - paid) ** 2)),
    topPrize: { multiple: top, probability: mean(({ multiple }) => Number(multiple === top)) },
  };
}

/**
 * From the top prize down, each gets the tickets that its money pays for and hands the rest to the next. So rare
 * prizes that earn no ticket each still earn some together, and no money is lost.
 */
function deal(lines: readonly Line<unknown>[], size: number, mayRoundUp: boolean): void {
  let carried = 0;
  for (const line of lines) {
    const expected = line.probability * size;
    const earned = line.worth > 0 ? expected + carried / line.worth : expected;
    const roundsUp = line.worth <= 0 || (mayRoundUp && expected >= 0.5);
    line.tickets = line.isLeftOut ? 0 : Math.max(0, Math.floor(earned + (roundsUp ? 0.5 : EPSILON)));
    carried += (expected - line.tickets) * line.worth;
  }
}

/** The commonest prize makes up the size. Then single tickets change prize while that brings the RTP nearer. */
function adjust(lines: readonly Line<unknown>[], size: number, rtp: number): void {
  const common = lines
    .filter(({ isLeftOut }) => !isLeftOut)
    .sort((a, b) => b.probability - a.probability)
    .slice(0, ADJUSTABLE_PRIZES);
  if (common[0]) common[0].tickets += size - sumOf(lines, ({ tickets }) => tickets);
  let excess = sumOf(lines, ({ tickets, worth }) => tickets * worth) - rtp * size;
  for (let moves = 0; moves < MAX_MOVES && Math.abs(excess) > (size * RTP_TOLERANCE) / 1000; moves++) {
    let best: { from: Line<unknown>; to: Line<unknown>; excess: number } | undefined;
    for (const from of common.filter(({ tickets }) => tickets > 0))
      for (const to of common) {
        const after = excess + to.worth - from.worth;
        if (Math.abs(after) < Math.abs(best?.excess ?? excess) - EPSILON) best = { from, to, excess: after };
      }
    if (!best) return;
    best.from.tickets--;
    best.to.tickets++;
    excess = best.excess;
  }
}

function percent(share: number): string {
  return `${(share * 100).toFixed(3)}%`;
}

function missOf(exact: PlanFigures, series: PlanFigures): string | undefined {
  if (!(Math.abs(series.rtp - exact.rtp) <= RTP_TOLERANCE && series.rtp < 1))
    return `the RTP of ${percent(exact.rtp)} within 0.05 point: the nearest table found returns ${percent(series.rtp)}`;
  if (Math.abs(series.hitRate - exact.hitRate) > HIT_RATE_TOLERANCE)
    return `the RTP and the hit rate of ${percent(exact.hitRate)} together: at that RTP, ${percent(series.hitRate)} of tickets win`;
  return undefined;
}

/** Turns a game's exact distribution into whole tickets, or throws MathsError if the size cannot meet it. */
export function planSeries<Prize extends object>(
  chances: readonly Chance<Prize>[],
  size: number,
): Plan<Prize> {
  const possible = chances.filter(({ probability }) => probability > 0);
  const exact = figuresOf(possible);
  const lines = possible
    .map((chance) => ({ ...chance, worth: chance.multiple - exact.rtp * (chance.cost ?? 0), tickets: 0 }))
    .sort((a, b) => b.worth - a.worth);
  let miss: string | undefined;
  for (const mayRoundUp of [true, false]) {
    deal(lines, size, mayRoundUp);
    adjust(lines, size, exact.rtp);
    const kept = lines.filter(({ tickets }) => tickets > 0).sort((a, b) => b.multiple - a.multiple);
    const series = figuresOf(kept.map((line) => ({ ...line, probability: line.tickets / size })));
    const fits = sumOf(kept, ({ tickets }) => tickets) === size;
    miss = fits ? missOf(exact, series) : `the RTP of ${percent(exact.rtp)} with whole tickets`;
    if (miss !== undefined) continue;
    const paid = new Set(kept.map(({ multiple }) => multiple));
    const missing = lines.filter(({ multiple }) => multiple > 0 && !paid.has(multiple));
    return {
      rows: kept.map(({ prize, tickets }) => ({ ...prize, tickets })),
      prizes: [...paid].map((multiple) => ({
        multiple,
        tickets: sumOf(kept, (line) => (line.multiple === multiple ? line.tickets : 0)),
      })),
      exact,
      series,
      leftOut: {
        prizes: new Set(missing.map(({ multiple }) => multiple)).size,
        probability: sumOf(missing, ({ probability }) => probability),
      },
    };
  }
  throw new MathsError(`a series of ${size} tickets cannot meet ${miss}. Try a larger size`);
}
