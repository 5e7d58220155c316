import { randomBytes } from 'node:crypto';
import { DEFAULT_OPERATOR } from '@banca/contracts/account-id';
import type { PrizeTable } from '@banca/sdk/series/schemas';
import type { SeriesRules } from '@banca/sdk/series/selling';
import { countOf, seriesIdOf, sizeOf, unsoldAtOpening } from '@banca/sdk/series/stock';
import type { Pool } from '@banca/sdk/server';
import {
  type Change,
  insertRows,
  type StorageReader,
  type StorageWriter,
  saveRows,
} from '@banca/sdk/storage';
import type { Lanes } from './open-series.ts';
import { poolStocks, series, stocks } from './schema.ts';
import type { Tables } from './tables.ts';

export const DEFAULT_POOL: Pool = { id: '', operator: DEFAULT_OPERATOR };

/** Where one series after another is sold: a stake in a pool and, for planned series, under one maths version. */
export interface Shelf {
  pool: Pool;
  stakeCents: number;
  mathVersion?: string;
  /** Where several series are on sale for a stake, which of them, from 0. */
  lane?: number;
}

/** A title's series, and where their tables come from. */
export interface Seller {
  rules: SeriesRules;
  tables: Tables;
  lanes: Lanes;
  /** The table that a series would open from now. */
  nextTable(reader: StorageReader, shelf: Shelf): Promise<PrizeTable>;
  /** Whether another series follows one that has closed. If not, one opens only for a round that needs it. */
  goesOn(reader: StorageReader, shelf: Shelf): Promise<boolean>;
}

/** The default pool's stocks are in the table that 1.0 made, so that it can sell beside this during an upgrade. */
export type Stock = (typeof stocks.$inferSelect & { code?: undefined }) | typeof poolStocks.$inferSelect;

const ADD_STOCK = `insert into pool_stocks (id, code, stake_cents, serial, table_version, unsold)
  values ($1, $2, $3, 0, '', '[]') on conflict do nothing`;

function isInFirstTable({ pool, mathVersion, lane }: Shelf): boolean {
  return pool.id === '' && mathVersion === undefined && !lane;
}

export function stockIdOf({ pool, stakeCents, mathVersion, lane }: Shelf): string {
  return `${stakeCents} ${pool.id}${mathVersion === undefined ? '' : ` ${mathVersion}`}${lane ? ` #${lane}` : ''}`;
}

/** Whether the next series opens as this shelf's closes. */
export async function isFollowed(reader: StorageReader, seller: Seller, shelf: Shelf): Promise<boolean> {
  return (shelf.lane ?? 0) < seller.lanes.countFor(shelf.pool) && seller.goesOn(reader, shelf);
}

export function seriesOnSale({ stakeCents, serial, code }: Stock): string {
  return seriesIdOf(stakeCents, serial, code);
}

export function isOnSale({ unsold }: Stock): boolean {
  return unsold.some((tickets) => tickets > 0);
}

export async function soldOf(reader: StorageReader, { tables }: Seller, stock: Stock): Promise<number> {
  return sizeOf(await tables.get(reader, stock.tableVersion)) - countOf(stock.unsold);
}

/** By `stockIdOf`. Locks are taken in one order, and after any player's, so that no two takers deadlock. */
export async function findStocks(
  reader: StorageReader,
  shelves: readonly Shelf[],
  options?: { lock: true },
): Promise<Map<string, Stock>> {
  const stakes = shelves.filter(isInFirstTable).map(({ stakeCents }) => stakeCents);
  const ids = shelves.filter((shelf) => !isInFirstTable(shelf)).map(stockIdOf);
  const own = stakes.length > 0 ? await reader.find(stocks, 'stakeCents', stakes, options) : [];
  const pooled = ids.length > 0 ? await reader.find(poolStocks, 'id', ids, options) : [];
  return new Map<string, Stock>([
    ...own.map((stock) => [`${stock.stakeCents} `, stock] as const),
    ...pooled.map((stock) => [stock.id, stock] as const),
  ]);
}

/** Locks the shelves' stocks, and returns the way to each. A shelf that has none gets an empty one. */
export async function lockStocks(
  writer: StorageWriter,
  shelves: readonly Shelf[],
): Promise<(shelf: Shelf) => Stock> {
  const found = await findStocks(writer, shelves, { lock: true });
  const missing = shelves.filter((shelf) => !found.has(stockIdOf(shelf)) && !isInFirstTable(shelf));
  const byId = new Map(missing.map((shelf) => [stockIdOf(shelf), shelf]));
  // In one order too, since a row that is being inserted is as good as locked.
  for (const [id, shelf] of [...byId].sort(([a], [b]) => (a < b ? -1 : 1))) {
    // Of two replicas that get here at once, the second waits, and then finds the first's series.
    await writer.query(ADD_STOCK, [id, randomBytes(8).toString('hex'), shelf.stakeCents]);
    for (const stock of await writer.find(poolStocks, 'id', [id], { lock: true })) found.set(id, stock);
  }
  return (shelf) => {
    const stock = found.get(stockIdOf(shelf));
    if (!stock) throw new Error(`no series is on sale at ${shelf.stakeCents} centavos`);
    return stock;
  };
}

export function saveStocks(changed: Iterable<Stock>): Change[] {
  const all = [...new Set(changed)];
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

/** Puts the next series on sale, which takes one number for each row of its table. The caller saves the stock. */
export async function openSeries(
  writer: StorageWriter,
  seller: Seller,
  shelf: Shelf,
  stock: Stock,
  openedAt: string,
): Promise<void> {
  const table = await seller.nextTable(writer, shelf);
  const tableVersion = await seller.tables.add(writer, table, openedAt);
  Object.assign(stock, { serial: stock.serial + 1, tableVersion, unsold: unsoldAtOpening(table) });
  const { stakeCents, mathVersion } = shelf;
  const pool = shelf.pool.id === '' ? null : shelf.pool;
  const lane = shelf.lane || null;
  await writer.write([
    insertRows(series, [
      { id: seriesOnSale(stock), stakeCents, tableVersion, openedAt, pool, mathVersion, lane },
    ]),
  ]);
}
