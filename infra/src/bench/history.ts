import type { Checkpoint } from '@banca/audit/checkpoint';
import { type AuditReport, describeReport } from '@banca/audit/report';
import type { History } from '@banca/contracts/routes/public';
import type { Cluster } from '@banca/local/cluster';
import { queryOnce } from '@banca/local/postgres';
import { databaseUrlFor } from '@banca/local/provision';
import { AUDITOR } from '@banca/local/secrets';
import { auditDatabase } from '../system/shipped-audit.ts';
import { medianMs } from './floor.ts';
import { Gambler, startLoad, type Target } from './load.ts';
import { measure, openSessions, servicesOf, TURNS } from './measures.ts';
import { each, shown, target as goal } from './report.ts';
import type { BenchOptions } from './run.ts';
import type { Measured } from './scenarios.ts';
import { growthPerRound, sizesOf } from './sizes.ts';
import { memoryMb, total } from './usage.ts';

const PAGES_DEEP = 4;
const PAGE_SAMPLES = 1500;
const PAGING_PLAYERS = 100;

interface AtHistory {
  rounds: number;
  roundsPerSecond: number;
  pageP50Ms: number;
  fullAuditSeconds: number;
  /** Those that the audit from a checkpoint read. */
  newRounds: number;
  newRoundsAuditSeconds: number;
}

interface Minute {
  roundsPerSecond: number;
  memoryMb: Record<string, number>;
}

async function settledRounds({ databaseUrl }: Cluster): Promise<number> {
  const { rows } = await queryOnce(databaseUrl, 'select count(*)::int as rounds from wallet.settlements');
  return (rows[0] as { rounds: number }).rounds;
}

/** Players take turns to page back through their history. */
async function pageP50Ms(target: Target): Promise<number> {
  const gamblers = target.tokens.slice(0, PAGING_PLAYERS).map((_, index) => new Gambler(target, index));
  let request = 0;
  let cursor: string | null = null;
  const median = await medianMs(PAGE_SAMPLES, async () => {
    const gambler = gamblers[Math.floor(request / PAGES_DEEP) % gamblers.length];
    const query = request++ % PAGES_DEEP === 0 || cursor === null ? '' : `?cursor=${cursor}`;
    cursor = (JSON.parse(String(await gambler?.send('GET', `/v1/rounds${query}`))) as History).nextCursor;
  });
  await Promise.all(gamblers.map((gambler) => gambler.close()));
  return median;
}

async function playExactly(target: Target, rounds: number): Promise<void> {
  let left = rounds;
  await Promise.all(
    target.tokens.map(async (_, index) => {
      const gambler = new Gambler(target, index);
      while (left-- > 0) await gambler.play();
      await gambler.close();
    }),
  );
}

/** Plays until there are so many rounds in all. Returns each whole minute. */
async function playUntil(cluster: Cluster, target: Target, wanted: number): Promise<Minute[]> {
  const minutes: Minute[] = [];
  let rounds = await settledRounds(cluster);
  let minute = { rounds, at: performance.now() };
  const load = startLoad(target, target.tokens.length);
  while (rounds < wanted) {
    rounds += (await load.watch(1)).rounds;
    const seconds = (performance.now() - minute.at) / 1000;
    if (seconds < 60) continue;
    minutes.push({
      roundsPerSecond: (rounds - minute.rounds) / seconds,
      memoryMb: memoryMb(servicesOf(cluster), 'now'),
    });
    minute = { rounds, at: performance.now() };
  }
  await load.stop();
  return minutes;
}

/** For the service that grew most, its highest memory in the second half of the minutes over that in the first. */
function memoryGrowth(minutes: readonly Minute[]): number {
  const highest = (half: readonly Minute[], name: string): number =>
    Math.max(...half.map((minute) => minute.memoryMb[name] ?? 0));
  const [first, second] = [minutes.slice(0, minutes.length >> 1), minutes.slice(minutes.length >> 1)];
  return Math.max(
    ...Object.keys(first[0]?.memoryMb ?? {}).map((name) => highest(second, name) / highest(first, name)),
  );
}

