/** What the rounds of some tickets of one prize row recorded, all having come to the same end. */
export interface Tally {
  row: number;
  fate: 'open' | 'ended' | 'bought' | 'voided';
  tickets: number;
  stakesCents: number;
  winCents: number;
}

/** A row of a prize table at one stake. */
export interface DueRow {
  tickets: number;
  /** What each ticket pays if nothing is bought in its round. */
  winCents: number;
  /** What a purchase adds, on a ticket that offers one. */
  boughtWinCents?: number;
}

export interface Reconciled {
  ticketsSold: number;
  stakesCents: number;
  paidCents: number;
  ticketsOpen: number;
  ticketsVoided?: number;
  status: 'offers_open' | 'balanced' | 'mismatch';
}

function sumOf<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}

function follows(due: DueRow | undefined, stakeCents: number, tally: Tally): boolean {
  if (!due || tally.stakesCents !== tally.tickets * stakeCents) return false;
  if (tally.fate === 'open') return tally.winCents === 0;
  const added = tally.fate === 'bought' ? due.boughtWinCents : 0;
  return added !== undefined && tally.winCents === tally.tickets * (due.winCents + added);
}

/** Sets what a closed series' rounds took and paid against its prize table, row by row. */
export function reconcileSeries(
  rows: readonly DueRow[],
  stakeCents: number,
  all: readonly Tally[],
  interruptedAfter: number | null,
): Reconciled {
  const count = (some: readonly { tickets: number }[]): number => sumOf(some, ({ tickets }) => tickets);
  const tallies = all.filter(({ fate }) => fate !== 'voided');
  const soldByRow = new Map<number, number>();
  for (const { row, tickets } of all) soldByRow.set(row, (soldByRow.get(row) ?? 0) + tickets);
  const holds =
    tallies.every((tally) => follows(rows[tally.row], stakeCents, tally)) &&
    count(all) === (interruptedAfter ?? count(rows)) &&
    rows.every(({ tickets }, row) => (soldByRow.get(row) ?? 0) <= tickets);
  const ticketsOpen = count(tallies.filter(({ fate }) => fate === 'open'));
  const standing = ticketsOpen > 0 ? 'offers_open' : 'balanced';
  return {
    ticketsSold: count(tallies),
    stakesCents: sumOf(tallies, ({ stakesCents }) => stakesCents),
    paidCents: sumOf(tallies, ({ winCents }) => winCents),
    ticketsOpen,
    ...(all.length > tallies.length && { ticketsVoided: count(all) - count(tallies) }),
    status: holds ? standing : 'mismatch',
  };
}
