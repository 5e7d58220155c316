import { setTimeout as sleep } from 'node:timers/promises';
import type { Round } from '@banca/contracts/round';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { besouroResult } from '@banca/besouro-turbo/rules/schemas';
import type { Topic } from '@banca/contracts/topics';
import { flip } from '@banca/flip/rules/title';
import { ROLL_COUNT, flipInfo } from '@banca/flip/rules/schemas';
import { below } from '@banca/sdk/fair';
import { ROUTES as CYBER_SAMPA_ROUTES } from '@banca/cyber-sampa/rules/routes';
import { ROUTES as BESOURO_ROUTES } from '@banca/besouro-turbo/rules/routes';
import type { Player } from '../system/client.ts';
import { arrangeSeeds, type Inside } from '../system/known-seed.ts';
import { playAtCasino } from './at-casino.ts';
import type { Story } from './fixture.ts';
import table from './prize-table.json' with { type: 'json' };
import { playAtSecondOperator } from './second-operator.ts';
import type { System } from './system.ts';

const SPIN = { game: 'cyber-sampa', stakeCents: 100 };
const TICKET = { game: 'besouro-turbo', stakeCents: 100 };

/** Loses a player's records on a topic from now on, and resolves at the first. */
export type Lose = (playerId: string, topic: Topic) => Promise<void>;

/** Plays what a fixture must hold, and leaves a round open at every stage that a round can wait in. */
export async function play(system: System, inside: Inside, lose: Lose): Promise<Story> {
  const { operator } = system;
  const players: Player[] = [];
  const settled: Story['settled'] = [];
  const openRoundIds: Story['openRoundIds'] = {};

  async function join(playerId: string): Promise<Player> {
    const player = await operator.player(10_000, playerId);
    players.push(player);
    return player;
  }
  function note({ playerId }: Player, whole: Round): Round {
    const { result: _replayedByVerification, ...round } = whole;
    settled.push({ playerId, round });
    return whole;
  }
  async function untilOffered(player: Player, bet: typeof SPIN): Promise<Round> {
    for (;;) {
      const round = await player.bet(bet);
      if (round.status === 'awaiting_action') return round;
      note(player, round);
    }
  }
  function takeFirst(player: Player, { roundId, offers }: Round, type: string): Promise<Round> {
    const offer = offers.find(({ action }) => action.type === type);
    if (!offer) throw new Error(`round ${roundId} offers no ${type}`);
    return player.act(roundId, offer.action);
  }
  async function stall(player: Player, topic: Topic, request: () => Promise<Round>): Promise<void> {
    const lost = lose(player.playerId, topic);
    const wasAnswered = request().then(
      () => true,
      () => false,
    );
    await lost;
    if (await wasAnswered) throw new Error(`the round ended without its ${topic}`);
  }

  const regular = await join('regular');
  const [box] = flipInfo
    .parse(await regular.call(PUBLIC_ROUTES.game, { params: { game: 'flip' } }))
    .cases.filter(({ flipProbability }) => flipProbability > 0);
  if (!box) throw new Error('no case has a FLIP');
  const opening = { game: 'flip', caseId: box.id, stakeCents: box.priceCents };
  await arrangeSeeds(inside, regular, flip, (wordsAt) => {
    const roll = below(wordsAt(0)[0], ROLL_COUNT);
    return box.items.some((item) => item.isRare && item.hashRangeStart <= roll && roll <= item.hashRangeEnd);
  });
  const flipped = note(regular, await regular.bet(opening));
  note(regular, await regular.bet(opening));

  note(regular, await takeFirst(regular, await untilOffered(regular, SPIN), 'nudge'));
  const { basisRoundId, quotes } = await regular.call(CYBER_SAMPA_ROUTES.quotes.gateway, {
    params: { game: SPIN.game },
    query: { stakeCents: SPIN.stakeCents },
  });
  const held = note(regular, await regular.bet({ ...SPIN, basisRoundId, ...quotes[0] }));

  const zBalls: Round[] = [];
  for (let left = table.rows.reduce((sum, row) => sum + row.tickets, 0); left > 0; left--) {
    let round = await regular.bet(TICKET);
    if (round.status === 'awaiting_action') {
      round = await takeFirst(regular, round, zBalls.length % 2 === 0 ? 'zball' : 'decline');
      zBalls.push(round);
    }
    note(regular, round);
  }
  const closedSeriesId = besouroResult.parse(zBalls[0]?.result).seriesId;
  const series = { params: { game: TICKET.game, seriesId: closedSeriesId } };
  while ((await regular.call(BESOURO_ROUTES.series.gateway, series)).reconciliation?.status !== 'balanced')
    await sleep(100);

  await regular.rotate();
  const records = await Promise.all(
    [flipped, held, ...zBalls.slice(0, 1)].map(({ roundId }) => regular.record(roundId)),
  );
  note(regular, await regular.play(SPIN));
  await operator.call(PUBLIC_ROUTES.withdraw, {
    params: { playerId: 'regular' },
    body: { amountCents: 500 },
  });

  const limited = await join('limited');
  await limited.call(OPERATOR_ROUTES.setOwnLimits, { body: { stakeCents: 50, dayLossCents: 1000 } });
  const controls = await operator.call(OPERATOR_ROUTES.setPlayerLimits, {
    params: { playerId: 'limited' },
    body: { stakeCents: 500 },
  });
  await limited.send('POST', '/v1/rounds', SPIN, 'refused-bet');

  const secondOperator = await playAtSecondOperator(system);
  const casino = await playAtCasino(system);

  await untilOffered(await join('awaits-nudge'), SPIN);
  await untilOffered(await join('awaits-expiry'), SPIN);
  await untilOffered(await join('awaits-z-ball'), TICKET);
  const buyer = await join('awaits-purchase');
  const offered = await untilOffered(buyer, TICKET);
  const [unrolled, unpaid] = [await join('awaits-roll'), await join('awaits-payment')];
  await Promise.all([
    stall(buyer, 'purchase.reserved', () => takeFirst(buyer, offered, 'zball')),
    stall(unrolled, 'stake.reserved', () => unrolled.bet(opening)),
    stall(unpaid, 'round.resolved', () => unpaid.bet(opening)),
  ]);

  const balances: Story['balances'] = {};
  for (const { playerId } of players) {
    const { openRounds, balanceCents, reservedCents, currency } = await operator.call(PUBLIC_ROUTES.player, {
      params: { playerId },
    });
    balances[playerId] = { balanceCents, reservedCents, currency };
    if (openRounds[0]) openRoundIds[playerId] = openRounds[0].roundId;
  }
  const sessions = Object.fromEntries(players.map(({ playerId, session }) => [playerId, session]));
  return {
    env: inside.env,
    stoppedAt: system.now(),
    sessions,
    balances,
    openRoundIds,
    closedSeriesId,
    controls,
    secondOperator,
    casino,
    settled,
    records,
  };
}
