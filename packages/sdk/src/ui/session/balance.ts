import type { Round } from '@banca/contracts/round';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { call } from '../api/client.ts';
import { Store } from '../store.ts';

/** The balance on screen, which trails the wallet's while a round is being shown. */
export const shownBalance = new Store<number | null>(null);

let latestChange = 0;

function show(cents: number | null): void {
  latestChange += 1;
  shownBalance.set(cents);
}

/** Shows the round's debits but not its win. */
export function showBalanceBeforeWin(round: Round): void {
  if (round.balanceCents !== null) show(Math.max(0, round.balanceCents - round.winCents));
}

export function showBalanceAfter(round: Round): void {
  if (round.balanceCents !== null) show(round.balanceCents);
}

/** Drops any read still under way, which could come back with the next round's win in it. */
export function freezeBalance(): void {
  show(shownBalance.get());
}

export function refreshBalance(): void {
  latestChange += 1;
  const change = latestChange;
  call(PUBLIC_ROUTES.balance).then(
    ({ balanceCents }) => change === latestChange && show(balanceCents),
    () => change === latestChange && show(null),
  );
}
