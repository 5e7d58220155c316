import { type Refusal, refuse } from '@banca/contracts/codes';
import type { Message, Payload } from '@banca/contracts/topics';
import { later } from '@banca/runtime/context';
import { type Change, insertRows, saveRows, updateRows } from '@banca/runtime/db/batch';
import { uuidV5 } from '@banca/runtime/ids';
import type { RoundRef } from '@banca/runtime/messages';
import type { Book } from '../book.ts';
import {
  type TokenRow,
  type TransactionRow,
  transactions,
  type WaitingMessage,
  type WalletMessage,
  waitingMessages,
} from './schema.ts';
import { NO_TOKEN, tokenFor } from './tokens.ts';
import {
  afterAttempt,
  type CallResult,
  endDebit,
  HELD_FOR_STAFF,
  isRecorded,
  paymentOf,
  type Progress,
  progressOf,
  transactionIdOf,
  withCalls,
} from './transactions.ts';

/** How long a round's result waits for its win to be confirmed. After that, the win is shown as on its way. */
export const WIN_WAIT_MS = 2000;
const BLOCKED_PAUSE_MS = 1000;

/** What the decisions need to know of an operator's wallet. */
export interface OutsideWallet {
  operator: string;
  needsToken: boolean;
  /** Under `banca recover`, when the wallet may have heard more of a round than the database knows. */
  isRecovering: boolean;
  /** The longest that a call can take, its wait for a turn included. */
  leaseMs: number;
  /** Why a new debit is not even tried, if it is not. */
  whyNoDebit(): string | undefined;
  isDown(): boolean;
}

export interface Known {
  transactions: readonly TransactionRow[];
  tokens: readonly TokenRow[];
}

/** A transaction to call once the batch has committed. */
export interface Job {
  row: TransactionRow;
  closesRound: boolean;
  /** The message that set it off. It comes back with the result, which spares reading it again. */
  waiting?: WaitingMessage;
}

type Owner = Pick<TransactionRow, 'operator' | 'playerId' | 'game' | 'roundId' | 'ref' | 'token' | 'grantId'>;
type Intent = Pick<TransactionRow, 'kind' | 'amountCents' | 'referenceId'>;

/**
 * A batch's decisions about operators' own wallets. The ledger mirrors them: a confirmed debit is posted to the
 * player's account, where the round is then played as any other, and a confirmed win or rollback is posted out
 * of it. So what such an account could spend is exactly what Banca owes the operator's wallet.
 */
export class OutsideBatch {
  readonly jobs = new Map<TransactionRow, Job>();
  /** Those to store: all but the messages that set off a call, which stay with its job. */
  readonly waiting = new Map<string, WaitingMessage>();
  private readonly book: Book;
  private readonly walletOf: (playerId: string) => OutsideWallet | undefined;
  private readonly tokens = new Map<string, TokenRow[]>();
  private readonly byRound = new Map<string, TransactionRow[]>();
  private readonly added = new Set<TransactionRow>();
  private readonly changed = new Set<TransactionRow>();
  private readonly justConfirmed: TransactionRow[] = [];

  constructor(book: Book, walletOf: OutsideBatch['walletOf'], known: Known) {
    this.book = book;
    this.walletOf = walletOf;
    for (const row of known.tokens)
      this.tokens.set(row.playerId, [...(this.tokens.get(row.playerId) ?? []), row]);
    for (const row of known.transactions.toSorted((a, b) => a.step - b.step))
      this.byRound.set(row.roundId, [...this.ofRound(row.roundId), row]);
  }

  ofRound(roundId: string): readonly TransactionRow[] {
    return this.byRound.get(roundId) ?? [];
  }

  covers(playerId: string): boolean {
    return this.walletOf(playerId) !== undefined;
  }

