import { availableParallelism, cpus, totalmem } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { auditDatabase } from '@banca/cli/audit/audit';
import type { AuditReport } from '@banca/cli/audit/report';
import type { Cluster } from '@banca/cli/local/cluster';
import { type Floor, measureFloor } from './floor.ts';
import { type LongRun, measureLongRun } from './history.ts';
import type { Target } from './load.ts';
import { measure, openSessions, type Saturation, servicesOf } from './measures.ts';
import { monolithBalances, prepareMonolith, startMonolith } from './monolith/start.ts';
import { measureSimulator, type SimulatorSpeed } from './simulator.ts';
import { memoryMb, type Processes, total, withCpuMs } from './usage.ts';

const POOL_SIZES = [4, 8, 16, 32];
/** Of the baseline's throughput, so that both servers face the same arrivals and both can keep up. */
const FIXED_RATE_SHARE = 0.5;

export interface BenchOptions {
  players: number;
  /** Of the main window; the others are in proportion. */
  seconds: number;
  long?: boolean;
  entry: string;
  say(step: string): void;
}

export interface Contender extends Saturation {
  fixedRate: Saturation;
  lone: Saturation;
  peakMemoryMb: Record<string, number>;
}

export interface Figures {
  /** Banca's throughput over the baseline's. */
  ratio: number;
  machine: { cpu: string; cores: number; memoryGb: number; node: string };
  players: number;
  fixedRatePerSecond: number;
  baseline: Contender & { poolSize: number };
  floor: Floor;
  banca: Contender & { idleCpuPercent: number };
  longRun: LongRun | null;
  simulator: SimulatorSpeed;
  audit: AuditReport;
}

function serversOf({ postgres, kafka }: Cluster): { postgres: number; kafka: number } {
  if (!postgres || !kafka) throw new Error('the benchmark needs Kafka and PostgreSQL as local processes');
  return { postgres: postgres.pid, kafka: kafka.pid };
}

function saturate(
  target: Target,
  processes: Processes,
  players: number,
  seconds: number,
): Promise<Saturation> {
  return measure(target, processes, { players, warmUpSeconds: seconds, seconds });
}

async function belowSaturation(
  target: Target,
  processes: Processes,
  { players, seconds }: BenchOptions,
  perSecond: number,
): Promise<Pick<Contender, 'fixedRate' | 'lone'>> {
  const pace = { warmUpSeconds: seconds / 2, seconds: seconds / 2 };
  return {
    fixedRate: await measure(target, processes, { ...pace, players, perSecond }),
    lone: await measure(target, processes, { ...pace, players: 1 }),
  };
}

async function measureBaseline(cluster: Cluster, options: BenchOptions): Promise<Figures['baseline']> {
  const { players, seconds } = options;
  async function withMonolith<T>(
    poolSize: number,
    work: (target: Target, processes: Processes) => Promise<T>,
  ): Promise<T> {
    const { child, ...target } = await startMonolith(cluster, players, poolSize);
    return work(target, { monolith: child.pid, postgres: serversOf(cluster).postgres }).finally(() =>
      child.stop(),
    );
  }

  await prepareMonolith(cluster, players);
  let best = { poolSize: 0, roundsPerSecond: 0 };
  for (const poolSize of POOL_SIZES) {
    const { roundsPerSecond } = await withMonolith(poolSize, (target, processes) =>
      saturate(target, processes, players, seconds / 4),
    );
    if (roundsPerSecond >= best.roundsPerSecond) best = { poolSize, roundsPerSecond };
  }
  const baseline = await withMonolith(best.poolSize, async (target, processes) => {
    const saturation = await saturate(target, processes, players, seconds);
    return {
      ...saturation,
      ...(await belowSaturation(target, processes, options, FIXED_RATE_SHARE * saturation.roundsPerSecond)),
      peakMemoryMb: memoryMb({ monolith: processes.monolith ?? 0 }, 'peak'),
      poolSize: best.poolSize,
    };
  });
  if (!(await monolithBalances(cluster))) throw new Error("the baseline's ledger disagrees with its rounds");
  return baseline;
}

export async function runBench(cluster: Cluster, options: BenchOptions): Promise<Figures> {
  const { players, seconds, entry } = options;
  const services = servicesOf(cluster);
  const processes = { ...services, ...serversOf(cluster) };

  options.say('The baseline');
  const baseline = await measureBaseline(cluster, options);
  const fixedRatePerSecond = FIXED_RATE_SHARE * baseline.roundsPerSecond;
  options.say('Banca at saturation');
  const target = await openSessions(cluster, players);
  const saturation = await saturate(target, processes, players, seconds);
  if (options.long) options.say('Banca for ten minutes, and to a million rounds');
  const longRun = options.long ? await measureLongRun(cluster, target, processes) : null;
  options.say('Banca at a fixed rate, and with a lone player');
  const light = await belowSaturation(target, processes, options, fixedRatePerSecond);
  options.say('The floor');
  const floor = await measureFloor(cluster);
  options.say('Banca at rest');
  await sleep(500 * seconds);
  const [, idleMs] = await withCpuMs(services, () => sleep(1000 * seconds));
  options.say('The simulator');
  const simulator = await measureSimulator(entry, seconds);
  options.say('The audit');

  return {
    ratio: saturation.roundsPerSecond / baseline.roundsPerSecond,
    machine: {
      cpu: cpus()[0]?.model ?? 'unknown',
      cores: availableParallelism(),
      memoryGb: totalmem() / 1e9,
      node: process.version,
    },
    players,
    fixedRatePerSecond,
    baseline,
    floor,
    banca: {
      ...saturation,
      ...light,
      peakMemoryMb: memoryMb(services, 'peak'),
      idleCpuPercent: total(idleMs) / (10 * seconds),
    },
    longRun,
    simulator,
    audit: await auditDatabase(cluster.databaseUrl, cluster.env.BANCA_SEED_KEY),
  };
}
