import { type Lookup, rowsWhere } from '@banca/runtime/db/batch';
import type { Reader } from '@banca/runtime/db/database';
import type { Book } from '../book.ts';
import type { Links } from './links.ts';
import { OutsideBatch } from './outside-batch.ts';
import { type TransactionRow, transactions } from './schema.ts';

export function transactionsOf(roundIds: Iterable<string>): Lookup<TransactionRow> {
  return rowsWhere(transactions, transactions.roundId, roundIds);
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
