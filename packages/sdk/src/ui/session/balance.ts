import type { Round } from '@banca/contracts/round';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { call } from '../api/client.ts';
import { Store } from '../store.ts';

interface Money {
  cents: number;
  currency: string;
}

/** The balance on screen, which trails the wallet's while a round is being shown. */
export const shownBalance = new Store<Money | null>(null);

let latestChange = 0;

function show(balance: Money | null): void {
  latestChange += 1;
  shownBalance.set(balance);
}

/** Shows the round's debits but not its win. */
export function showBalanceBeforeWin(round: Round): void {
  if (round.balanceCents !== null)
    show({ cents: Math.max(0, round.balanceCents - round.winCents), currency: round.currency });
}

export function showBalanceAfter(round: Round): void {
  if (round.balanceCents !== null) show({ cents: round.balanceCents, currency: round.currency });
}

/** Drops any read still under way, which could come back with the next round's win in it. */
export function freezeBalance(): void {
  show(shownBalance.get());
}

export function refreshBalance(): void {
  latestChange += 1;
  const change = latestChange;
  call(PUBLIC_ROUTES.balance).then(
    ({ balanceCents, currency }) => change === latestChange && show({ cents: balanceCents, currency }),
    () => change === latestChange && show(null),
  );
}
