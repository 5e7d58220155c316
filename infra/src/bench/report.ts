import type { Latency } from './load.ts';
import type { Contender, Figures } from './run.ts';

export const shown = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });
const latency = ({ p50Ms, p99Ms }: Latency): string => `p50 ${shown(p50Ms)} ms, p99 ${shown(p99Ms)} ms`;
export const each = (values: Record<string, number>): string =>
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

export function target(measure: string, value: number, bound: 'at least' | 'at most', limit: number): string {
  const isMet = bound === 'at least' ? value >= limit : value <= limit;
  return `  ${isMet ? 'met   ' : 'MISSED'} ${measure}: ${shown(value)} (${bound} ${limit})`;
}

export function describeFigures(figures: Figures): string {
  const { machine, baseline, floor, banca, simulator, audit, fixedRatePerSecond } = figures;
  const { hmacPerSecond, oneThreadRoundsPerSecond: one, twoThreadsRoundsPerSecond: two } = simulator;
  return [
    `${machine.cores} cores of ${machine.cpu}, ${shown(machine.memoryGb)} GB, Node ${machine.node}; ${figures.players} players`,
    ...contender(`Baseline, with a pool of ${baseline.poolSize}`, baseline, fixedRatePerSecond),
    ...contender('Banca', banca, fixedRatePerSecond),
    `Turns, Banca and the baseline: ${figures.turns.map((turn) => `${shown(turn.banca)} and ${shown(turn.baseline)}`).join('; ')}`,
    `Floor: ${shown(floor.roundMs)} ms, from a hop of ${shown(floor.hopMs)} ms and a commit of ${shown(floor.commitMs)} ms`,
    `Simulator: ${shown(one)} rounds a second on one thread and ${shown(two)} on two; createHmac ${shown(hmacPerSecond)}`,
    'Targets',
    target("Throughput over the baseline's", figures.ratio, 'at least', 3),
    target('p50 at the fixed rate over the floor', banca.fixedRate.p50Ms / floor.roundMs, 'at most', 6),
    target("A lone player's p50 over the floor", banca.lone.p50Ms / floor.roundMs, 'at most', 1.7),
    target('Peak memory of a service, MB', Math.max(...Object.values(banca.peakMemoryMb)), 'at most', 250),
    target('Idle CPU of all services, % of a core', banca.idleCpuPercent, 'at most', 3),
    target('Simulator over createHmac', one / hmacPerSecond, 'at least', 10),
    target('Simulator, two threads over one', two / one, 'at least', 1.7),
    `Audit: ${audit.outcome}`,
  ].join('\n');
}
