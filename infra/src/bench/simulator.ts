import { execFile } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { promisify } from 'node:util';

const SERVER_SEED = '5'.repeat(64);

export interface SimulatorSpeed {
  hmacPerSecond: number;
  oneThreadRoundsPerSecond: number;
  twoThreadsRoundsPerSecond: number;
}

function hmacPerSecond(seconds: number): number {
  const from = performance.now();
  let digests = 0;
  while (performance.now() - from < 1000 * seconds) {
    for (const end = digests + 1000; digests < end; digests++)
      createHmac('sha256', SERVER_SEED).update(`sorte:${digests}`).digest();
  }
  return (1000 * digests) / (performance.now() - from);
}

export async function measureSimulator(entry: string, seconds: number): Promise<SimulatorSpeed> {
  async function roundsPerSecond(threads: number): Promise<number> {
    const rounds = String(Math.ceil(2_000_000 * seconds) * threads);
    const args = [
      entry,
      'simulate',
      'cyber-sampa',
      '--rounds',
      rounds,
      '--threads',
      String(threads),
      '--json',
    ];
    const { stdout } = await promisify(execFile)(process.execPath, args);
    return (JSON.parse(stdout) as { roundsPerSecond: number }).roundsPerSecond;
  }
  return {
    hmacPerSecond: hmacPerSecond(seconds / 5),
    oneThreadRoundsPerSecond: await roundsPerSecond(1),
    twoThreadsRoundsPerSecond: await roundsPerSecond(2),
  };
}
