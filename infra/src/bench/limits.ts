import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { MAX_AMOUNT_CENTS } from '@banca/contracts/values';
import type { Cluster } from '@banca/local/cluster';
import { queryOnce } from '@banca/local/postgres';
import { Operator } from '../system/client.ts';
import { Gambler, startLoad, type Target } from './load.ts';
import { measure, medianOf, openSessions, type Saturation, TURNS } from './measures.ts';
import { shown, target } from './report.ts';
import type { BenchOptions } from './run.ts';
import type { Measured } from './scenarios.ts';

const NEIGHBOURS = 50;
const LIMITED = 20;
const POSTINGS = 50_000;
const STAKE_CENTS = 100;

/** Stakes that were won back, written straight into the ledger: to play them would take ten minutes. */
const HISTORY = `
  insert into wallet.ledger (ref, kind, at, round_id, player_id, player_cents, counter_account, counter_cents, posted_cents)
  select round_id, kind, posted_at, round_id, player_id, cents, 'house', -cents, posted_cents + least(cents, 0)
  from (select *, gen_random_uuid() as round_id from wallet.accounts, generate_series(1, ${POSTINGS / 2})
      where player_id like 'limited-%') rounds,
    (values ('stake', -${STAKE_CENTS}), ('win', ${STAKE_CENTS})) postings (kind, cents);
  analyze wallet.ledger; checkpoint`;

/** The throughput of 50 players beside 20 who have limits by period and a long month, and beside 20 with neither. */
export async function measureLimits(cluster: Cluster, options: BenchOptions): Promise<Measured> {
  const { seconds } = options;
  const operator = new Operator(cluster);
  const limit = (index: number, monthStakeCents: number): Promise<unknown> =>
    operator.call(OPERATOR_ROUTES.setPlayerLimits, {
      params: { playerId: `limited-${index}` },
      body: { monthStakeCents, monthLossCents: MAX_AMOUNT_CENTS },
    });

  options.say(`${LIMITED} limited players, with ${shown(POSTINGS)} postings each`);
  const neighbours = await openSessions(cluster, NEIGHBOURS);
  const unlimited = await openSessions(cluster, LIMITED, 'unlimited');
  const limited = await openSessions(cluster, LIMITED, 'limited');
  await queryOnce(cluster.databaseUrl, HISTORY);
  for (let index = 0; index < LIMITED; index++) await limit(index, MAX_AMOUNT_CENTS);

  async function beside(others: Target, warmUpSeconds: number): Promise<Saturation> {
    const load = startLoad(others, LIMITED);
    return measure(neighbours, {}, { players: NEIGHBOURS, seconds, warmUpSeconds }).finally(() =>
      load.stop(),
    );
  }
  options.say('Their neighbours, with and without them, in turns');
  const turns = [];
  for (let turn = 0; turn < TURNS; turn++) {
    turns.push({
      without: await beside(unlimited, turn === 0 ? 2 * seconds : seconds / 4),
      with: await beside(limited, seconds / 4),
    });
  }
  const withLimits = medianOf(turns.map((turn) => turn.with)).roundsPerSecond;
  const without = medianOf(turns.map((turn) => turn.without)).roundsPerSecond;

  // The figure means nothing unless the limits were counting that history.
  await limit(0, (POSTINGS / 2) * STAKE_CENTS);
  const gambler = new Gambler(limited, 0);
  const isSound = await gambler.play().then(
    () => false,
    (error: unknown) => String(error).includes('STAKE_LIMIT'),
  );
  await gambler.close();

  const ratio = withLimits / without;
  return {
    figures: { limits: { ratio, roundsPerSecond: withLimits, withoutRoundsPerSecond: without } },
    text: [
      `Neighbours of limited players: ${shown(withLimits)} rounds a second, against ${shown(without)} without them`,
      target("Neighbours' throughput, with limited players over without", ratio, 'at least', 0.9),
      `A limit counts the history: ${isSound ? 'yes' : 'NO'}`,
    ].join('\n'),
    isSound,
  };
}
