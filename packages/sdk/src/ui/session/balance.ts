import type { Round } from '@banca/contracts/round';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { call } from '../api/client.ts';
import { Store } from '../store.ts';

/** A balance that cannot be read in this time is shown as unknown, since it may no longer be true. */
const READ_LIMIT_MS = 10_000;

interface Money {
  cents: number;
  currency: string;
}

/** The balance on screen, which trails the wallet's while a round is being shown. Null is unknown. */
export const shownBalance = new Store<Money | null>(null);

let reading: AbortController | undefined;
let overdue: ReturnType<typeof setTimeout> | undefined;

function show(balance: Money | null): void {
  reading?.abort();
  clearTimeout(overdue);
  overdue = undefined;
  shownBalance.set(balance);
}

function showBalanceOf({ balanceCents, currency }: Round, lessCents: number): void {
  show(balanceCents === null ? null : { cents: Math.max(0, balanceCents - lessCents), currency });
}

/** Shows the round's debits but not its win. A win that is still on its way is not in the balance. */
export function showBalanceBeforeWin(round: Round): void {
  showBalanceOf(round, round.paidAt === null ? 0 : round.winCents);
}

export function showBalanceAfter(round: Round): void {
  showBalanceOf(round, 0);
}

/** Drops any read still under way, which could come back with the next round's win in it. */
export function freezeBalance(): void {
  show(shownBalance.get());
}

export function refreshBalance(): void {
  reading?.abort();
  reading = new AbortController();
  const { signal } = reading;
  overdue ??= setTimeout(() => shownBalance.set(null), READ_LIMIT_MS);
  call(PUBLIC_ROUTES.balance, { signal }).then(
    ({ balanceCents, currency }) => signal.aborted || show({ cents: balanceCents, currency }),
    () => signal.aborted || show(null),
  );
}
