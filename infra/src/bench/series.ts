import { setTimeout as sleep } from 'node:timers/promises';
import { ADMIN_ROUTES } from '@banca/contracts/routes/operators';
import type { Cluster } from '@banca/local/cluster';
import { queryOnce } from '@banca/local/postgres';
import { below, sha256Hex } from '@banca/sdk/fair';
import { ticketVersionOf } from '@banca/sdk/series/offline';
import { planTickets } from '@banca/sdk/series/planned';
import { openTicket } from '@banca/sdk/series/screen-check';
import { takeTicket, unsoldAtOpening } from '@banca/sdk/series/stock';
import { ticketsOf } from '@banca/sdk/series/tickets';
import { seededWords } from '@banca/sdk/simulate/generator';
import { Operator } from '../system/client.ts';
import { TITLES } from '../system/titles.ts';
import { latencyOf } from './load.ts';
import { measure, medianOf, openSessions, type Saturation, TURNS } from './measures.ts';
import { shown, target } from './report.ts';
import type { BenchOptions } from './run.ts';
import type { Measured } from './scenarios.ts';

const PLAYERS = 200;
const SERIES_SIZE = 1_000_000;
const SCREENS_A_SECOND = 5000;
const PLANNED = TITLES.filter(({ rules }) => ticketsOf(rules));

/** The 99th percentile of the time to build a screen, for tickets at the odds of the default table. */
function timeScreens({ rules, maths: [file] }: (typeof TITLES)[number], count: number): number {
  const version = ticketVersionOf(rules, file);
  const { table } = planTickets(version, version.chances, SERIES_SIZE);
  const [stakeCents = 0] = ticketsOf(rules)?.stakesOf(rules.readMaths(file)) ?? [];
  const picks = seededWords('bench');
  const samplesMs = Array.from({ length: count }, (_, index) => {
    const row = takeTicket(unsoldAtOpening(table), below(picks, SERIES_SIZE));
    const ticket = { row, bet: { stakeCents }, digest: sha256Hex(String(index)) };
    const startedAt = performance.now();
    openTicket(rules, version.maths, table, ticket);
    return performance.now() - startedAt;
  });
  return latencyOf(samplesMs).p99Ms;
}

/** A bet would wait while the title makes its library of screens, and under load for longer than the gateway does. */
async function untilOnSale(operator: Operator, game: string): Promise<void> {
  const endsAt = Date.now() + 120_000;
  while (!('series' in (await operator.send('GET', `/v1/games/${game}`)).body)) {
    if (Date.now() > endsAt) throw new Error(`${game} has put no series on sale`);
    await sleep(200);
  }
}

/** The same players and bets, with the operator's `draw` changed between turns. */
export async function measureSeries(cluster: Cluster, { seconds, say }: BenchOptions): Promise<Measured> {
  const operator = new Operator(cluster);
  const players = await openSessions(cluster, PLAYERS);
  async function playing(draw: 'independent' | 'series', warmUpSeconds: number): Promise<Saturation> {
    await operator.call(ADMIN_ROUTES.putOperator, {
      params: { id: 'default' },
      body: { name: 'Banca', draw },
    });
    if (draw === 'series') for (const { id } of PLANNED) await untilOnSale(operator, id);
    return measure(players, {}, { players: PLAYERS, seconds, warmUpSeconds });
  }

  say('Series play and ordinary play, in turns');
  const turns = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const series = await playing('series', turn === 0 ? 2 * seconds : seconds / 4);
    turns.push({ series, ordinary: await playing('independent', seconds / 4) });
  }
  const roundsPerSecond = medianOf(turns.map((turn) => turn.series)).roundsPerSecond;
  const ordinaryRoundsPerSecond = medianOf(turns.map((turn) => turn.ordinary)).roundsPerSecond;
  const ratio = roundsPerSecond / ordinaryRoundsPerSecond;

  // The figure means nothing unless every title was selling tickets.
  const selling = PLANNED.map(({ id }) => `exists (select from ${id.replaceAll('-', '_')}.sales)`).join(
    ' and ',
  );
  const isSound = (await queryOnce(cluster.databaseUrl, `select 1 where ${selling}`)).rowCount === 1;

  say('Building screens');
  const p99MsByTitle = Object.fromEntries(
    PLANNED.map((title) => [title.id, timeScreens(title, SCREENS_A_SECOND * seconds)]),
  );
  return {
    figures: {
      series: {
        ratio,
        roundsPerSecond,
        ordinaryRoundsPerSecond,
        screenP99Ms: Math.max(...Object.values(p99MsByTitle)),
        p99MsByTitle,
      },
    },
    text: [
      `Series play: ${shown(roundsPerSecond)} rounds a second, against ${shown(ordinaryRoundsPerSecond)} of ordinary play`,
      target('Throughput of series play over ordinary play', ratio, 'at least', 0.8),
      ...Object.entries(p99MsByTitle).map(([id, ms]) =>
        target(`A screen of ${id} at p99, in ms`, ms, 'at most', 2),
      ),
      `Every title sold tickets: ${isSound ? 'yes' : 'NO'}`,
    ].join('\n'),
    isSound,
  };
}
