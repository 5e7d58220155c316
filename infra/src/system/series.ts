import type { Round } from '@banca/contracts/round';
import { flipStudy } from '@banca/flip/rules/study';
import { insist } from './besouro-tickets.ts';
import type { Caller, Player } from './client.ts';
import { until } from './listener.ts';

export interface Sold {
  player: Player;
  round: Round;
}

/** A FLIP case at 100 centavos that pays `winCents` half the time, so a series of any even size meets its RTP. */
export function evenCase(id: string, winCents: number): object {
  const boteco = flipStudy.shipped.boteco as { items: object[] };
  const items = [
    { id: 'lose', valueCents: 0, hashRangeStart: 0, hashRangeEnd: 49_999 },
    { id: 'win', valueCents: winCents, hashRangeStart: 50_000, hashRangeEnd: 99_999 },
  ];
  return { ...boteco, id, items: items.map((item) => ({ ...boteco.items[0], ...item })) };
}

/** The players place `count` bets between them, all at once, and take the first offer of each. */
export async function sellMany(
  players: readonly Player[],
  bet: { game: string; stakeCents: number },
  count: number,
): Promise<Sold[]> {
  const sold: Sold[] = [];
  let bets = 0;
  await Promise.all(
    players.map(async (player) => {
      while (bets++ < count) {
        const opened = await insist(player, '/v1/rounds', bet);
        const action = opened.offers[0]?.action;
        sold.push({
          player,
          round: action ? await insist(player, `/v1/rounds/${opened.roundId}/actions`, action) : opened,
        });
      }
    }),
  );
  return sold;
}

/** How many rounds paid each prize, in the shape of a series' `prizes`. */
export function prizesPaid(sold: readonly Sold[]): { prizeCents: number; tickets: number }[] {
  const counts = new Map<number, number>();
  for (const { round } of sold) counts.set(round.winCents, (counts.get(round.winCents) ?? 0) + 1);
  return [...counts]
    .map(([prizeCents, tickets]) => ({ prizeCents, tickets }))
    .sort((a, b) => b.prizeCents - a.prizeCents);
}

/** The series, once it has closed and been counted. */
export async function countedSeries(caller: Caller, game: string, seriesId: string): Promise<unknown> {
  const read = async (): Promise<{ reconciliation?: { status: string } | null }> =>
    (await caller.send('GET', `/v1/games/${game}/series/${seriesId}`)).body as object;
  await until(async () => ['balanced', 'mismatch'].includes((await read()).reconciliation?.status ?? ''));
  return read();
}
