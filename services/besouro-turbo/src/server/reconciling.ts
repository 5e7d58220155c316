import { SALES_PER_PAGE } from '@banca/contracts/titles/besouro-turbo';
import { reconcile, type Tally } from '../rules/reconciliation.ts';
import type { Context } from '@banca/runtime/context';
import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { type SeriesRow, salePages, series } from './schema.ts';
import type { Tables } from './tables.ts';

/** Bounds one run, so that a series of any size is counted in short statements and the service can stop between runs. */
const PAGES_PER_RUN = 200;

/** From the rounds and the Z-Ball records, not from the stock that sold them. */
const TALLY_PAGE = `
  update sale_pages set (tallies, has_open_offers) = (
    select coalesce(json_agg(tally), '[]'), coalesce(bool_or(fate = 'open'), false) from (
      select prize_row as "row",
        case when rounds.stage <> 'resolved' then 'open' when z.round_id is null then 'ended' else 'bought' end as fate,
        count(*) as tickets, sum(rounds.cost_cents) as "stakesCents", coalesce(sum(rounds.win_cents), 0) as "winCents",
        coalesce(sum(z.cost * 100), 0)::bigint as "zBallCostCents",
        coalesce(sum(z.prize_amount * 100), 0)::bigint as "zBallPrizeCents"
      from sales
      join rounds on rounds.id = sales.round_id
      left join z_ball_transactions z on z.round_id = sales.round_id
      where sales.series_id = $1 and position >= $2 * ${SALES_PER_PAGE} and position < ($2 + 1) * ${SALES_PER_PAGE}
      group by 1, 2) tally)
  where series_id = $1 and page = $2 and has_open_offers is not false`;

const SUM_OF_PAGES = `
  select "row", fate, sum(tickets)::float8 as tickets, sum("stakesCents")::float8 as "stakesCents",
    sum("winCents")::float8 as "winCents", sum("zBallCostCents")::float8 as "zBallCostCents",
    sum("zBallPrizeCents")::float8 as "zBallPrizeCents"
  from sale_pages, json_to_recordset(tallies) as tally("row" int, fate text, tickets bigint,
    "stakesCents" bigint, "winCents" bigint, "zBallCostCents" bigint, "zBallPrizeCents" bigint)
  where series_id = $1 group by 1, 2`;

/** Returns how many pages it counted. */
async function reconcileSeries(
  { db, log, now }: Context,
  tables: Tables,
  closed: SeriesRow,
): Promise<number> {
  const { id: seriesId } = closed;
  const due = await db.read(async ({ orm }) =>
    orm
      .select({ page: salePages.page, hasOpenOffers: salePages.hasOpenOffers })
      .from(salePages)
      .where(and(eq(salePages.seriesId, seriesId), sql`has_open_offers is not false`))
      .orderBy(sql`has_open_offers nulls first`, salePages.page)
      .limit(PAGES_PER_RUN + 1),
  );
  for (const { page } of due.slice(0, PAGES_PER_RUN))
    await db.transact([], (tx) => tx.query(TALLY_PAGE, [seriesId, page]));
  if (due[PAGES_PER_RUN]?.hasOpenOffers === null) return due.length;

  const final = await db.transact([], async (tx) => {
    const { prizeTable } = await tables.describe(tx, closed);
    const reconciliation = reconcile(
      prizeTable,
      closed.stakeCents,
      await tx.query<Tally>(SUM_OF_PAGES, [seriesId]),
    );
    const reconciledAt = reconciliation.zBallsOpen === 0 ? now() : null;
    const written = await tx.orm
      .update(series)
      .set({ reconciliation, reconciledAt })
      .where(and(eq(series.id, seriesId), isNull(series.reconciledAt)))
      .returning({ id: series.id });
    return reconciledAt !== null && written.length > 0 ? reconciliation : undefined;
  });
  if (final?.status === 'balanced') log.info({ seriesId, ...final }, 'series reconciled');
  else if (final) log.error({ seriesId, ...final }, 'a series did not pay its prize table');
  return due.length;
}

/** Reconciles closed series, and again while any of their offers is open. Replicas may do so side by side. */
export async function reconcileClosedSeries(context: Context, tables: Tables): Promise<void> {
  const waiting = await context.db.read(async ({ orm }) =>
    orm
      .select()
      .from(series)
      .where(and(isNotNull(series.closedAt), isNull(series.reconciledAt)))
      .orderBy(sql`reconciliation is not null`, series.closedAt)
      .limit(PAGES_PER_RUN),
  );
  let pages = 0;
  for (const closed of waiting)
    if (pages < PAGES_PER_RUN) pages += await reconcileSeries(context, tables, closed);
}
