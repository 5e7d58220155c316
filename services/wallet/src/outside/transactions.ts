import { type Code, type Refusal, refuse } from '@banca/contracts/codes';
import { HELD_AFTER_RESTORE, type WalletCall } from '@banca/contracts/wallet-transaction';
import type { Outcome, Reason } from '@banca/dialects/dialect';
import { later } from '@banca/runtime/context';
import { uuidV5 } from '@banca/runtime/ids';
import type { TransactionRow } from './schema.ts';

/* How one transaction goes from `pending` to its end. */

const FIRST_BACKOFF_MS = 500;
const LONGEST_BACKOFF_MS = 60_000;
/** Some wallets forget a rollback that came before its bet, so that of an unanswered bet is sent a second time. */
export const SECOND_ROLLBACK_MS = 30_000;
const CALLS_KEPT = { first: 5, last: 15 };

const CODES: Partial<Record<Reason, Code>> = {
  insufficient_funds: 'INSUFFICIENT_FUNDS',
  limit_reached: 'WALLET_LIMIT',
  player_disabled: 'PLAYER_DISABLED',
  game_disabled: 'GAME_DISABLED',
  token_expired: 'WALLET_SESSION_EXPIRED',
  token_unknown: 'WALLET_SESSION_EXPIRED',
  bad_signature: 'WALLET_UNAVAILABLE',
};

/** Faults of the wallet's set-up, which no win is given up for. */
const PASSING_REASONS: readonly Reason[] = ['bad_signature', 'token_expired'];

export const HELD_FOR_STAFF = {
  status: 'refused',
  dueAt: null,
  detail: HELD_AFTER_RESTORE,
} satisfies Partial<Progress>;

/** `unsent` is for a call that provably never left. */
export type Ending = Outcome | { status: 'unsent'; detail: string };

export interface CallResult {
  transactionId: string;
  roundId: string;
  playerId: string;
  attempt: number;
  ending: Ending;
  calls: WalletCall[];
}

/** All that can change in a transaction once it is stored. */
export type Progress = Pick<
  TransactionRow,
  'status' | 'refusal' | 'balanceCents' | 'attempts' | 'detail' | 'calls' | 'dueAt' | 'completedAt'
>;

export function progressOf(row: TransactionRow): Progress & { id: string } {
  const { id, status, refusal, balanceCents, attempts, detail, calls, dueAt, completedAt } = row;
  return { id, status, refusal, balanceCents, attempts, detail, calls, dueAt, completedAt };
}

/** With the amount in it, no id can ever stand for two amounts, not even in a round played again after a restore. */
export function transactionIdOf({
  ref,
  kind,
  amountCents,
}: Pick<TransactionRow, 'ref' | 'kind' | 'amountCents'>): string {
  return uuidV5(ref, `${kind} ${amountCents}`);
}

export function isOwed({ kind, status, amountCents }: TransactionRow): boolean {
  return kind !== 'debit' && amountCents > 0 && (status === 'pending' || status === 'refused');
}

export function refusalOf(ending: Exclude<Ending, { status: 'confirmed' }>): Refusal {
  return ending.status === 'refused'
    ? refuse(CODES[ending.reason] ?? 'WALLET_REFUSED', `the operator's wallet refused it: ${ending.detail}`)
    : refuse('WALLET_UNAVAILABLE', `the operator's wallet is not answering: ${ending.detail}`);
}

/** A result is written again when its commit was not acknowledged. */
export function isRecorded({ kind, status, calls }: TransactionRow, { calls: [first] }: CallResult): boolean {
  if (kind === 'debit' && status === 'confirmed') return true;
  return calls.some(({ at, request }) => at === first?.at && request === first.request);
}

export function withCalls(kept: readonly WalletCall[], made: readonly WalletCall[]): WalletCall[] {
  const calls = [...kept, ...made];
  calls.splice(CALLS_KEPT.first, calls.length - CALLS_KEPT.first - CALLS_KEPT.last);
  return calls;
}

/** Up to a quarter longer by the id, so that what failed together does not come back together. */
function backoffMs({ id, attempts }: TransactionRow): number {
  const spread = 1 + Number.parseInt(id.slice(0, 2), 16) / 1024;
  return Math.round(Math.min(FIRST_BACKOFF_MS * 2 ** (attempts - 1), LONGEST_BACKOFF_MS) * spread);
}

/** A debit is called once. */
export function endDebit(ending: Ending, now: string): Partial<Progress> {
  if (ending.status === 'confirmed')
    return { status: 'confirmed', balanceCents: ending.balanceCents, dueAt: null, completedAt: now };
  const status = ending.status === 'unknown' ? 'unknown' : 'refused';
  return { status, refusal: refusalOf(ending), detail: ending.detail, dueAt: null };
}

/** A win, close or rollback is called until the wallet confirms it or refuses it for good. */
export function afterAttempt(
  row: TransactionRow,
  debit: TransactionRow | undefined,
  { ending, attempt }: CallResult,
  now: string,
): Partial<Progress> {
  if (row.status === 'paid_by_hand') return {};
  const isRefused = ending.status === 'refused' && !PASSING_REASONS.includes(ending.reason);
  const nothingToUndo =
    row.kind === 'rollback' &&
    isRefused &&
    (ending.reason === 'rolled_back' || (ending.reason === 'not_found' && debit?.status !== 'confirmed'));
  const isDone = ending.status === 'confirmed' || nothingToUndo;
  const retry = row.dueAt === null ? {} : { dueAt: later(now, backoffMs(row)) };

  if (row.status === 'confirmed') return isDone || isRefused ? { dueAt: null } : retry;
  if (!isDone) return { detail: ending.detail, ...(isRefused ? { status: 'refused', dueAt: null } : retry) };
  return {
    status: 'confirmed',
    detail: '',
    completedAt: now,
    balanceCents: ending.status === 'confirmed' && attempt === 1 ? ending.balanceCents : null,
    dueAt: row.kind === 'rollback' && debit?.status === 'unknown' ? later(now, SECOND_ROLLBACK_MS) : null,
  };
}

/** What a settled round shows of its money, given its transactions. Undefined for a round on Banca's ledger. */
export function paymentOf(
  ofRound: readonly TransactionRow[],
  settledAt: string,
): { paidAt: string | null; balanceCents: number | null } | undefined {
  const lastDebit = ofRound
    .toSorted((a, b) => b.step - a.step)
    .find(({ kind, status }) => kind === 'debit' && status === 'confirmed');
  if (!lastDebit) return undefined;
  const win = ofRound.find(({ kind }) => kind === 'credit');
  if (win?.completedAt) return { paidAt: win.completedAt, balanceCents: win.balanceCents };
  return { paidAt: win ? null : settledAt, balanceCents: lastDebit.balanceCents };
}
