import { type Change, deleteRows, insertRows, saveRows } from '@banca/runtime/db/batch';
import { PERIODS, type Spending } from './limits.ts';
import {
  type Account,
  accounts,
  type CarriedRound,
  carriedRounds,
  type Hold,
  holds,
  ledger,
  type Posting,
  type PostingKind,
} from './schema.ts';

const HOUR_LENGTH = '2026-12-31T23'.length;

/** One player's money, as a transaction sees it. */
export interface Purse {
  account: Account;
  holds: Hold[];
  /** Loaded only for a player with a limit by period. */
  spending?: Spending;
}

export function heldCents(purse: Pick<Purse, 'holds'>): number {
  return purse.holds.reduce((sum, hold) => sum + hold.amountCents, 0);
}

export function spendableCents(purse: Purse): number {
  return purse.account.postedCents - heldCents(purse);
}

/** The only code that moves money. It works in memory, and `changes` is what to write. */
export class Book {
  readonly now: string;
  private readonly purses = new Map<string, Purse>();
  private readonly changedAccounts = new Set<Account>();
  private readonly postings: Posting[] = [];
  private readonly newHolds = new Set<Hold>();
  private readonly carried: CarriedRound[] = [];
  private readonly releasedIds: string[] = [];

  constructor(now: string, known: { accounts: readonly Account[]; holds: readonly Hold[] }) {
    this.now = now;
    for (const account of known.accounts) this.purses.set(account.playerId, { account, holds: [] });
    for (const hold of known.holds) this.purse(hold.playerId).holds.push(hold);
  }

  /** A player needs no registration: one never seen has an empty purse. */
  purse(playerId: string): Purse {
    let purse = this.purses.get(playerId);
    if (!purse) {
      purse = { account: { playerId, postedCents: 0, postedAt: this.now, controls: null }, holds: [] };
      this.purses.set(playerId, purse);
    }
    return purse;
  }

  hold(purse: Purse, hold: Hold): void {
    purse.holds.push(hold);
    this.newHolds.add(hold);
  }

  release(purse: Purse, hold: Hold): void {
    purse.holds = purse.holds.filter((other) => other !== hold);
    if (!this.newHolds.delete(hold)) this.releasedIds.push(hold.id);
  }

  /** A posting with a round is against the house; one without is against the cashier. */
  post(
    { account, spending }: Purse,
    kind: PostingKind,
    ref: string,
    roundId: string | null,
    playerCents: number,
  ): void {
    account.postedCents += playerCents;
    if (this.now > account.postedAt) account.postedAt = this.now;
    this.changedAccounts.add(account);
    if (spending && roundId) {
      for (const period of PERIODS) {
        spending.lost[period] -= playerCents;
        if (kind !== 'win') spending.staked[period] -= playerCents;
      }
    }
    const { playerId, postedCents, postedAt: at } = account;
    this.postings.push({
      ref,
      kind,
      at,
      roundId,
      playerId,
      playerCents,
      counterAccount: roundId ? 'house' : 'cashier',
      counterCents: -playerCents,
      postedCents,
    });
  }

  /** Days are cut on the hour, so only a round that was open as an hour turned needs remembering. */
  noteSettled({ roundId, playerId, game, amountCents, since }: Hold, settledAt: string): void {
    if (since.slice(0, HOUR_LENGTH) < settledAt.slice(0, HOUR_LENGTH))
      this.carried.push({ roundId, playerId, game, heldCents: amountCents, since, settledAt });
  }

  changes(): Change[] {
    return [
      saveRows(accounts, this.changedAccounts),
      insertRows(ledger, this.postings),
      insertRows(holds, this.newHolds),
      insertRows(carriedRounds, this.carried),
      deleteRows(holds, holds.id, this.releasedIds),
    ];
  }
}
