import { accountOf, scopePrefix } from '@banca/contracts/account-id';
import { randomUUID } from 'node:crypto';
import { type Action, type Round, round } from '@banca/contracts/round';
import { type Prize, type PrizeTableFile, type Series } from '@banca/besouro-turbo/rules/schemas';
import { drawTicket } from '@banca/sdk/series/stock';
import { besouroTurbo } from '@banca/besouro-turbo/rules/title';
import type { Env } from '@banca/runtime/config';
import { ROUTES as BESOURO_ROUTES } from '@banca/besouro-turbo/rules/routes';
import type { Caller, Player } from './client.ts';
import { arrangeSeeds } from './known-seed.ts';
import { until } from './listener.ts';

export const GAME = besouroTurbo.id;

/** 400 tickets that pay 345 stakes on the cards and offer 200 more, in 65 Z-Balls. */
export const SMALL_TABLE: PrizeTableFile = {
  name: 'small',
  rows: [
    { cardsMultiple: 0, zBallPattern: null, tickets: 211 },
    { cardsMultiple: 1, zBallPattern: null, tickets: 100 },
    { cardsMultiple: 3, zBallPattern: null, tickets: 15 },
    { cardsMultiple: 10, zBallPattern: null, tickets: 8 },
    { cardsMultiple: 100, zBallPattern: null, tickets: 1 },
    { cardsMultiple: 0, zBallPattern: 'coluna', tickets: 60 },
    { cardsMultiple: 0, zBallPattern: 'linha', tickets: 4 },
    { cardsMultiple: 20, zBallPattern: 'bingo', tickets: 1 },
  ],
};

/** An administrator's connection, of `pg` or PGlite, and the deployment's secrets. */
export interface Inside {
  database: { query(text: string, params: unknown[]): Promise<{ rows: unknown[] }> };
  env: Env;
}

/** Arranges seeds that pick a ticket of the wanted kind among those now unsold. */
export async function arrangeTicket(
  inside: Inside,
  player: Player,
  stakeCents: number,
  wanted: Partial<Prize>,
): Promise<void> {
  const { rows } = await inside.database.query(
    `select unsold, file from (
       select stake_cents || ' ' as id, table_version, unsold from besouro_turbo.stocks
       union all select id, table_version, unsold from besouro_turbo.pool_stocks) stocks
     join besouro_turbo.prize_tables on version = table_version where id = $1`,
    [`${stakeCents} ${scopePrefix(accountOf(player.playerId))}`],
  );
  const { unsold, file } = rows[0] as { unsold: number[]; file: PrizeTableFile };
  const fitting = file.rows.map(
    (prize, row) =>
      unsold[row] !== 0 &&
      prize.zBallPattern === (wanted.zBallPattern ?? null) &&
      prize.cardsMultiple === (wanted.cardsMultiple ?? prize.cardsMultiple),
  );
  if (!fitting.includes(true)) throw new Error(`no ticket like ${JSON.stringify(wanted)} is left`);
  await arrangeSeeds(
    inside,
    player,
    besouroTurbo,
    (wordsAt) => fitting[drawTicket([...unsold], wordsAt(0)[0]).row] === true,
  );
}

export async function buyTicket(
  inside: Inside,
  player: Player,
  stakeCents: number,
  wanted: Partial<Prize>,
): Promise<Round> {
  await arrangeTicket(inside, player, stakeCents, wanted);
  return player.bet({ game: GAME, stakeCents });
}

/** Posts as a client should: again under the same key, until the answer is final. */
export async function insist(player: Player, path: string, body: object): Promise<Round> {
  const requestId = randomUUID();
  for (;;) {
    const reply = await player.send('POST', path, body, requestId);
    if (reply.status === 202 || reply.status === 503) continue;
    if (reply.status >= 300) throw new Error(`${path} answered ${JSON.stringify(reply.body)}`);
    return round.parse(reply.body);
  }
}

/** The players buy `count` tickets between them, all at once. `answer` gives the action for an offer, or none to leave it open. */
export async function buyMany(
  players: readonly Player[],
  stakeCents: number,
  count: number,
  answer: (offered: Round) => Action | undefined,
  onBet?: (number: number) => void,
): Promise<{ player: Player; round: Round }[]> {
  const played: { player: Player; round: Round }[] = [];
  let bets = 0;
  await Promise.all(
    players.map(async (player) => {
      while (bets < count) {
        bets += 1;
        onBet?.(bets);
        const opened = await insist(player, '/v1/rounds', { game: GAME, stakeCents });
        const action = opened.status === 'awaiting_action' ? answer(opened) : undefined;
        const last = action ? await insist(player, `/v1/rounds/${opened.roundId}/actions`, action) : opened;
        played.push({ player, round: last });
        if (last.status !== 'settled') return;
      }
    }),
  );
  return played;
}

export function seriesOf(caller: Caller, seriesId: string): Promise<Series> {
  return caller.call(BESOURO_ROUTES.series.gateway, { params: { game: GAME, seriesId } });
}

/** The series, once it has been counted and has this many offers open. */
export async function reconciled(caller: Caller, seriesId: string, zBallsOpen = 0): Promise<Series> {
  await until(async () => (await seriesOf(caller, seriesId)).reconciliation?.zBallsOpen === zBallsOpen);
  return seriesOf(caller, seriesId);
}

/** A round's postings, as the player's centavos by kind, in the order posted. */
export async function postingsOf({ database }: Inside, { roundId }: Round): Promise<unknown[]> {
  const { rows } = await database.query(
    'select kind, player_cents::int as cents from wallet.ledger where round_id = $1 order by seq',
    [roundId],
  );
  return (rows as { kind: string; cents: number }[]).map(({ kind, cents }) => [kind, cents]);
}
