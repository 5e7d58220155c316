import type { StorageWriter } from 'banca/sdk/server';
import { sizeOf } from '../rules/prize-table.ts';
import { pageOf } from '../rules/sale-log.ts';
import { SALES_PER_PAGE } from '../rules/schemas.ts';
import { countOf } from '../rules/series.ts';
import { closeSeries, sealPage } from './sale-log.ts';
import type { SeriesRow } from './schema.ts';
import { DEFAULT_POOL, lockStocks, openNextOn, saveStocks, seriesOnSale } from './stock.ts';
import type { Tables } from './tables.ts';

const ON_SALE = 'select stake_cents::float8 as "stakeCents", pool from series where closed_at is null';

/**
 * After a restore a series' stock holds tickets that were sold already, so it closes with the log that it has, and
 * the next opens. Returns how many closed.
 */
export async function interruptSeries(writer: StorageWriter, tables: Tables, now: string): Promise<number> {
  const onSale = await writer.query<Pick<SeriesRow, 'stakeCents' | 'pool'>>(ON_SALE);
  for (const { stakeCents, pool } of onSale) {
    const shelf = { stakeCents, pool: pool ?? DEFAULT_POOL };
    const [stock] = (await lockStocks(writer, tables, [shelf], now)).values();
    if (!stock) throw new Error(`the series on sale at ${stakeCents} has no stock`);
    const { tableVersion, unsold } = stock;
    const seriesId = seriesOnSale(stock);
    const sold = sizeOf(await tables.get(writer, tableVersion)) - countOf(unsold);
    // A log has at least one page, though it be empty.
    if (sold === 0 || sold % SALES_PER_PAGE !== 0)
      await sealPage(writer, { seriesId, tableVersion, page: pageOf(sold), unsoldAfter: unsold });
    await closeSeries(writer, seriesId, now);
    await writer.query('update series set interrupted_after = $2 where id = $1', [seriesId, sold]);
    await writer.write([await openNextOn(writer, tables, shelf, stock, now), ...saveStocks([stock])]);
  }
  return onSale.length;
}
