import { figuresOfTable, type PlannedTable, plannedSeries, prizeCentsOf } from '@banca/sdk/series/planned';
import { type Reconciled, reconcileSeries } from '@banca/sdk/series/reconciliation';
import { SERIES_ROUTES } from '@banca/sdk/series/routes';
import type { SeriesRules } from '@banca/sdk/series/selling';
import { prizesOf } from '@banca/sdk/series/stock';

/** A planned ticket pays its multiple of the stake, and nothing can be bought in its round. */
export const PLANNED_RULES: SeriesRules<PlannedTable, Reconciled> = {
  route: { ...SERIES_ROUTES.series, reply: plannedSeries },
  describe: (table, stakeCents) => ({
    ...figuresOfTable(table),
    mathVersion: table.mathVersion,
    leftOut: table.leftOut,
    prizes: prizesOf(table, (row) => prizeCentsOf(row, stakeCents)),
    table,
  }),
  reconcile: (table, stakeCents, tallies, interruptedAfter) =>
    reconcileSeries(
      table.rows.map((row) => ({ tickets: row.tickets, winCents: prizeCentsOf(row, stakeCents) })),
      stakeCents,
      tallies,
      interruptedAfter,
    ),
  moneyOf: ({ stakesCents, paidCents }) => ({ wageredCents: stakesCents, wonCents: paidCents }),
};