  /** Takes the place of the ledger's check of the balance. Undefined once the money is in the account. */
  debit(
    ref: string,
    request: RoundRef & { amountCents: number; grantId?: string },
  ): Refusal | 'waiting' | undefined {
    const { playerId, game, roundId, amountCents, grantId = null } = request;
    const earlier = this.find(roundId, 'debit', ref);
    if (earlier && earlier.amountCents !== amountCents)
      throw new Error('the debit was asked for with another amount');
    if (earlier) return earlier.status === 'pending' ? 'waiting' : (earlier.refusal ?? undefined);

    const wallet = this.walletOf(playerId);
    if (!wallet) throw new Error("the player's money is on the ledger");
    const token = tokenFor(this.tokens.get(playerId) ?? [], game)?.token ?? null;
    if (token === null && wallet.needsToken) return NO_TOKEN;
    const cause = wallet.isRecovering ? 'is not called during a recovery' : wallet.whyNoDebit();
    if (cause) return refuse('WALLET_UNAVAILABLE', `the operator's wallet ${cause}`);
    const owner = { operator: wallet.operator, playerId, game, roundId, ref, token, grantId };
    this.start(this.add(owner, { kind: 'debit', amountCents, referenceId: null }), wallet);
    return 'waiting';
  }

  /** Records how a call ended. */
  record(result: CallResult): void {
    const { ending, roundId } = result;
    const row = this.ofRound(roundId).find(({ id }) => id === result.transactionId);
    if (!row || isRecorded(row, result)) return;
    this.change(row, { calls: withCalls(row.calls, result.calls) });
    if (row.kind !== 'debit')
      return this.update(row, afterAttempt(row, this.debitOf(row), result, this.book.now));
    if (row.status === 'pending') return this.endDebit(row, ending);
    // Another replica gave up on this debit, and its rollback may have got there first.
    const rollback =
      row.status === 'unknown' && ending.status === 'confirmed' && this.find(roundId, 'rollback', row.ref);
    if (rollback && rollback.status === 'confirmed') this.change(rollback, { dueAt: this.book.now });
  }

  /** Gives up on the debits whose caller is taken for dead. */
  expire(): void {
    for (const ofRound of this.byRound.values())
      for (const row of ofRound)
        if (row.kind === 'debit' && row.dueAt !== null && row.dueAt <= this.book.now)
          this.endDebit(row, { status: 'unknown', detail: 'the call was cut short' });
  }

  /** Changes a win or rollback, and posts it if that completes it. */
  update(row: TransactionRow, change: Partial<Progress>): void {
    const isNewlyPaid = row.completedAt === null && change.completedAt;
    this.change(row, change);
    // The rollback of a debit that was never confirmed has nothing in the ledger to undo.
    if (isNewlyPaid && this.debitOf(row)?.status === 'confirmed')
      this.post(row, 'wallet_credit', -row.amountCents);
  }

  /** Rolls back the round's confirmed debits, the stake last, but for those that `isSpent` names. */
  refund(roundId: string, isSpent: (ref: string) => boolean = () => false): void {
    for (const row of this.ofRound(roundId).toReversed())
      if (row.kind === 'debit' && row.status === 'confirmed' && !isSpent(row.ref)) this.rollBack(row);
  }

  /** Owes the wallet the win of a round that the ledger has settled, or word of its loss. */
  settled({ roundId, winCents, purchases }: Payload<'round.resolved'>): void {
    const stake = this.find(roundId, 'debit', roundId);
    if (!stake || this.find(roundId, 'credit', roundId) || this.find(roundId, 'close', roundId)) return;
    this.refund(roundId, (ref) => ref === roundId || purchases.some(({ debitId }) => debitId === ref));
    this.add(stake, {
      kind: winCents > 0 ? 'credit' : 'close',
      amountCents: winCents,
      referenceId: stake.id,
    });
  }

  /** After the ledger's decisions: undoes the debits that it did not reserve, and starts what is due. */
  startCalls(): void {
    for (const debit of this.justConfirmed)
      if (!this.book.player(debit.playerId).reservations.some(({ id }) => id === debit.ref))
        this.rollBack(debit);
    const { now } = this.book;
    for (const ofRound of this.byRound.values()) {
      // A wallet may refuse to touch a round that is closed, so nothing overtakes an earlier step.
      const first = ofRound.find(({ status }) => status === 'pending');
      for (const row of ofRound) {
        const wallet = this.walletOf(row.playerId);
        if (!wallet || wallet.isRecovering || row.kind === 'debit' || row.dueAt === null) continue;
        if (row.dueAt > now && (row.attempts > 0 || row !== first)) continue;
        if (row.status === 'pending' && row !== first)
          this.change(row, { dueAt: later(now, BLOCKED_PAUSE_MS) });
        else if (row.createdAt !== now || !wallet.isDown()) this.start(row, wallet);
      }
    }
  }

