import type { Reconciliation, SeriesInfo } from './schemas.ts';

/** What the rounds of some tickets of one prize row recorded, all having come to the same end. */
export interface Tally {
  row: number;
  fate: 'open' | 'ended' | 'bought' | 'voided';
  tickets: number;
  stakesCents: number;
  winCents: number;
  zBallCostCents: number;
  zBallPrizeCents: number;
}

type Rows = SeriesInfo['prizeTable'];

function follows(rows: Rows, stakeCents: number, { row, fate, tickets, ...recorded }: Tally): boolean {
  const prize = rows[row];
  if (!prize || (fate !== 'ended' && prize.zBallPattern === null)) return false;
  const bought = fate === 'bought' ? tickets : 0;
  const paid = fate === 'open' ? 0 : tickets;
  return (
    recorded.stakesCents === tickets * stakeCents &&
    recorded.winCents === paid * prize.cardsCents + bought * prize.zBallPrizeCents &&
    recorded.zBallCostCents === bought * prize.zBallCostCents &&
    recorded.zBallPrizeCents === bought * prize.zBallPrizeCents
  );
}

/** Sets what a closed series' rounds took and paid against its prize table, row by row. */
export function reconcile(
  rows: Rows,
  stakeCents: number,
  all: readonly Tally[],
  interruptedAfter: number | null = null,
): Reconciliation {
  const tallies = all.filter(({ fate }) => fate !== 'voided');
  const count = (some: readonly Tally[]): number => some.reduce((total, { tickets }) => total + tickets, 0);
  const size = rows.reduce((total, { tickets }) => total + tickets, 0);
  const sum = (value: (tally: Tally) => number): number =>
    tallies.reduce((total, tally) => total + value(tally), 0);
  const declined = ({ row, fate, tickets }: Tally): number =>
    fate === 'ended' && rows[row]?.zBallPattern ? tickets : 0;
  const zBallsOpen = sum(({ fate, tickets }) => (fate === 'open' ? tickets : 0));
  const holds =
    tallies.every((tally) => follows(rows, stakeCents, tally)) &&
    count(all) === (interruptedAfter ?? size) &&
    rows.every((prize, row) => count(all.filter((tally) => tally.row === row)) <= prize.tickets);
  const standing = zBallsOpen > 0 ? 'offers_open' : 'balanced';
  return {
    ticketsSold: sum((tally) => tally.tickets),
    stakesCents: sum((tally) => tally.stakesCents),
    cardsPaidCents: sum((tally) => tally.winCents - tally.zBallPrizeCents),
    zBallsBought: sum(({ fate, tickets }) => (fate === 'bought' ? tickets : 0)),
    zBallsDeclined: sum(declined),
    zBallsOpen,
    zBallCostsCents: sum((tally) => tally.zBallCostCents),
    zBallPaidCents: sum((tally) => tally.zBallPrizeCents),
    zBallDeclinedCents: sum((tally) => declined(tally) * (rows[tally.row]?.zBallPrizeCents ?? 0)),
    ...(all.length > tallies.length && { ticketsVoided: count(all) - count(tallies) }),
    status: holds ? standing : 'mismatch',
  };
}
