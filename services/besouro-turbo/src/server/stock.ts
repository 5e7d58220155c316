import { DEFAULT_OPERATOR, sha256Hex } from 'banca/sdk';
import {
  type Change,
  insertRows,
  type Pool,
  type StorageReader,
  type StorageWriter,
  saveRows,
} from 'banca/sdk/server';
import type { PrizeTableFile } from '../rules/schemas.ts';
import { seriesIdOf, unsoldAtOpening } from '../rules/series.ts';
import { chosenTables, poolStocks, series, stocks } from './schema.ts';
import type { Tables } from './tables.ts';

export const DEFAULT_POOL: Pool = { id: '', operator: DEFAULT_OPERATOR };

/** One stake in one pool. */
export interface Shelf {
  pool: Pool;
  stakeCents: number;
}

/** The default pool's stocks are in the table that 1.0 made, so that it can sell beside this during an upgrade. */
export type Stock = (typeof stocks.$inferSelect & { code?: undefined }) | typeof poolStocks.$inferSelect;

const ADD_STOCK = `insert into pool_stocks (id, code, stake_cents, serial, table_version, unsold)
  values ($1, $2, $3, 0, '', '[]') on conflict do nothing`;

export function stockIdOf({ pool, stakeCents }: Shelf): string {
  return `${stakeCents} ${pool.id}`;
}

export function choiceIdOf({ pool, stakeCents }: Shelf): string {
  return `${stakeCents} ${pool.operator}`;
}

export function seriesOnSale({ stakeCents, serial, code }: Stock): string {
  return seriesIdOf(stakeCents, serial, code);
}

/** By `stockIdOf`. Locks are taken in one order, and after any player's, so that no two takers deadlock. */
export async function findStocks(
  reader: StorageReader,
  shelves: readonly Shelf[],
  options?: { lock: true },
): Promise<Map<string, Stock>> {
  const stakes = shelves.filter(({ pool }) => pool.id === '').map(({ stakeCents }) => stakeCents);
  const ids = shelves.filter(({ pool }) => pool.id !== '').map(stockIdOf);
  const own = stakes.length > 0 ? await reader.find(stocks, 'stakeCents', stakes, options) : [];
  const pooled = ids.length > 0 ? await reader.find(poolStocks, 'id', ids, options) : [];
  return new Map<string, Stock>([
    ...own.map((stock) => [`${stock.stakeCents} `, stock] as const),
    ...pooled.map((stock) => [stock.id, stock] as const),
  ]);
}

export function saveStocks(all: readonly Stock[]): Change[] {
  return [
    saveRows(
      stocks,
      all.flatMap((stock) => ('id' in stock ? [] : [stock])),
    ),
    saveRows(
      poolStocks,
      all.flatMap((stock) => ('id' in stock ? [stock] : [])),
    ),
  ];
}

/** The version of the table that the shelf's next series will open from. */
export async function nextTableOf(reader: StorageReader, tables: Tables, shelf: Shelf): Promise<string> {
  const chosen =
    shelf.pool.operator === DEFAULT_OPERATOR
      ? (await reader.find(stocks, 'stakeCents', [shelf.stakeCents]))[0]?.nextTableVersion
      : (await reader.find(chosenTables, 'id', [choiceIdOf(shelf)]))[0]?.tableVersion;
  return chosen ?? tables.firstVersion;
}

/** Puts the next series on sale. That takes one number for each row of the table, whatever its size. */
export function openNextSeries(
  stock: Stock,
  pool: Pool,
  next: { version: string; table: PrizeTableFile },
  openedAt: string,
): Change {
  Object.assign(stock, {
    serial: stock.serial + 1,
    tableVersion: next.version,
    unsold: unsoldAtOpening(next.table),
  });
  const { stakeCents, tableVersion } = stock;
  return insertRows(series, [
    { id: seriesOnSale(stock), stakeCents, tableVersion, openedAt, pool: pool.id === '' ? null : pool },
  ]);
}

export async function openNextOn(
  writer: StorageWriter,
  tables: Tables,
  shelf: Shelf,
  stock: Stock,
  now: string,
): Promise<Change> {
  const version = await nextTableOf(writer, tables, shelf);
  return openNextSeries(stock, shelf.pool, { version, table: await tables.get(writer, version) }, now);
}

/** Locks the shelves' stocks. A pool that has none yet at a stake gets its first series. */
export async function lockStocks(
  writer: StorageWriter,
  tables: Tables,
  shelves: readonly Shelf[],
  now: string,
): Promise<Map<string, Stock>> {
  const found = await findStocks(writer, shelves, { lock: true });
  for (const shelf of shelves) {
    const id = stockIdOf(shelf);
    if (found.has(id) || shelf.pool.id === '') continue;
    // Of two replicas that get here at once, the second waits, and then finds the first's series.
    await writer.query(ADD_STOCK, [id, sha256Hex(crypto.randomUUID()).slice(0, 16), shelf.stakeCents]);
    const [stock] = await writer.find(poolStocks, 'id', [id], { lock: true });
    if (!stock) throw new Error('a stock that was just added is missing');
    if (stock.serial === 0)
      await writer.write([await openNextOn(writer, tables, shelf, stock, now), ...saveStocks([stock])]);
    found.set(id, stock);
  }
  return found;
}
