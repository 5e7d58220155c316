import { reconcileSeries, type Tally as AnyTally } from 'banca/sdk';
import type { Reconciliation, SeriesInfo } from './schemas.ts';

/** With the sums of the Z-Ball records. */
export interface Tally extends AnyTally {
  zBallCostCents: number;
  zBallPrizeCents: number;
}

type Rows = SeriesInfo['prizeTable'];

function zBallsFollow(rows: Rows, { row, fate, tickets, zBallCostCents, zBallPrizeCents }: Tally): boolean {
  const prize = rows[row];
  if (!prize || (fate !== 'ended' && prize.zBallPattern === null)) return false;
  const bought = fate === 'bought' ? tickets : 0;
  return (
    zBallCostCents === bought * prize.zBallCostCents && zBallPrizeCents === bought * prize.zBallPrizeCents
  );
}

/** Every series' reconciliation, with the cards and the Z-Balls apart. */
export function reconcile(
  rows: Rows,
  stakeCents: number,
  all: readonly Tally[],
  interruptedAfter: number | null = null,
): Reconciliation {
  const due = rows.map(({ tickets, cardsCents, zBallPrizeCents }) => ({
    tickets,
    winCents: cardsCents,
    boughtWinCents: zBallPrizeCents,
  }));
  const { paidCents, ticketsOpen, status, ...counts } = reconcileSeries(
    due,
    stakeCents,
    all,
    interruptedAfter,
  );
  const tallies = all.filter(({ fate }) => fate !== 'voided');
  const sum = (value: (tally: Tally) => number): number =>
    tallies.reduce((total, tally) => total + value(tally), 0);
  const declined = ({ row, fate, tickets }: Tally): number =>
    fate === 'ended' && rows[row]?.zBallPattern ? tickets : 0;
  const zBallPaidCents = sum((tally) => tally.zBallPrizeCents);
  return {
    ...counts,
    cardsPaidCents: paidCents - zBallPaidCents,
    zBallsBought: sum(({ fate, tickets }) => (fate === 'bought' ? tickets : 0)),
    zBallsDeclined: sum(declined),
    zBallsOpen: ticketsOpen,
    zBallCostsCents: sum((tally) => tally.zBallCostCents),
    zBallPaidCents,
    zBallDeclinedCents: sum((tally) => declined(tally) * (rows[tally.row]?.zBallPrizeCents ?? 0)),
    status: tallies.every((tally) => zBallsFollow(rows, tally)) ? status : 'mismatch',
  };
}
