import { randomUUID } from 'node:crypto';
import type { Reason } from '@banca/dialects/dialect';

/** A wallet call, in no dialect. A call that names only a token is for that session's player. */
export interface Order {
  type: 'balance' | 'bet' | 'win' | 'rollback' | 'finish';
  playerId?: string;
  currency?: string;
  token?: string;
  id: string;
  roundId: string;
  referenceId?: string;
  amountCents: number;
  closesRound: boolean;
}

export interface Result {
  refusal?: Reason;
  playerId: string;
  currency: string;
  balanceCents: number;
}

export interface Entry {
  id: string;
  type: Order['type'];
  at: string;
  playerId: string;
  currency: string;
  roundId: string;
  referenceId?: string;
  /** For a rollback, what it gave back. */
  amountCents: number;
  balanceCents: number;
}

interface Session {
  playerId: string;
  currency: string;
  isOver: boolean;
}

/** A casino's money, in memory, kept by the rules that `banca wallet check` tests. */
export class Books {
  readonly entries = new Map<string, Entry>();
  readonly openRounds = new Set<string>();
  /** Ids that were rolled back, whether or not their bet has come. */
  readonly rolledBack = new Set<string>();
  private readonly balances = new Map<string, number>();
  private readonly sessions = new Map<string, Session>();

  balance(playerId: string, currency: string): number {
    return this.balances.get(`${currency} ${playerId}`) ?? 0;
  }

  /** A withdrawal when negative. */
  deposit(playerId: string, currency: string, cents: number): number {
    const balance = this.balance(playerId, currency) + cents;
    this.balances.set(`${currency} ${playerId}`, balance);
    return balance;
  }

  openSession(playerId: string, currency: string): string {
    const token = randomUUID();
    this.sessions.set(token, { playerId, currency, isOver: false });
    return token;
  }

  endSession(token: string): void {
    const session = this.sessions.get(token);
    if (session) session.isOver = true;
  }

  apply(order: Order): Result {
    const session = this.sessions.get(order.token ?? '');
    const playerId = order.playerId ?? session?.playerId ?? '';
    const currency = order.currency ?? session?.currency ?? '';
    const result = { playerId, currency, balanceCents: this.balance(playerId, currency) };
    const refused = (refusal: Reason): Result => ({ refusal, ...result });
    if (order.playerId === undefined && !session) return refused('token_unknown');
    if (!this.balances.has(`${currency} ${playerId}`)) return refused('other');

    const { type, id, roundId, referenceId, amountCents } = order;
    if (type === 'finish') this.openRounds.delete(roundId);
    if (type === 'balance' || type === 'finish') return result;
    if (this.rolledBack.has(id)) return refused('rolled_back');
    const earlier = this.entries.get(id);
    if (earlier) {
      const isSame = earlier.type === type && earlier.playerId === playerId && earlier.roundId === roundId;
      // As real wallets do, it answers a repeat with the balance of the first time.
      return isSame && (type === 'rollback' || earlier.amountCents === amountCents)
        ? { playerId, currency, balanceCents: earlier.balanceCents }
        : refused('conflict');
    }

    const refusal =
      type === 'bet' ? whyNoBet(session, amountCents, result.balanceCents) : this.whyNoWin(order);
    if (refusal) return refused(refusal);
    const movedCents = type === 'rollback' ? this.undo(referenceId ?? '') : amountCents;
    const balanceCents = this.deposit(playerId, currency, type === 'bet' ? -movedCents : movedCents);
    const at = new Date().toISOString();
    this.entries.set(id, {
      id,
      type,
      at,
      playerId,
      currency,
      roundId,
      referenceId,
      amountCents: movedCents,
      balanceCents,
    });
    if (order.closesRound) this.openRounds.delete(roundId);
    else if (type === 'bet') this.openRounds.add(roundId);
    return { playerId, currency, balanceCents };
  }

  private whyNoWin({ type, referenceId }: Order): Reason | undefined {
    if (type !== 'win' || referenceId === undefined) return undefined;
    if (this.rolledBack.has(referenceId)) return 'rolled_back';
    return this.entries.has(referenceId) ? undefined : 'not_found';
  }

  private undo(betId: string): number {
    const bet = this.rolledBack.has(betId) ? undefined : this.entries.get(betId);
    this.rolledBack.add(betId);
    return bet?.type === 'bet' ? bet.amountCents : 0;
  }
}

function whyNoBet(
  session: Session | undefined,
  amountCents: number,
  balanceCents: number,
): Reason | undefined {
  if (session?.isOver) return 'token_expired';
  return amountCents > balanceCents ? 'insufficient_funds' : undefined;
}
