import { DEFAULT_OPERATOR } from '@banca/contracts/account-id';
import { refuse } from '@banca/contracts/codes';
import { CURRENCY } from '@banca/contracts/values';
import { SERIES_ROUTES } from '@banca/sdk/series/routes';
import { sizeOf } from '@banca/sdk/series/stock';
import type { Host, Pool, StorageReader } from '@banca/sdk/server';
import type { Types } from '@banca/sdk/title';
import { Refused } from '../../http/refused.ts';
import { reportSeries } from './report.ts';
import { readSales } from './sale-log.ts';
import { type SeriesRow, series } from './schema.ts';
import type { Seller } from './stock.ts';

/** Anyone who has its id may read a series, though an operator's own callers are shown that operator's alone. */
async function findSeries(reader: StorageReader, seriesId: string, { operator }: Pool): Promise<SeriesRow> {
  const [found] = await reader.find(series, 'id', [seriesId]);
  if (!found || (operator !== DEFAULT_OPERATOR && found.pool?.operator !== operator))
    throw new Refused(refuse('SERIES_NOT_FOUND', `there is no series ${seriesId}`));
  return found;
}

export function serveSeries<T extends Types>(host: Host<T>, seller: Seller): void {
  const { rules, tables } = seller;

  host.route(rules.route as typeof SERIES_ROUTES.series, ({ storage, pool, answerFor, params }) =>
    storage.read(async (reader) => {
      const found = await findSeries(reader, params.seriesId, pool);
      answerFor(found.pool?.id ?? '');
      const { id, stakeCents, tableVersion, openedAt, closedAt, logHash, reconciliation, interruptedAfter } =
        found;
      return {
        seriesId: id,
        currency: CURRENCY,
        stakeCents,
        tableVersion,
        ...rules.describe(await tables.get(reader, tableVersion), stakeCents),
        status: closedAt === null ? 'open' : 'closed',
        openedAt,
        closedAt,
        logHash,
        reconciliation,
        interrupted: interruptedAfter === null ? undefined : { ticketsSold: interruptedAfter },
      };
    }),
  );

  host.route(SERIES_ROUTES.sales, ({ storage, pool, params: { seriesId }, query: { cursor, limit } }) =>
    storage.read(async (reader) => {
      const { closedAt, tableVersion, interruptedAfter } = await findSeries(reader, seriesId, pool);
      if (closedAt === null) throw new Refused(refuse('SERIES_OPEN', `series ${seriesId} is still on sale`));
      const size = interruptedAfter ?? sizeOf(await tables.get(reader, tableVersion));
      const sales = await readSales(reader, seriesId, Math.min(cursor, size), limit);
      return { seriesId, sales, nextCursor: cursor + limit < size ? String(cursor + limit) : null };
    }),
  );

  host.route(SERIES_ROUTES.report, ({ storage, pool, query }) =>
    storage.read((reader) => reportSeries(reader, seller, pool, query)),
  );
}
