import { writeFileSync } from 'node:fs';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { auditDatabase } from '../system/shipped-audit.ts';
import type { AuditReport } from '@banca/audit/report';
import type { Cluster } from '@banca/local/cluster';
import { type Floor, measureFloor } from './floor.ts';
import type { Target } from './load.ts';
import { measure, medianOf, openSessions, type Saturation, servicesOf, TURNS } from './measures.ts';
import { monolithBalances, prepareMonolith, startMonolith } from './monolith/start.ts';
import { plotOf } from './plot.ts';
import { measureSimulator, type SimulatorSpeed } from './simulator.ts';
import { memoryMb, type Processes, total, withCpuMs } from './usage.ts';

const POOL_SIZES = [2, 4, 8, 16, 32];
/** Of the baseline's throughput, so that both servers face the same arrivals and both can keep up. */
const FIXED_RATE_SHARE = 0.5;
/** Of a side's own throughput. */
const PLOTTED_SHARES = [0.05, 0.15, 0.3, 0.5, 0.7];

export interface BenchOptions {
  players: number;
  /** Of a window; warm-ups are in proportion. */
  seconds: number;
  historyRounds: number;
  entry: string;
  /** Where to draw latency against load. */
  plot?: string;
  say: (step: string) => void;
}

export interface Contender extends Saturation {
  fixedRate: Saturation;
  lone: Saturation;
  /** At rising rates, with `--plot`. */
  curve?: Saturation[];
  peakMemoryMb: Record<string, number>;
}

export interface Figures {
  /** Banca's throughput over the baseline's. */
  ratio: number;
  /** Rounds a second in each turn at saturation. Each side's other figures there are of its median turn. */
  turns: { baseline: number; banca: number }[];
  machine: { cpu: string; cores: number; memoryGb: number; node: string };
  players: number;
  fixedRatePerSecond: number;
  baseline: Contender & { poolSize: number };
  floor: Floor;
  banca: Contender & { idleCpuPercent: number };
  simulator: SimulatorSpeed;
  audit: AuditReport;
}

function serversOf({ postgres, kafka }: Cluster): { postgres: number; kafka: number } {
  if (!postgres || !kafka) throw new Error('the benchmark needs Kafka and PostgreSQL as local processes');
  return { postgres: postgres.pid, kafka: kafka.pid };
}

/** A server, and the processes whose time it is charged with. */
interface Side {
  target: Target;
  processes: Processes;
}

/** The two take turns, so that a machine whose speed drifts slows both alike. */
async function saturateInTurns(
  sides: Record<'baseline' | 'banca', Side>,
  { players, seconds }: BenchOptions,
): Promise<Record<'baseline' | 'banca', Saturation> & { turns: Figures['turns'] }> {
  const turns = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const pace = { players, seconds, warmUpSeconds: turn === 0 ? 2 * seconds : seconds / 4 };
    turns.push({
      baseline: await measure(sides.baseline.target, sides.baseline.processes, pace),
      banca: await measure(sides.banca.target, sides.banca.processes, pace),
    });
  }
  return {
    baseline: medianOf(turns.map((turn) => turn.baseline)),
    banca: medianOf(turns.map((turn) => turn.banca)),
    turns: turns.map(({ baseline, banca }) => ({
      baseline: baseline.roundsPerSecond,
      banca: banca.roundsPerSecond,
    })),
  };
}

async function belowSaturation(
  { target, processes }: Side,
  { players, seconds, plot }: BenchOptions,
  perSecond: number,
  saturation: Saturation,
): Promise<Pick<Contender, 'fixedRate' | 'lone' | 'curve'>> {
  const pace = { warmUpSeconds: seconds / 2, seconds };
  const light = {
    fixedRate: await measure(target, processes, { ...pace, players, perSecond }),
    lone: await measure(target, processes, { ...pace, players: 1 }),
  };
  if (plot === undefined) return light;
  const curve: Saturation[] = [];
  for (const share of PLOTTED_SHARES) {
    const rate = share * saturation.roundsPerSecond;
    // A player takes a turn every two seconds, so that the load ends soon after its window.
    const takingTurns = Math.min(players, Math.ceil(2 * rate));
    curve.push(
      await measure(target, processes, { seconds, warmUpSeconds: 2, players: takingTurns, perSecond: rate }),
    );
  }
  return { ...light, curve: [...curve, saturation] };
}

async function withMonolith<T>(
  cluster: Cluster,
  players: number,
  poolSize: number,
  work: (monolith: Side) => Promise<T>,
): Promise<T> {
  const { child, ...target } = await startMonolith(cluster, players, poolSize);
  const processes = { monolith: child.pid, postgres: serversOf(cluster).postgres };
  return work({ target, processes }).finally(() => child.stop());
}

async function bestPoolSize(cluster: Cluster, { players, seconds }: BenchOptions): Promise<number> {
  let best = { poolSize: 0, roundsPerSecond: 0 };
  for (const poolSize of POOL_SIZES) {
    const { roundsPerSecond } = await withMonolith(cluster, players, poolSize, ({ target, processes }) =>
      measure(target, processes, { players, warmUpSeconds: seconds / 2, seconds: seconds / 2 }),
    );
    if (roundsPerSecond >= best.roundsPerSecond) best = { poolSize, roundsPerSecond };
  }
  return best.poolSize;
}

export async function runBench(cluster: Cluster, options: BenchOptions): Promise<Figures> {
  const { players, seconds, entry } = options;
  const services = servicesOf(cluster);
  const processes = { ...services, ...serversOf(cluster) };

  options.say("The baseline's pool");
  await prepareMonolith(cluster, players);
  const poolSize = await bestPoolSize(cluster, options);
  options.say('The baseline and Banca at saturation, in turns');
  const target = await openSessions(cluster, players);
  const { baseline, saturation, turns, fixedRatePerSecond } = await withMonolith(
    cluster,
    players,
    poolSize,
    async (monolith) => {
      const both = await saturateInTurns({ baseline: monolith, banca: { target, processes } }, options);
      const perSecond = FIXED_RATE_SHARE * both.baseline.roundsPerSecond;
      const below = await belowSaturation(monolith, options, perSecond, both.baseline);
      const peakMemoryMb = memoryMb({ monolith: monolith.processes.monolith ?? 0 }, 'peak');
      return {
        baseline: { ...both.baseline, ...below, peakMemoryMb, poolSize },
        saturation: both.banca,
        turns: both.turns,
        fixedRatePerSecond: perSecond,
      };
    },
  );
  if (!(await monolithBalances(cluster))) throw new Error("the baseline's ledger disagrees with its rounds");
  options.say('Banca at a fixed rate, and with a lone player');
  const light = await belowSaturation({ target, processes }, options, fixedRatePerSecond, saturation);
  if (options.plot && baseline.curve && light.curve)
    writeFileSync(options.plot, plotOf({ baseline: baseline.curve, banca: light.curve }));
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
    turns,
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
    simulator,
    audit: await auditDatabase(cluster.databaseUrl, cluster.env.BANCA_SEED_KEY),
  };
}
