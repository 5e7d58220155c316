import { refuse } from '@banca/contracts/codes';
import type { Parsed } from '@banca/contracts/route';
import { CURRENCY } from '@banca/contracts/values';
import type { SERIES_ROUTES } from '@banca/sdk/series/routes';
import type { PrizeTable, SeriesReport } from '@banca/sdk/series/schemas';
import type { SeriesRules } from '@banca/sdk/series/selling';
import type { Period, Pool, StorageReader } from '@banca/sdk/server';
import { Refused } from '../../http/refused.ts';
import { type SeriesRow, series } from './schema.ts';
import type { Seller } from './stock.ts';

type Line = SeriesReport['series'][number];

const NEWEST = `select id from series where coalesce(pool->>'id', '') = $1
    and ($2::boolean is null or (closed_at is null) = $2)
    and ($3::text is null or (opened_at, id) < (select opened_at, id from series where id = $3))
  order by opened_at desc, id desc limit $4`;

/** A first series counts for any earlier time too, so there is always one. */
const TABLES_SOLD = `select distinct table_version as version from series
  where coalesce(pool->>'id', '') = $3::text and math_version is not distinct from $4::text
    and (opened_at < $2::timestamptz or id like '%-1' and lane is null) and (closed_at is null or closed_at >= $1::timestamptz)`;

/** A live series' line is built from its table and its opening alone, so it cannot tell what is sold or left. */
function lineOf(rules: SeriesRules, table: PrizeTable, row: SeriesRow): Line {
  const { id: seriesId, stakeCents, openedAt, closedAt, logHash, tableVersion, reconciliation } = row;
  const { tickets, rtp } = rules.describe(table, stakeCents);
  const plan = { seriesId, stakeCents, tickets, openedAt, rtp };
  if (closedAt === null || logHash === null) return { ...plan, status: 'open' };
  const money = reconciliation && rules.moneyOf(reconciliation);
  const early = row.interruptedAfter === 0 ? 'replaced' : 'interrupted';
  return {
    ...plan,
    status: 'closed',
    closedAt,
    ending: row.interruptedAfter === null ? 'sold_out' : early,
    tableVersion,
    logHash,
    totals: money && {
      status: reconciliation.status,
      ticketsSold: reconciliation.ticketsSold,
      ...money,
      rtp: money.wageredCents > 0 ? money.wonCents / money.wageredCents : null,
    },
  };
}

export async function reportSeries(
  reader: StorageReader,
  { rules, tables }: Seller,
  pool: Pool,
  { status, cursor, limit }: Parsed<typeof SERIES_ROUTES.report, 'query'>,
): Promise<SeriesReport> {
  if (cursor !== undefined && !/^[\da-f-]+$/.test(cursor))
    throw new Refused(refuse('INVALID_REQUEST', 'cursor: must be the nextCursor of an earlier page'));
  const isOpen = status === undefined ? null : status === 'open';
  const found = await reader.query<{ id: string }>(NEWEST, [pool.id, isOpen, cursor ?? null, limit + 1]);
  const ids = found.slice(0, limit).map(({ id }) => id);
  const rows = await reader.find(series, 'id', ids);
  const lines: Line[] = [];
  for (const row of rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)))
    lines.push(lineOf(rules, await tables.get(reader, row.tableVersion), row));
  return {
    currency: CURRENCY,
    series: lines,
    nextCursor: found.length > limit ? (ids.at(-1) ?? null) : null,
  };
}

/** Every table that was on sale in a period. It tells nothing of what was sold. */
export async function tablesSold(
  reader: StorageReader,
  { tables }: Seller,
  pool: Pool,
  { startsAt, endsAt }: Period,
  mathVersion: string | null = null,
): Promise<PrizeTable[]> {
  const found: PrizeTable[] = [];
  for (const { version } of await reader.query<{ version: string }>(TABLES_SOLD, [
    startsAt,
    endsAt,
    pool.id,
    mathVersion,
  ]))
    found.push(await tables.get(reader, version));
  return found;
}
