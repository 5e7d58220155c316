import { accountOf } from '@banca/contracts/account-id';
import { amountText } from '@banca/contracts/currencies';
import { type Refusal, refuse } from '@banca/contracts/codes';
import { type Book, spendableCents } from './book.ts';
import type { TransferRow } from './schema.ts';

/** Leaves room for any win below the largest integer that a double holds exactly. */
const MAX_BALANCE_CENTS = 1_000_000_000_000_000;

export interface TransferRequest extends Pick<TransferRow, 'id' | 'playerId' | 'kind' | 'requestId'> {
  /** Left out, all that the player can spend. */
  amountCents?: number;
}

export function makeTransfer(book: Book, request: TransferRequest): TransferRow {
  const player = book.player(request.playerId);
  const balance = spendableCents(player);
  const { id, kind, amountCents = balance } = request;
  const { currency } = accountOf(request.playerId);
  let refusal: Refusal | null = null;
  if (kind === 'withdrawal' && amountCents > balance) {
    refusal = refuse(
      'INSUFFICIENT_FUNDS',
      `${amountText(amountCents, currency)} were asked for, and the balance is ${amountText(balance, currency)}`,
    );
  } else if (kind === 'deposit' && player.account.postedCents + amountCents > MAX_BALANCE_CENTS) {
    refusal = refuse('BALANCE_LIMIT', `a balance is at most ${amountText(MAX_BALANCE_CENTS, currency)}`);
  } else if (amountCents > 0) {
    book.post(player, kind, id, null, kind === 'deposit' ? amountCents : -amountCents);
  }
  const isAll = request.amountCents === undefined;
  return { ...request, amountCents, isAll, balanceCents: spendableCents(player), refusal };
}
