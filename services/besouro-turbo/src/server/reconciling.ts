import type { Host } from 'banca/sdk/server';
import { SALES_PER_PAGE } from '../rules/schemas.ts';
import { reconcile, type Tally } from '../rules/reconciliation.ts';
import type { BesouroTypes } from '../rules/title.ts';
import type { SeriesRow } from './schema.ts';
import type { Tables } from './tables.ts';

/** Bounds one run, so that a series of any size is counted in short statements and the service can stop between runs. */
const PAGES_PER_RUN = 200;

/** From the rounds and the Z-Ball records, not from the stock that sold them, in the title's own amounts. */
const TALLY_PAGE = `
  update sale_pages set (tallies, has_open_offers) = (
    select coalesce(json_agg(tally), '[]'), coalesce(bool_or(fate = 'open'), false) from (
      select prize_row as "row",
        case when rounds.stage = 'refused' then 'voided' when rounds.stage <> 'resolved' then 'open' when z.round_id is null then 'ended' else 'bought' end as fate,
        count(*) as tickets, sum(rounds.cost_cents / coalesce(scale, 1)) as "stakesCents", coalesce(sum(rounds.win_cents / coalesce(scale, 1)), 0) as "winCents",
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

const PAGES_DUE = `select page, has_open_offers as "hasOpenOffers" from sale_pages
  where series_id = $1 and has_open_offers is not false
  order by has_open_offers nulls first, page limit ${PAGES_PER_RUN + 1}`;

const SERIES_DUE = `select id, stake_cents::float8 as "stakeCents", table_version as "tableVersion", interrupted_after as "interruptedAfter" from series
  where closed_at is not null and reconciled_at is null
  order by reconciliation is not null, closed_at limit ${PAGES_PER_RUN}`;

const SAVE = `update series set reconciliation = $2::text::json, reconciled_at = $3
  where id = $1 and reconciled_at is null returning id`;

type ClosedSeries = Pick<SeriesRow, 'id' | 'stakeCents' | 'tableVersion' | 'interruptedAfter'>;

/** Returns how many pages it counted. */
async function reconcileSeries(
  host: Host<BesouroTypes>,
  tables: Tables,
  closed: ClosedSeries,
): Promise<number> {
  const { storage, log } = host;
  const { id: seriesId } = closed;
  const due = await storage.read((reader) =>
    reader.query<{ page: number; hasOpenOffers: boolean | null }>(PAGES_DUE, [seriesId]),
  );
  for (const { page } of due.slice(0, PAGES_PER_RUN))
    await storage.update([], (writer) => writer.query(TALLY_PAGE, [seriesId, page]));
  if (due[PAGES_PER_RUN]?.hasOpenOffers === null) return due.length;

  const final = await storage.update([], async (writer) => {
    const { prizeTable } = await tables.describe(writer, closed);
    const reconciliation = reconcile(
      prizeTable,
      closed.stakeCents,
      await writer.query<Tally>(SUM_OF_PAGES, [seriesId]),
      closed.interruptedAfter,
    );
    const reconciledAt = reconciliation.zBallsOpen === 0 ? host.now() : null;
    const written = await writer.query(SAVE, [seriesId, JSON.stringify(reconciliation), reconciledAt]);
    return reconciledAt !== null && written.length > 0 ? reconciliation : undefined;
  });
  if (final?.status === 'balanced') log.info({ seriesId, ...final }, 'series reconciled');
  else if (final) log.error({ seriesId, ...final }, 'a series did not pay its prize table');
  return due.length;
}

/** Reconciles closed series, and again while any of their offers is open. Replicas may do so side by side. */
export async function reconcileClosedSeries(host: Host<BesouroTypes>, tables: Tables): Promise<void> {
  const waiting = await host.storage.read((reader) => reader.query<ClosedSeries>(SERIES_DUE));
  let pages = 0;
  for (const closed of waiting)
    if (pages < PAGES_PER_RUN) pages += await reconcileSeries(host, tables, closed);
}
