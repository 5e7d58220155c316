import { FEED_ROUTES } from '@banca/contracts/routes/feed';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import type { Cluster } from '@banca/local/cluster';
import { queryOnce } from '@banca/local/postgres';
import { Operator } from '../system/client.ts';
import { measure, medianOf, openSessions, type Saturation, TURNS } from './measures.ts';
import { shown, target } from './report.ts';
import type { BenchOptions } from './run.ts';
import type { Measured } from './scenarios.ts';

const HISTORY_PLAYERS = 100;
/** 200,000 rounds at the default window. A short run gets a shorter day, or it would mostly wait for reports. */
const HISTORY_ROUNDS_PER_SECOND = 200_000 / 15;

/** Today's earlier rounds, each a stake won back, written straight into the wallet's tables. */
const history = (roundsEach: number): string => `
  with rounds as (
    select player_id, posted_at, posted_cents, gen_random_uuid() as round_id
    from wallet.accounts, generate_series(1, ${roundsEach}) where player_id like 'earlier-%'
  ), postings as (
    insert into wallet.ledger (ref, kind, at, round_id, player_id, player_cents, counter_account, counter_cents, posted_cents)
    select round_id, kind, posted_at, round_id, player_id, cents, 'house', -cents, posted_cents + least(cents, 0)
    from rounds, (values ('stake', -100), ('win', 100)) kinds (kind, cents))
  insert into wallet.settlements (round_id, player_id, game, math_version, stake_cents, wagered_cents, win_cents, balance_cents, settled_at)
  select round_id, player_id, 'flip', 'earlier', 100, 100, 100, posted_cents, posted_at from rounds;
  analyze; checkpoint`;

const EVENT_COUNT = `select ((select count(*) from wallet.settlements) + (select count(*) from wallet.transfers))::int as count`;

/** Play's throughput alone, beside back-to-back daily reports of a busy day, and beside a consumer of the feed. */
export async function measureReports(cluster: Cluster, options: BenchOptions): Promise<Measured> {
  const { players, seconds } = options;
  const operator = new Operator(cluster);
  const seen = { reports: 0, areReconciled: true, events: 0, cursor: '' };

  async function report(): Promise<void> {
    const { reconciled } = await operator.call(OPERATOR_ROUTES.dailyReport);
    seen.reports += 1;
    seen.areReconciled &&= reconciled;
  }
  async function follow(waitSeconds = 1): Promise<number> {
    const query = { cursor: seen.cursor, limit: 1000, waitSeconds };
    const { events, nextCursor } = await operator.call(FEED_ROUTES.feed, { query });
    seen.events += events.length;
    seen.cursor = nextCursor;
    return events.length;
  }
  async function catchUp(): Promise<void> {
    while ((await follow(0)) > 0);
  }

  const roundsEach = Math.round((HISTORY_ROUNDS_PER_SECOND * Math.min(seconds, 15)) / HISTORY_PLAYERS);
  options.say(`A day of ${shown(roundsEach * HISTORY_PLAYERS)} rounds`);
  const crowd = await openSessions(cluster, players);
  await openSessions(cluster, HISTORY_PLAYERS, 'earlier');
  await queryOnce(cluster.databaseUrl, history(roundsEach));

  async function beside(warmUpSeconds: number, read?: () => Promise<unknown>): Promise<Saturation> {
    const reading = { isOn: true };
    async function readOn(): Promise<void> {
      while (read && reading.isOn) await read();
    }
    const playing = measure(crowd, {}, { players, seconds, warmUpSeconds }).finally(() => {
      reading.isOn = false;
    });
    return (await Promise.all([playing, readOn()]))[0];
  }
  options.say('Play alone, beside reports and beside the feed, in turns');
  const turns: Record<'alone' | 'reports' | 'feed', Saturation>[] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const alone = await beside(turn === 0 ? 2 * seconds : seconds / 4);
    const reports = await beside(seconds / 4, report);
    await catchUp();
    turns.push({ alone, reports, feed: await beside(seconds / 4, follow) });
  }
  const speed = (side: keyof (typeof turns)[number]): number =>
    medianOf(turns.map((turn) => turn[side])).roundsPerSecond;

  await catchUp();
  const [{ count }] = (await queryOnce(cluster.databaseUrl, EVENT_COUNT)).rows as [{ count: number }];
  const isSound = seen.areReconciled && seen.events === count;
  const [ratio, feedRatio] = [speed('reports') / speed('alone'), speed('feed') / speed('alone')];
  return {
    figures: { reports: { ratio, feedRatio, aloneRoundsPerSecond: speed('alone'), reports: seen.reports } },
    text: [
      `Rounds a second: ${shown(speed('alone'))} alone, ${shown(speed('reports'))} beside ${seen.reports} reports, ${shown(speed('feed'))} beside the feed`,
      target('Throughput beside back-to-back reports, over alone', ratio, 'at least', 0.9),
      target('Throughput beside a consumer of the feed, over alone', feedRatio, 'at least', 0.9),
      `Every report reconciled, and the feed had every event: ${isSound ? 'yes' : 'NO'}`,
    ].join('\n'),
    isSound,
  };
}
