import type { Host, Pool, StorageReader } from 'banca/sdk/server';
import { refuse, DEFAULT_OPERATOR, Refused } from 'banca/sdk';
import { sizeOf } from '../rules/prize-table.ts';
import { ROUTES } from '../rules/routes.ts';
import type { BesouroTypes } from '../rules/title.ts';
import { readSales } from './sale-log.ts';
import { type SeriesRow, series } from './schema.ts';
import type { Tables } from './tables.ts';

/** Anyone who has its id may read a series, though an operator's own callers are shown that operator's alone. */
async function findSeries(reader: StorageReader, seriesId: string, { operator }: Pool): Promise<SeriesRow> {
  const [found] = await reader.find(series, 'id', [seriesId]);
  if (!found || (operator !== DEFAULT_OPERATOR && found.pool?.operator !== operator))
    throw new Refused(refuse('SERIES_NOT_FOUND', `there is no series ${seriesId}`));
  return found;
}

export function seriesRoutes(host: Host<BesouroTypes>, tables: Tables): void {
  host.route(ROUTES.series.service, ({ storage, pool, answerFor, params }) =>
    storage.read(async (reader) => {
      const found = await findSeries(reader, params.seriesId, pool);
      answerFor(found.pool?.id ?? '');
      const { openedAt, closedAt, logHash, reconciliation, interruptedAfter } = found;
      const status = closedAt === null ? ('open' as const) : ('closed' as const);
      return {
        ...(await tables.describe(reader, found)),
        status,
        openedAt,
        closedAt,
        logHash,
        reconciliation,
        interrupted: interruptedAfter === null ? undefined : { ticketsSold: interruptedAfter },
      };
    }),
  );

  host.route(ROUTES.sales.service, ({ storage, pool, params: { seriesId }, query: { cursor, limit } }) =>
    storage.read(async (reader) => {
      const { closedAt, tableVersion, interruptedAfter } = await findSeries(reader, seriesId, pool);
      if (closedAt === null) throw new Refused(refuse('SERIES_OPEN', `series ${seriesId} is still on sale`));
      const size = interruptedAfter ?? sizeOf(await tables.get(reader, tableVersion));
      const sales = await readSales(reader, seriesId, Math.min(cursor, size), limit);
      return { seriesId, sales, nextCursor: cursor + limit < size ? String(cursor + limit) : null };
    }),
  );
}
