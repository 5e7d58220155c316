import { readdirSync, readFileSync } from 'node:fs';

/* Read from Linux's /proc, which costs the measured processes nothing. */

const MS_PER_TICK = 10;

/** Processes by name. */
export type Processes = Record<string, number>;

function read(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    // A database backend may end at any moment; its parent then holds its time.
    return '';
  }
}

function statOf(pid: number | string): number[] {
  const stat = read(`/proc/${pid}/stat`);
  return stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .map(Number);
}

const ticksIn = (stat: readonly number[]): number =>
  stat.slice(11, 15).reduce((sum, ticks) => sum + ticks, 0);

export function mapValues<From, To>(
  values: Record<string, From>,
  change: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, change(value, name)]));
}

function cpuMs(processes: Processes): Record<string, number> {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map(statOf);
  return mapValues(processes, (pid) => {
    if (pid === process.pid) return (process.cpuUsage().user + process.cpuUsage().system) / 1000;
    const children = all.filter((stat) => stat[1] === pid);
    return MS_PER_TICK * children.reduce((sum, stat) => sum + ticksIn(stat), ticksIn(statOf(pid)));
  });
}

/** The work's outcome, and the user and system time of each process and its children meanwhile. */
export async function withCpuMs<T>(
  processes: Processes,
  work: () => Promise<T>,
): Promise<[T, Record<string, number>]> {
  const before = cpuMs(processes);
  const outcome = await work();
  return [outcome, mapValues(cpuMs(processes), (ms, name) => ms - (before[name] ?? 0))];
}

function machineTicksIn(stat: string): { worked: number; stolen: number } {
  const ticks = stat.split(/\s+/, 9).slice(1).map(Number);
  const [user = 0, nice = 0, system = 0, _idle, _iowait, irq = 0, softirq = 0, stolen = 0] = ticks;
  return { worked: user + nice + system + irq + softirq, stolen };
}

/** Of the time that the cores had work between two readings of /proc/stat, the share that their host gave to others. */
export function stolenShareBetween(before: string, after: string): number {
  const from = machineTicksIn(before);
  const to = machineTicksIn(after);
  const stolen = to.stolen - from.stolen;
  return stolen / (stolen + to.worked - from.worked);
}

export async function withStolenShare<T>(work: () => Promise<T>): Promise<[T, number]> {
  const before = read('/proc/stat');
  const outcome = await work();
  return [outcome, stolenShareBetween(before, read('/proc/stat'))];
}

/** Resident memory, now or at its highest so far, in millions of bytes. */
export function memoryMb(processes: Processes, which: 'now' | 'peak'): Record<string, number> {
  const field = which === 'now' ? /VmRSS:\s*(\d+)/ : /VmHWM:\s*(\d+)/;
  return mapValues(processes, (pid) => (Number(field.exec(read(`/proc/${pid}/status`))?.[1]) * 1024) / 1e6);
}

export function total(values: Record<string, number>): number {
  return Object.values(values).reduce((sum, value) => sum + value, 0);
}
