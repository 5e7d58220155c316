import type { LongRun } from './history.ts';
import type { Latency } from './load.ts';
import type { Contender, Figures } from './run.ts';

export const shown = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });
const latency = ({ p50Ms, p99Ms }: Latency): string => `p50 ${shown(p50Ms)} ms, p99 ${shown(p99Ms)} ms`;
const each = (values: Record<string, number>): string =>
  Object.entries(values)
    .map(([name, value]) => `${name} ${shown(value)}`)
    .join(', ');

function contender(name: string, figures: Contender, perSecond: number): string[] {
  return [
    name,
    `  At saturation: ${shown(figures.roundsPerSecond)} rounds a second, ${latency(figures)}`,
    `  At ${shown(perSecond)} rounds a second: ${latency(figures.fixedRate)}`,
    `  A lone player: ${latency(figures.lone)}`,
    `  CPU for a round: ${shown(figures.totalCpuMsPerRound)} ms (${each(figures.cpuMsPerRound)})`,
    `  Peak memory, MB: ${each(figures.peakMemoryMb)}`,
  ];
}

function longRunLines({ short, long, minutes }: LongRun): string[] {
  return [
    'A long run',
    ...[short, long].map(
      (at) =>
        `  With ${shown(at.rounds)} rounds of history: ${shown(at.roundsPerSecond)} rounds a second, a page in ${shown(at.pageP50Ms)} ms`,
    ),
    ...minutes.map(
      (minute, index) =>
        `  Minute ${index + 1}: ${shown(minute.roundsPerSecond)} rounds a second; MB: ${each(minute.memoryMb)}`,
    ),
  ];
}

export function target(measure: string, value: number, bound: 'at least' | 'at most', limit: number): string {
  const isMet = bound === 'at least' ? value >= limit : value <= limit;
  return `  ${isMet ? 'met   ' : 'MISSED'} ${measure}: ${shown(value)} (${bound} ${limit})`;
}

function longRunTargets({ short, long }: LongRun): string[] {
  return [
    target(
      'Throughput, long history over short',
      long.roundsPerSecond / short.roundsPerSecond,
      'at least',
      0.9,
    ),
    target('Time for a page, long history over short', long.pageP50Ms / short.pageP50Ms, 'at most', 1.1),
  ];
}

export function describeFigures(figures: Figures): string {
  const { machine, baseline, floor, banca, longRun, simulator, audit, fixedRatePerSecond } = figures;
  const { hmacPerSecond, oneThreadRoundsPerSecond: one, twoThreadsRoundsPerSecond: two } = simulator;
  return [
    `${machine.cores} cores of ${machine.cpu}, ${shown(machine.memoryGb)} GB, Node ${machine.node}; ${figures.players} players`,
    ...contender(`Baseline, with a pool of ${baseline.poolSize}`, baseline, fixedRatePerSecond),
    ...contender('Banca', banca, fixedRatePerSecond),
    `Turns, Banca and the baseline: ${figures.turns.map((turn) => `${shown(turn.banca)} and ${shown(turn.baseline)}`).join('; ')}`,
    `Floor: ${shown(floor.roundMs)} ms, from a hop of ${shown(floor.hopMs)} ms and a commit of ${shown(floor.commitMs)} ms`,
    ...(longRun ? longRunLines(longRun) : []),
    `Simulator: ${shown(one)} rounds a second on one thread and ${shown(two)} on two; createHmac ${shown(hmacPerSecond)}`,
    'Targets',
    target("Throughput over the baseline's", figures.ratio, 'at least', 2),
    target("A lone player's p50 over the floor", banca.lone.p50Ms / floor.roundMs, 'at most', 2),
    ...(longRun ? longRunTargets(longRun) : []),
    target('Peak memory of a service, MB', Math.max(...Object.values(banca.peakMemoryMb)), 'at most', 250),
    target('Idle CPU of all services, % of a core', banca.idleCpuPercent, 'at most', 3),
    target('Simulator over createHmac', one / hmacPerSecond, 'at least', 10),
    target('Simulator, two threads over one', two / one, 'at least', 1.7),
    `Audit: ${audit.outcome}`,
  ].join('\n');
}
