import { type Lookup, rowsWhere, withField } from '@banca/runtime/db/batch';
import type { Reader } from '@banca/runtime/db/database';
import type { Book } from '../book.ts';
import type { Links } from './links.ts';
import { OutsideBatch } from './outside-batch.ts';
import { type TransactionRow, transactions, type WaitingMessage } from './schema.ts';

/** A confirmed debit never changes again, so its calls, which are most of the row, are left out. */
export function transactionsOf(roundIds: Iterable<string>): Lookup<TransactionRow> {
  const calls = "case when kind = 'debit' and status = 'confirmed' then '[]' else calls end";
  return withField(transactions, rowsWhere(transactions, transactions.roundId, roundIds), 'calls', calls);
}

/** For a change that staff make to one round. It starts no call: the sweep finds whatever is due. */
export async function openRound(
  reader: Reader,
  book: Book,
  links: Links,
  roundId: string,
): Promise<OutsideBatch> {
  const known = await reader.load({ transactions: transactionsOf([roundId]) });
  return new OutsideBatch(book, (playerId) => links.ofAccount(playerId), { ...known, tokens: [] });
}

/** The stored messages that wait on these rounds, but for those already in hand or answered. */
export function storedWaiting(
  roundIds: readonly string[],
  exceptIds: readonly string[],
): Lookup<Pick<WaitingMessage, 'id' | 'message'>> {
  return {
    param: [roundIds, exceptIds].map((ids) => `{${ids.join(',')}}`),
    isEmpty: roundIds.length === 0,
    sql: (placeholder) => `select id, message from waiting_messages
      where round_id = any((${placeholder}::text[])[1]::uuid[])
        and id not in (select unnest((${placeholder}::text[])[2]::uuid[]))`,
  };
}
