import type { Cluster } from '@banca/local/cluster';
import { Operator } from '../system/client.ts';
import { DEPOSIT_CENTS, type Load, startLoad, type Target, type Window } from './load.ts';
import { mapValues, type Processes, total, withCpuMs } from './usage.ts';

/** What is compared is measured in this many turns, and the median turn counts. */
export const TURNS = 3;

export interface Saturation extends Window {
  /** By process, the load generator and both servers included. */
  cpuMsPerRound: Record<string, number>;
  totalCpuMsPerRound: number;
}

export function medianOf(windows: readonly Saturation[]): Saturation {
  const middle = windows.toSorted((a, b) => a.roundsPerSecond - b.roundsPerSecond)[windows.length >> 1];
  if (!middle) throw new Error('no window was measured');
  return middle;
}

export async function openSessions(cluster: Cluster, playerCount: number, name = 'player'): Promise<Target> {
  const operator = new Operator(cluster);
  const tokens: string[] = [];
  for (let index = 0; index < playerCount; index++) {
    tokens.push((await operator.player(DEPOSIT_CENTS, `${name}-${index}`)).session.token);
  }
  return { url: cluster.url, tokens };
}

export function servicesOf({ replicas }: Cluster): Processes {
  return Object.fromEntries(replicas.map(({ name, pid }) => [name, pid]));
}

export async function watchWithCpu(load: Load, processes: Processes, seconds: number): Promise<Saturation> {
  const [window, cpuMs] = await withCpuMs({ ...processes, generator: process.pid }, () =>
    load.watch(seconds),
  );
  const cpuMsPerRound = mapValues(cpuMs, (ms) => ms / window.rounds);
  return { ...window, cpuMsPerRound, totalCpuMsPerRound: total(cpuMsPerRound) };
}

export interface Pace {
  players: number;
  warmUpSeconds: number;
  seconds: number;
  /** Left out, each player bets as fast as rounds settle. */
  perSecond?: number;
}

export async function measure(target: Target, processes: Processes, pace: Pace): Promise<Saturation> {
  const load = startLoad(target, pace.players, pace.perSecond);
  try {
    await load.watch(pace.warmUpSeconds);
    return await watchWithCpu(load, processes, pace.seconds);
  } finally {
    await load.stop();
  }
}
