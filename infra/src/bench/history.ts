import type { Cluster } from '@banca/local/cluster';
import { queryOnce } from '@banca/local/postgres';
import type { History } from '@banca/contracts/routes/public';
import { medianMs } from './floor.ts';
import { Gambler, startLoad, type Target } from './load.ts';
import { measure, servicesOf } from './measures.ts';
import { memoryMb } from './usage.ts';

const PAGES_DEEP = 4;
const PAGE_SAMPLES = 1500;
const PAGING_PLAYERS = 100;

export interface AtHistory {
  rounds: number;
  roundsPerSecond: number;
  totalCpuMsPerRound: number;
  pageP50Ms: number;
}

export interface LongRun {
  short: AtHistory;
  long: AtHistory;
  /** One entry for each minute at saturation. */
  minutes: { roundsPerSecond: number; memoryMb: Record<string, number> }[];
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

/** Plays until there are 100,000 rounds of history, then for ten minutes and until there are a million. */
export async function measureLongRun(
  cluster: Cluster,
  target: Target,
  processes: Record<string, number>,
): Promise<LongRun> {
  const players = target.tokens.length;
  const minutes: LongRun['minutes'] = [];

  async function playUntil(wantedRounds: number, wantedMinutes: number): Promise<AtHistory> {
    let rounds = await settledRounds(cluster);
    const load = startLoad(target, players);
    while (rounds < wantedRounds || minutes.length < wantedMinutes) {
      const window = await load.watch(wantedMinutes > 0 ? 60 : 1);
      rounds += window.rounds;
      if (wantedMinutes > 0)
        minutes.push({
          roundsPerSecond: window.roundsPerSecond,
          memoryMb: memoryMb(servicesOf(cluster), 'now'),
        });
    }
    await load.stop();
    const before = { rounds: await settledRounds(cluster), pageP50Ms: await pageP50Ms(target) };
    const { roundsPerSecond, totalCpuMsPerRound } = await measure(target, processes, {
      players,
      warmUpSeconds: 5,
      seconds: 30,
    });
    return { ...before, roundsPerSecond, totalCpuMsPerRound };
  }

  return { short: await playUntil(100_000, 0), long: await playUntil(1_000_000, 10), minutes };
}
