import { type Change, deleteRows, insertRows, saveRows } from '@banca/runtime/db/batch';
import {
  type Account,
  accounts,
  type CarriedRound,
  carriedRounds,
  type GrantRow,
  grants,
  type Reservation,
  reservations,
  ledger,
  type Posting,
  type PostingKind,
} from './schema.ts';
import { totalsOf, withPosting } from './spending.ts';

function quarterHourOf(instant: string): number {
  return Math.floor(Date.parse(instant) / (15 * 60 * 1000));
}

/** One player's money, as a transaction sees it. */
export interface AccountState {
  account: Account;
  reservations: Reservation[];
}

export function reservedCents(player: Pick<AccountState, 'reservations'>): number {
  return player.reservations.reduce((sum, reservation) => sum + reservation.amountCents, 0);
}

export function spendableCents(player: AccountState): number {
  return player.account.postedCents - reservedCents(player);
}

/** The only code that moves money. It works in memory, and `changes` is what to write. */
export class Book {
  readonly now: string;
  private readonly players = new Map<string, AccountState>();
  private readonly changedAccounts = new Set<Account>();
  private readonly grants: Map<string, GrantRow>;
  private readonly changedGrants = new Set<GrantRow>();
  private readonly postings: Posting[] = [];
  private readonly newReservations = new Set<Reservation>();
  private readonly carried: CarriedRound[] = [];
  private readonly releasedIds: string[] = [];

  constructor(
    now: string,
    known: {
      accounts: readonly Account[];
      reservations: readonly Reservation[];
      grants?: readonly GrantRow[];
    },
  ) {
    this.now = now;
    this.grants = new Map(known.grants?.map((grant) => [grant.id, grant]));
    for (const account of known.accounts) this.players.set(account.playerId, { account, reservations: [] });
    for (const reservation of known.reservations)
      this.player(reservation.playerId).reservations.push(reservation);
  }

  /** A player needs no registration: one never seen has an empty account. */
  player(playerId: string): AccountState {
    let player = this.players.get(playerId);
    if (!player) {
      player = {
        account: { playerId, postedCents: 0, postedAt: this.now, controls: null, spending: null },
        reservations: [],
      };
      this.players.set(playerId, player);
    }
    return player;
  }

  update({ account }: AccountState, change: Partial<Pick<Account, 'controls' | 'spending'>>): void {
    this.changedAccounts.add(Object.assign(account, change));
  }

  grant(id: string): GrantRow | undefined {
    return this.grants.get(id);
  }

  addToGrant(id: string, total: 'played' | 'winCents', amount: number): void {
    const grant = this.grants.get(id);
    if (!grant) throw new Error(`the grant ${id} was not loaded`);
    grant[total] += amount;
    this.changedGrants.add(grant);
  }

  reserve(player: AccountState, reservation: Reservation): void {
    player.reservations.push(reservation);
    this.newReservations.add(reservation);
  }

  release(player: AccountState, reservation: Reservation): void {
    player.reservations = player.reservations.filter((other) => other !== reservation);
    if (!this.newReservations.delete(reservation)) this.releasedIds.push(reservation.id);
  }

  /** A posting with a round is against the house; one without is against the cashier. */
  post(
    { account }: AccountState,
    kind: PostingKind,
    ref: string,
    roundId: string | null,
    playerCents: number,
  ): void {
    const totals = totalsOf(account);
    account.postedCents += playerCents;
    if (this.now > account.postedAt) account.postedAt = this.now;
    this.changedAccounts.add(account);
    const { playerId, postedCents, postedAt: at } = account;
    account.spending = totals ? withPosting(totals, { kind, at, playerCents }) : null;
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

  /** Every time zone cuts its days on a quarter of an hour, so only a round open as one turned is kept. */
  noteSettled({ roundId, playerId, game, amountCents, since }: Reservation, settledAt: string): void {
    if (quarterHourOf(since) < quarterHourOf(settledAt))
      this.carried.push({ roundId, playerId, game, reservedCents: amountCents, since, settledAt });
  }

  changes(): Change[] {
    return [
      saveRows(accounts, this.changedAccounts),
      saveRows(grants, this.changedGrants),
      insertRows(ledger, this.postings),
      insertRows(reservations, this.newReservations),
      insertRows(carriedRounds, this.carried),
      deleteRows(reservations, reservations.id, this.releasedIds),
    ];
  }
}
