import { accountOf } from '@banca/contracts/account-id';
import type { FeedEvent } from '@banca/contracts/feed';
import { rowsWhere } from '@banca/runtime/db/batch';
import type { Reader } from '@banca/runtime/db/database';
import { ledger, type SettlementRow, settlements, type TransferRow, transfers } from '../schema.ts';

const PLAYED_OUTSIDE =
  'select distinct round_id as id from wallet_transactions where round_id = any($1::uuid[])';

function roundEvent(row: SettlementRow, isOutside: boolean): FeedEvent {
  const { roundId, requestId, game, mathVersion, stakeCents, wageredCents, winCents, settledAt } = row;
  const { playerId, currency } = accountOf(row.playerId);
  return {
    id: roundId,
    type: 'round.settled',
    time: settledAt,
    playerId,
    requestId,
    round: {
      roundId,
      game,
      mathVersion,
      status: 'settled',
      currency,
      stakeCents,
      wageredCents,
      winCents,
      grantId: row.grantId ?? undefined,
      balanceCents: isOutside ? null : row.balanceCents,
      settledAt,
    },
  };
}

function transferEvent(row: TransferRow, time: string): FeedEvent {
  const { id, requestId, kind, amountCents, balanceCents } = row;
  const { playerId, currency } = accountOf(row.playerId);
  const transfer = { transferId: id, kind, currency, amountCents, balanceCents };
  return { id, type: 'transfer', time, playerId, requestId, transfer };
}

/** The events of these rounds and transfers, in the order given. They are made of rows that never change. */
export async function eventsOf(reader: Reader, ids: readonly string[]): Promise<FeedEvent[]> {
  if (ids.length === 0) return [];
  const { rounds } = await reader.load({ rounds: rowsWhere(settlements, settlements.roundId, ids) });
  const outside = new Set((await reader.query<{ id: string }>(PLAYED_OUTSIDE, [ids])).map(({ id }) => id));
  const events = new Map(rounds.map((row) => [row.roundId, roundEvent(row, outside.has(row.roundId))]));

  const others = ids.filter((id) => !events.has(id));
  const { made, postings } = await reader.load({
    made: rowsWhere(transfers, transfers.id, others),
    postings: rowsWhere(ledger, ledger.ref, others),
  });
  const times = new Map(postings.map(({ ref, at }) => [ref, at]));
  for (const row of made) {
    const time = times.get(row.id);
    if (time) events.set(row.id, transferEvent(row, time));
  }

  return ids.map((id) => {
    const event = events.get(id);
    if (!event) throw new Error(`the feed names ${id}, which is no settled round and no posted transfer`);
    return event;
  });
}