  /** The ledger's answer with the wallet's balance in it, or none while the message waits for a call. */
  answer(request: WalletMessage, answer: Message | undefined): Message | undefined {
    const { roundId } = request.payload;
    const ref = 'debitId' in request.payload ? request.payload.debitId : roundId;
    const debit = this.find(roundId, 'debit', ref);
    if (!debit) return answer;
    if (!answer) return this.wait(request, debit, debit.dueAt ?? this.book.now);
    if (answer.topic === 'stake.reserved' || answer.topic === 'purchase.reserved')
      answer.payload.balanceCents = debit.balanceCents ?? 0;
    if (answer.topic !== 'round.settled') return answer;

    const win = this.find(roundId, 'credit', roundId);
    const until = win && later(win.createdAt, WIN_WAIT_MS);
    if (until && until > this.book.now && win.status === 'pending' && win.attempts === 1 && win.detail === '')
      return this.wait(request, win, until);
    const { round } = answer.payload;
    Object.assign(round, paymentOf(this.ofRound(roundId), round.settledAt ?? this.book.now));
    return answer;
  }

  changes(): Change[] {
    return [
      insertRows(transactions, this.added),
      updateRows(transactions, [...this.changed].map(progressOf)),
      saveRows(waitingMessages, this.waiting.values()),
    ];
  }

  private find(roundId: string, kind: TransactionRow['kind'], ref: string): TransactionRow | undefined {
    return this.ofRound(roundId).find((row) => row.kind === kind && row.ref === ref);
  }

  private debitOf({ roundId, ref }: TransactionRow): TransactionRow | undefined {
    return this.find(roundId, 'debit', ref);
  }

  private change(row: TransactionRow, change: Partial<Progress>): void {
    Object.assign(row, change);
    if (!this.added.has(row)) this.changed.add(row);
  }

  private post(row: TransactionRow, kind: 'wallet_debit' | 'wallet_credit', cents: number): void {
    if (cents !== 0) this.book.post(this.book.player(row.playerId), kind, row.id, null, cents);
  }

  private add(
    { operator, playerId, game, roundId, ref, token, grantId }: Owner,
    { kind, amountCents, referenceId }: Intent,
  ): TransactionRow {
    const { now } = this.book;
    const ofRound = this.ofRound(roundId);
    const row: TransactionRow = {
      id: transactionIdOf({ ref, kind, amountCents }),
      operator,
      playerId,
      game,
      roundId,
      kind,
      ref,
      referenceId,
      amountCents,
      grantId,
      token,
      step: ofRound.length,
      status: 'pending',
      refusal: null,
      balanceCents: null,
      attempts: 0,
      detail: '',
      calls: [],
      createdAt: now,
      dueAt: now,
      completedAt: null,
    };
    if (row.amountCents > 0 && this.walletOf(row.playerId)?.isRecovering) Object.assign(row, HELD_FOR_STAFF);
    this.byRound.set(row.roundId, [...ofRound, row]);
    this.added.add(row);
    return row;
  }

  private start(row: TransactionRow, wallet: OutsideWallet): void {
    this.change(row, { attempts: row.attempts + 1, dueAt: later(this.book.now, wallet.leaseMs) });
    this.jobs.set(row, { row, closesRound: row.kind !== 'debit' && row.ref === row.roundId });
  }

  private endDebit(row: TransactionRow, ending: CallResult['ending']): void {
    this.change(row, endDebit(ending, this.book.now));
    if (ending.status === 'confirmed') {
      this.post(row, 'wallet_debit', row.amountCents);
      this.justConfirmed.push(row);
    } else if (ending.status === 'unknown' || (ending.status === 'refused' && ending.wantsRollback))
      this.rollBack(row);
  }

  private rollBack(debit: TransactionRow): void {
    if (this.find(debit.roundId, 'rollback', debit.ref)) return;
    const amountCents = debit.status === 'refused' ? 0 : debit.amountCents;
    this.add(debit, { kind: 'rollback', amountCents, referenceId: debit.id });
  }

  private wait(message: WalletMessage, row: TransactionRow, dueAt: string): undefined {
    const { playerId, roundId, inReplyTo } = message.payload;
    const waiting = { id: uuidV5(row.id, inReplyTo), playerId, roundId, message, dueAt };
    const job = this.jobs.get(row);
    if (job && !job.waiting) job.waiting = waiting;
    else this.waiting.set(waiting.id, waiting);
    return undefined;
  }
}
