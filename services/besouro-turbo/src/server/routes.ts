import { refuse } from '@banca/contracts/codes';
import { BESOURO_ROUTES } from '@banca/contracts/routes/series';
import type { BesouroMaths } from '../rules/maths.ts';
import { figuresOf, readPrizeTable, sizeOf, tableVersionOf } from '../rules/prize-table.ts';
import type { Context } from '@banca/runtime/context';
import { rowsWhere } from '@banca/runtime/db/batch';
import type { Reader } from '@banca/runtime/db/database';
import { Refused } from '@banca/runtime/http/refused';
import type { ServiceRouter } from '@banca/runtime/shell';
import { readSales } from './sale-log.ts';
import { type SeriesRow, series } from './schema.ts';
import { publishTable } from './stock.ts';
import type { Tables } from './tables.ts';

async function findSeries(reader: Reader, seriesId: string): Promise<SeriesRow> {
  const [found] = (await reader.load({ rows: rowsWhere(series, series.id, [seriesId]) })).rows;
  if (!found) throw new Refused(refuse('SERIES_NOT_FOUND', `there is no series ${seriesId}`));
  return found;
}

export function seriesRoutes(
  { db }: Context,
  route: ServiceRouter,
  maths: BesouroMaths,
  tables: Tables,
): void {
  route(BESOURO_ROUTES.series, ({ params }) =>
    db.read(async (reader) => {
      const found = await findSeries(reader, params.seriesId);
      const { openedAt, closedAt, logHash, reconciliation } = found;
      const status = closedAt === null ? ('open' as const) : ('closed' as const);
      return {
        ...(await tables.describe(reader, found)),
        status,
        openedAt,
        closedAt,
        logHash,
        reconciliation,
      };
    }),
  );

  route(BESOURO_ROUTES.sales, ({ params: { seriesId }, query: { cursor, limit } }) =>
    db.read(async (reader) => {
      const { closedAt, tableVersion } = await findSeries(reader, seriesId);
      if (closedAt === null) throw new Refused(refuse('SERIES_OPEN', `series ${seriesId} is still on sale`));
      const size = sizeOf(await tables.get(reader, tableVersion));
      const sales = await readSales(reader, seriesId, Math.min(cursor, size), limit);
      return { seriesId, sales, nextCursor: cursor + limit < size ? String(cursor + limit) : null };
    }),
  );

  route(BESOURO_ROUTES.publishTable, async ({ query: { dryRun, stakeCents }, body, who }) => {
    if (stakeCents !== undefined && !maths.stakesCents.includes(stakeCents)) {
      throw new Refused(
        refuse('INVALID_STAKE', `stakeCents: must be one of ${maths.stakesCents.join(', ')}`),
      );
    }
    const table = readPrizeTable(maths, body);
    const stakesCents = stakeCents === undefined ? [...maths.stakesCents] : [stakeCents];
    const published = dryRun === 'false';
    if (published) await publishTable(db, table, stakesCents, who.at, who);
    return {
      tableName: table.name,
      tableVersion: tableVersionOf(table),
      ...figuresOf(maths, table),
      stakesCents,
      published,
    };
  });
}
