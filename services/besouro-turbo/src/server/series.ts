import { MathsError, sizeOf } from 'banca/sdk';
import type { Host, PublishedSeriesRules } from 'banca/sdk/server';
import type { BesouroMaths } from '../rules/maths.ts';
import { resizedTable } from '../rules/plan.ts';
import { describeTable, pricedRows } from '../rules/prize-table.ts';
import { reconcile, type Tally } from '../rules/reconciliation.ts';
import { ROUTES } from '../rules/routes.ts';
import { type PrizeTableFile, type Reconciliation, TITLE_NUMBER } from '../rules/schemas.ts';
import { PROFILES } from '../rules/shipped.ts';
import type { BesouroTypes } from '../rules/title.ts';

export function seriesRules(
  maths: BesouroMaths,
  firstTable: PrizeTableFile,
  log?: Host<BesouroTypes>['log'],
): PublishedSeriesRules<PrizeTableFile, Reconciliation> {
  const resized = new WeakMap<PrizeTableFile, Map<number, PrizeTableFile>>();

  /** A size that cannot meet the RTP leaves the table as it is, since a round that has been rolled must get a ticket. */
  function resize(table: PrizeTableFile, size: number): PrizeTableFile {
    try {
      return size === sizeOf(table) ? table : resizedTable(maths, table, size);
    } catch (error) {
      if (!(error instanceof MathsError)) throw error;
      log?.warn({ seriesSize: size, cause: error.message }, 'the prize table keeps its own size');
      return table;
    }
  }

  return {
    titleNumber: TITLE_NUMBER,
    route: ROUTES.series.service,
    stakesCents: maths.stakesCents,
    firstTable,
    fit(first, { draw, seriesSize, rtp }) {
      // A table from a file has no profiles of its own, so it gives way to production's.
      const table = PROFILES[rtp]?.[first.name] ?? PROFILES[rtp]?.production ?? first;
      if (draw !== 'series') return table;
      const bySize = resized.get(table) ?? new Map<number, PrizeTableFile>();
      const fitted = bySize.get(seriesSize) ?? resize(table, seriesSize);
      resized.set(table, bySize.set(seriesSize, fitted));
      return fitted;
    },
    describe: (table, stakeCents) => describeTable(maths, table, stakeCents),
    tallied: {
      join: 'left join z_ball_transactions z on z.round_id = sales.round_id',
      sums: { zBallCostCents: 'sum(z.cost * 100)', zBallPrizeCents: 'sum(z.prize_amount * 100)' },
    },
    reconcile: (table, stakeCents, tallies, interruptedAfter) =>
      reconcile(pricedRows(maths, table, stakeCents), stakeCents, tallies as Tally[], interruptedAfter),
    moneyOf: (totals) => ({
      wageredCents: totals.stakesCents + totals.zBallCostsCents,
      wonCents: totals.cardsPaidCents + totals.zBallPaidCents,
    }),
  };
}
