import { cents, currency, slug } from '@banca/contracts/values';
import { z } from 'zod';
import { sameJson } from '../canonical.ts';
import type { Check } from '../title.ts';
import { type Chance, type Plan, planSeries } from './plan.ts';
import {
  prizes,
  reconciliationStatus,
  seriesId,
  seriesIds,
  seriesStanding,
  ticketDraw,
  ticketId,
  ticketsVoided,
} from './schemas.ts';
import { prizesOf, sizeOf } from './stock.ts';
import { type ReadPage, verifySaleLog, verifyTotals } from './verify-log.ts';

/* Series whose tables are planned from a game of chance. */

const multiple = z.number().min(0).describe('The prize, in stakes');
const leftOut = z.int().describe("How many of the ordinary game's prizes are too rare to have a ticket");

const plannedTable = z.object({
  name: slug.describe('The variant'),
  mathVersion: z.string(),
  leftOut,
  rows: z.array(z.looseObject({ multiple, tickets: z.int().min(1) })).min(1),
});
export type PlannedTable<Prize = object> = Omit<z.infer<typeof plannedTable>, 'rows'> & {
  rows: (Prize & { multiple: number; tickets: number })[];
};

export const plannedDraw = ticketDraw.extend({ multiple });

const plannedReconciliation = z.object({
  ticketsSold: z.int(),
  stakesCents: cents,
  paidCents: cents,
  ticketsOpen: z.int().describe('Rounds that wait for a choice; each ends by its expiry at the latest'),
  ticketsVoided,
  status: reconciliationStatus,
});

const figures = {
  seriesId,
  stakeCents: cents,
  mathVersion: z.string(),
  tableVersion: z.string(),
  tickets: z.int(),
  rtp: z.number(),
  hitRate: z.number(),
  leftOut,
};

export const plannedSeries = z.object({
  ...figures,
  currency,
  prizes,
  table: plannedTable.describe("The file whose hash is tableVersion. A sale's row counts in its rows"),
  ...seriesStanding.shape,
  reconciliation: plannedReconciliation
    .nullable()
    .describe('Null until the series has closed and been counted'),
});
export type PlannedSeries = z.infer<typeof plannedSeries>;

/** What a title's description gains for an operator who sells series. */
export const seriesCatalogue = z.object({
  series: z
    .array(
      z.object({
        ...figures,
        seriesIds,
        variant: slug,
        game: z
          .looseObject({})
          .optional()
          .describe('The description to show at this stake, while its series sells out under earlier maths'),
      }),
    )
    .optional()
    .describe('Only where rounds are tickets: the series on sale, one for each variant and stake'),
  prizeTables: z
    .record(z.string(), z.array(z.object({ multiple, tickets: z.int() })))
    .optional()
    .describe('By tableVersion, the largest prize first'),
});
export type SeriesCatalogue = z.infer<typeof seriesCatalogue>;

/** What a round's result gains. */
export const ticketResult = z.object({
  seriesId: seriesId.optional().describe('Only on a ticket from a series'),
  ticketId: ticketId.optional(),
});

/** A multiple is a whole amount over the stake, so rounding only undoes the division. */
export function prizeCentsOf({ multiple: stakes }: { multiple: number }, stakeCents: number): number {
  return Math.round(stakes * stakeCents);
}

/** The share of a table's tickets, or the mean of a value over them. */
export function meanOver<Row extends { tickets: number }>(
  table: { name: string; rows: Row[] },
  value: (row: Row) => number | boolean,
): number {
  return table.rows.reduce((sum, row) => sum + row.tickets * Number(value(row)), 0) / sizeOf(table);
}

export function figuresOfTable(table: PlannedTable): { tickets: number; rtp: number; hitRate: number } {
  return {
    tickets: sizeOf(table),
    rtp: meanOver(table, (row) => row.multiple),
    hitRate: meanOver(table, (row) => row.multiple > 0),
  };
}

export function planTickets(
  { variant, version }: { variant: string; version: string },
  chances: readonly Chance<object>[],
  size: number,
): { plan: Plan<object>; table: PlannedTable } {
  const plan = planSeries(
    chances.map((chance) => ({ ...chance, prize: { ...chance.prize, multiple: chance.multiple } })),
    size,
  );
  return {
    plan,
    table: { name: variant, mathVersion: version, leftOut: plan.leftOut.prizes, rows: plan.rows },
  };
}

export async function verifyPlannedSeries(series: PlannedSeries, readPage: ReadPage): Promise<Check[]> {
  const { table, stakeCents } = series;
  const due = prizesOf(table, (row) => prizeCentsOf(row, stakeCents));
  const dueCents = due.reduce((sum, { prizeCents, tickets }) => sum + prizeCents * tickets, 0);
  const isListed = sameJson(due, series.prizes);
  return [
    {
      name: 'prizes',
      status: isListed ? 'passed' : 'failed',
      detail: `the ${series.prizes.length} prizes listed ${isListed ? 'are' : 'are not'} those of the table`,
    },
    await verifySaleLog(series, table, readPage),
    verifyTotals(series, ({ ticketsSold, stakesCents, paidCents }) => ({
      holds:
        ticketsSold === sizeOf(table) && stakesCents === ticketsSold * stakeCents && paidCents === dueCents,
      due: `${dueCents} centavos in prizes`,
    })),
  ];
}
