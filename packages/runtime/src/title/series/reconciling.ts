import type { Tally } from '@banca/sdk/series/reconciliation';
import { SALES_PER_PAGE } from '@banca/sdk/series/schemas';
import type { SeriesRules } from '@banca/sdk/series/selling';
import type { Host } from '@banca/sdk/server';
import type { Types } from '@banca/sdk/title';
import type { SeriesRow } from './schema.ts';
import type { Seller } from './stock.ts';

/** Bounds one run, so that a series of any size is counted in short statements and the service can stop between runs. */
const PAGES_PER_RUN = 200;

/** From the rounds, not from the stock that sold them, and in the title's own amounts. */
function sumsOf({ tallied }: SeriesRules): [name: string, sql: string][] {
  return Object.entries({
    tickets: 'count(*)',
    // A free round costs nothing, and its ticket counts at its stake.
    stakesCents:
      "sum(coalesce(nullif(rounds.cost_cents, 0), (bet->>'stakeCents')::bigint) / coalesce(scale, 1))",
    winCents: 'sum(rounds.win_cents / coalesce(scale, 1))',
    ...tallied?.sums,
  });
}

function tallyPage(rules: SeriesRules): string {
  const sums = sumsOf(rules).map(([name, sum]) => `coalesce(${sum}, 0)::bigint as "${name}"`);
  return `update sale_pages set (tallies, has_open_offers) = (
    select coalesce(json_agg(tally), '[]'), coalesce(bool_or(fate = 'open'), false) from (
      select prize_row as "row",
        case when rounds.stage = 'refused' then 'voided' when rounds.stage <> 'resolved' then 'open'
          when rounds.purchases::text = '[]' then 'ended' else 'bought' end as fate,
        ${sums.join(', ')}
      from sales join rounds on rounds.id = sales.round_id ${rules.tallied?.join ?? ''}
      where sales.series_id = $1 and position >= $2 * ${SALES_PER_PAGE} and position < ($2 + 1) * ${SALES_PER_PAGE}
      group by 1, 2) tally)
  where series_id = $1 and page = $2 and has_open_offers is not false`;
}

function sumOfPages(rules: SeriesRules): string {
  const names = sumsOf(rules).map(([name]) => `"${name}"`);
  return `select "row", fate, ${names.map((name) => `sum(${name})::float8 as ${name}`).join(', ')}
    from sale_pages, json_to_recordset(tallies) as tally("row" int, fate text, ${names.map((name) => `${name} bigint`).join(', ')})
    where series_id = $1 group by 1, 2`;
}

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
async function countSeries<T extends Types>(
  host: Host<T>,
  { rules, tables }: Seller,
  closed: ClosedSeries,
): Promise<number> {
  const { storage, log } = host;
  const { id: seriesId } = closed;
  const due = await storage.read((reader) =>
    reader.query<{ page: number; hasOpenOffers: boolean | null }>(PAGES_DUE, [seriesId]),
  );
  for (const { page } of due.slice(0, PAGES_PER_RUN))
    await storage.update([], (writer) => writer.query(tallyPage(rules), [seriesId, page]));
  if (due[PAGES_PER_RUN]?.hasOpenOffers === null) return due.length;

  const final = await storage.update([], async (writer) => {
    const tallies = await writer.query<Tally>(sumOfPages(rules), [seriesId]);
    const reconciliation = rules.reconcile(
      await tables.get(writer, closed.tableVersion),
      closed.stakeCents,
      tallies,
      closed.interruptedAfter,
    );
    const reconciledAt = tallies.some(({ fate }) => fate === 'open') ? null : host.now();
    const written = await writer.query(SAVE, [seriesId, JSON.stringify(reconciliation), reconciledAt]);
    return reconciledAt !== null && written.length > 0 ? reconciliation : undefined;
  });
  if (final?.status === 'balanced') log.info({ seriesId, ...final }, 'series reconciled');
  else if (final) log.error({ seriesId, ...final }, 'a series did not pay its prize table');
  return due.length;
}

/** Reconciles closed series, and again while any of their offers is open. Replicas may do so side by side. */
export async function reconcileClosedSeries<T extends Types>(host: Host<T>, seller: Seller): Promise<void> {
  const waiting = await host.storage.read((reader) => reader.query<ClosedSeries>(SERIES_DUE));
  let pages = 0;
  for (const closed of waiting) if (pages < PAGES_PER_RUN) pages += await countSeries(host, seller, closed);
}