function describe(at: AtHistory): string {
  return (
    `With ${at.rounds.toLocaleString('en')} rounds of history: ${shown(at.roundsPerSecond)} rounds a second, a page in ${shown(at.pageP50Ms)} ms, ` +
    `a full audit in ${shown(at.fullAuditSeconds)} s, and one of ${at.newRounds.toLocaleString('en')} new rounds in ${shown(at.newRoundsAuditSeconds)} s`
  );
}

/** Play, paging and the audit after a tenth of the history and after all of it; memory on the way; and what a round stores. */
export async function measureHistory(cluster: Cluster, options: BenchOptions): Promise<Measured> {
  const { players, seconds, historyRounds } = options;
  const auditorUrl = databaseUrlFor({ ...cluster.env, DATABASE_URL: cluster.databaseUrl }, AUDITOR);
  const target = await openSessions(cluster, players);
  const failed: AuditReport[] = [];
  let earlier: Checkpoint | undefined;

  async function audit(isFull: boolean): Promise<AuditReport> {
    const report = await auditDatabase(auditorUrl, cluster.env.BANCA_SEED_KEY, { earlier, isFull });
    if (report.outcome !== 'passed') failed.push(report);
    return report;
  }

  async function measureHere(): Promise<AtHistory> {
    const rounds = await settledRounds(cluster);
    const paging = await pageP50Ms(target);
    const full = await audit(true);
    earlier = full.checkpoint;
    await playExactly(target, Math.round(historyRounds / 100));
    const turns: AuditReport[] = [];
    for (let turn = 0; turn < TURNS; turn++) turns.push(await audit(false));
    const median = turns.toSorted((a, b) => a.seconds - b.seconds)[TURNS >> 1] ?? full;
    earlier = median.checkpoint;
    const { roundsPerSecond } = await measure(
      target,
      {},
      { players, warmUpSeconds: seconds / 3, seconds: 2 * seconds },
    );
    const here = {
      rounds,
      roundsPerSecond,
      pageP50Ms: paging,
      fullAuditSeconds: full.seconds,
      newRounds: median.rounds,
      newRoundsAuditSeconds: median.seconds,
    };
    options.say(describe(here));
    return here;
  }

  options.say('Play, to a tenth of the history');
  await playUntil(cluster, target, historyRounds / 10);
  const start = { sizes: await sizesOf(cluster), rounds: await settledRounds(cluster) };
  const short = await measureHere();
  const minutes = await playUntil(cluster, target, historyRounds);
  const long = await measureHere();
  await audit(false);
  const bytesPerRound = growthPerRound(
    start.sizes,
    await sizesOf(cluster),
    (await settledRounds(cluster)) - start.rounds,
  );
  const peakMemoryMb = memoryMb(servicesOf(cluster), 'peak');

  const longOverShort = (figure: keyof AtHistory): number => long[figure] / short[figure];
  return {
    figures: { history: { short, long, minutes, peakMemoryMb, bytesPerRound } },
    text: [
      describe(short),
      describe(long),
      ...minutes.map(
        (minute, index) =>
          `  Minute ${index + 1}: ${shown(minute.roundsPerSecond)} rounds a second; MB: ${each(minute.memoryMb)}`,
      ),
      `Bytes for a round in PostgreSQL: ${shown(total(bytesPerRound.postgres))} (${each(bytesPerRound.postgres)})`,
      `Bytes for a round in Kafka: ${shown(total(bytesPerRound.kafka))} (${each(bytesPerRound.kafka)})`,
      goal('Throughput, long history over short', longOverShort('roundsPerSecond'), 'at least', 0.9),
      goal('Time for a page, long history over short', longOverShort('pageP50Ms'), 'at most', 1.1),
      goal(
        'Time to audit the new rounds, long history over short',
        longOverShort('newRoundsAuditSeconds'),
        'at most',
        2,
      ),
      goal('Peak memory of a service, MB', Math.max(...Object.values(peakMemoryMb)), 'at most', 250),
      ...(minutes.length > 1
        ? [goal("A service's memory, second half over first", memoryGrowth(minutes), 'at most', 1.1)]
        : []),
      failed[0] ? describeReport(failed[0]) : 'Every audit passed',
    ].join('\n'),
    isSound: failed.length === 0,
  };
}
