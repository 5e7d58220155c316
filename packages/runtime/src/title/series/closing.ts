import { pageOf } from '@banca/sdk/series/sale-log';
import { SALES_PER_PAGE } from '@banca/sdk/series/schemas';
import type { StorageReader, StorageWriter } from '@banca/sdk/storage';
import { closeSeries, sealPage } from './sale-log.ts';
import type { SeriesRow } from './schema.ts';
import {
  DEFAULT_POOL,
  isOnSale,
  lockStocks,
  openSeries,
  type Seller,
  type Shelf,
  type Stock,
  saveStocks,
  seriesOnSale,
  soldOf,
} from './stock.ts';

/* The two ways in which a series closes without selling out. */

const ON_SALE = `select stake_cents::float8 as "stakeCents", pool, math_version as "mathVersion", lane
  from series where closed_at is null`;

const CLOSED_EARLY = `update series set interrupted_after = $2, reconciliation = $3::text::json, reconciled_at = $4
  where id = $1`;

/** Serials after a restore are seconds since then, which fit the nine digits of an id for thirty years. */
const SERIAL_EPOCH = Date.UTC(2024, 0, 1);

export async function shelvesOnSale(reader: StorageReader): Promise<Shelf[]> {
  const rows = await reader.query<Pick<SeriesRow, 'stakeCents' | 'pool' | 'mathVersion' | 'lane'>>(ON_SALE);
  return rows.map(({ stakeCents, pool, mathVersion, lane }) => ({
    stakeCents,
    pool: pool ?? DEFAULT_POOL,
    mathVersion: mathVersion ?? undefined,
    lane: lane ?? undefined,
  }));
}

/** Closes the series with the log that it has, and leaves its stock empty. */
export async function closeEarly(
  writer: StorageWriter,
  seller: Seller,
  stock: Stock,
  now: string,
): Promise<void> {
  const { tableVersion, unsold, stakeCents } = stock;
  const seriesId = seriesOnSale(stock);
  const sold = await soldOf(writer, seller, stock);
  // A log has at least one page, though it be empty.
  if (sold === 0 || sold % SALES_PER_PAGE !== 0)
    await sealPage(writer, { seriesId, tableVersion, page: pageOf(sold), unsoldAfter: unsold });
  await closeSeries(writer, seriesId, now);
  // Counted here, since a 1.0 replica would take a series with no sales for one that did not pay its table.
  const table = await seller.tables.get(writer, tableVersion);
  const counted = sold === 0 ? JSON.stringify(seller.rules.reconcile(table, stakeCents, [], 0)) : null;
  await writer.query(CLOSED_EARLY, [seriesId, sold, counted, counted && now]);
  stock.unsold = [];
}

/** Closes those of the shelves' series that, under their locks, have still sold nothing. */
export async function closeUnsold(
  writer: StorageWriter,
  seller: Seller,
  shelves: readonly Shelf[],
  now: string,
): Promise<void> {
  const stocks = shelves.map(await lockStocks(writer, shelves));
  for (const stock of stocks)
    if (isOnSale(stock) && (await soldOf(writer, seller, stock)) === 0)
      await closeEarly(writer, seller, stock, now);
  await writer.write(saveStocks(stocks));
}

/** Whether the shelf has no series, or one that has sold nothing and would now open from another table. */
export async function needsSeries(
  reader: StorageReader,
  seller: Seller,
  shelf: Shelf,
  stock: Stock | undefined,
): Promise<boolean> {
  if (!stock || !isOnSale(stock)) return true;
  if ((await soldOf(reader, seller, stock)) > 0) return false;
  return seller.tables.versionOf(await seller.nextTable(reader, shelf)) !== stock.tableVersion;
}

/** For a locked stock, which the caller saves. */
export async function renewSeries(
  writer: StorageWriter,
  seller: Seller,
  shelf: Shelf,
  stock: Stock,
  now: string,
): Promise<void> {
  if (!(await needsSeries(writer, seller, shelf, stock))) return;
  if (isOnSale(stock)) await closeEarly(writer, seller, stock, now);
  await openSeries(writer, seller, shelf, stock, now);
}

/** Gives each shelf the series that it should have, and returns the way to its stock. */
export async function renewShelves(
  writer: StorageWriter,
  seller: Seller,
  shelves: readonly Shelf[],
  now: string,
): Promise<(shelf: Shelf) => Stock> {
  const stockOf = await lockStocks(writer, shelves);
  for (const shelf of shelves) await renewSeries(writer, seller, shelf, stockOf(shelf), now);
  await writer.write(saveStocks(shelves.map(stockOf)));
  return stockOf;
}

/**
 * After a restore a series' stock holds tickets that were sold already, so it closes. Every stock then skips the
 * serials that the lost time may have used, at up to one a second, since players hold records that name them.
 * Returns how many series closed.
 */
export async function interruptSeries(writer: StorageWriter, seller: Seller, now: string): Promise<number> {
  const shelves = await shelvesOnSale(writer);
  const stockOf = await lockStocks(writer, shelves);
  for (const shelf of shelves) await closeEarly(writer, seller, stockOf(shelf), now);
  await writer.write(saveStocks(shelves.map(stockOf)));
  const serial = Math.floor((Date.parse(now) - SERIAL_EPOCH) / 1000);
  for (const table of ['stocks', 'pool_stocks'])
    await writer.query(`update ${table} set serial = greatest(serial, $1)`, [serial]);
  const continuing: Shelf[] = [];
  for (const shelf of shelves) if (await seller.goesOn(writer, shelf)) continuing.push(shelf);
  await renewShelves(writer, seller, continuing, now);
  return shelves.length;
}
