import type { Message } from '@banca/contracts/topics';
import { accountOf } from '@banca/contracts/account-id';
import { scaleDown } from '@banca/sdk/scale';
import { poolOf } from './pools.ts';
import type { Words } from '@banca/sdk/fair';
import type { Pool, RoundFacts, SeenShelf, TitleServer } from '@banca/sdk/server';
import type { Types } from '@banca/sdk/title';
import type { Change } from '../db/batch.ts';
import type { Transaction } from '../db/database.ts';
import { uuidV5 } from '../ids.ts';
import { event } from '../messages.ts';
import type { Rules } from './batch.ts';
import type { InPlay } from './betting.ts';
import type { MadePurchase, RoundRow } from './schema.ts';
import { changeOf, readerOf, writerOf } from './storage.ts';

/** Those that take a transaction run in the batch's, under its players' locks. */
export interface Hooks<T extends Types> extends Pick<Rules<T>, 'debited'> {
  /** For a game of chance that some operators sell as tickets. */
  series?: { inPlay(tx: Transaction, pool: Pool): Promise<InPlay<T>>; ordinaryOf(version: string): string };
  tableOnSale?(tx: Transaction, shelf: SeenShelf): Promise<string | undefined>;
  /** One draw for each newly rolled round, in order. `words` is a fresh copy of the round's own stream. */
  draw?(tx: Transaction, rolledRounds: readonly { row: RoundRow; words: Words }[]): Promise<T['Draw'][]>;
  /** Rounds that have just resolved. The changes are written with the rounds themselves. */
  finished?(finishedRounds: readonly { row: RoundRow; state: T['State'] }[]): Change[];
  evidence?: (row: RoundRow) => Promise<unknown>;
}

function factsOf<T extends Types>({ id, playerId, bet, scale, createdAt }: RoundRow): RoundFacts<T> {
  return { roundId: id, pool: poolOf(accountOf(playerId)), bet: scaleDown(bet, scale ?? 1), createdAt };
}

/** Built from the stored purchase alone, so it is identical each time it is sent. */
function debited(game: string, row: RoundRow, purchase: MadePurchase, number: number): Message {
  const { debitId, amountCents, at, inReplyTo } = purchase;
  return event(
    'zball.debited',
    { playerId: row.playerId, game, roundId: row.id, inReplyTo },
    at,
    { currency: accountOf(row.playerId).currency, debitId, amountCents, number },
    uuidV5(debitId, 'zball.debited'),
  );
}

/** A title's hooks as the lifecycle calls them. The title gets facts about a round, never its row. */
export function hooksOf<T extends Types>(game: string, server: TitleServer<T>): Hooks<T> {
  const { tableOnSale, draw, finished, markedNumber, evidence } = server;
  return {
    tableOnSale: tableOnSale && ((tx, shelf) => tableOnSale(readerOf(tx), shelf)),
    draw:
      draw &&
      ((tx, rolled) =>
        draw(
          writerOf(tx),
          rolled.map(({ row, words }) => ({ ...factsOf<T>(row), words })),
        )),
    finished:
      finished &&
      ((rounds) =>
        finished(
          rounds.map(({ row, state }) => ({
            ...factsOf<T>(row),
            state,
            purchases: scaleDown(row.purchases, row.scale ?? 1),
          })),
        ).map((change) => changeOf(change))),
    debited: markedNumber && ((row, purchase) => debited(game, row, purchase, markedNumber(purchase))),
    evidence: evidence && ((row) => evidence({ ...factsOf<T>(row), draw: row.draw })),
  };
}
