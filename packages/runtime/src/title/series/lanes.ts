import { randomInt } from 'node:crypto';
import { sizeOf } from '@banca/sdk/series/stock';
import type { Pool } from '@banca/sdk/server';
import type { StorageReader, StorageWriter } from '@banca/sdk/storage';
import { NEAR_THE_END, type OpenSeries } from './open-series.ts';
import {
  isOnSale,
  lockStocks,
  type Seller,
  type Shelf,
  type Stock,
  seriesOnSale,
  stockIdOf,
} from './stock.ts';

/*
 * With `seriesPerStake` above 1, a stake has several lanes, each selling one series after another under its own lock.
 * A batch sells from a lane that no other holds, picked at random, so nothing that a player sends decides the series.
 */

/** Never waits, so it cannot deadlock. It only spreads batches out: the stocks' own locks keep sales in order. */
const FREE_LANE = `select lane from unnest($2::int[]) lane
  where pg_try_advisory_xact_lock(hashtext(current_schema() || ' lanes ' || $1::text), lane) limit 1`;

/** How a shelf's lanes stand. */
export interface Layout {
  shelf: Shelf;
  /** They all sell the same table. */
  onSale: number[];
  /** Series that have sold and will not be followed by their like, the nearest to its end first. */
  ending: (OpenSeries & { left: number })[];
  /** Lanes beyond the setting, whose series have sold nothing. */
  idle: number[];
}

async function layoutOf(
  reader: StorageReader,
  seller: Seller,
  shelf: Shelf,
  open: readonly OpenSeries[],
): Promise<Layout> {
  const count = seller.lanes.countFor(shelf.pool);
  const own = open.filter(
    ({ stakeCents, mathVersion }) =>
      stakeCents === shelf.stakeCents && mathVersion === (shelf.mathVersion ?? null),
  );
  const next =
    (await seller.goesOn(reader, shelf)) && seller.tables.versionOf(await seller.nextTable(reader, shelf));
  const begun = own.filter(({ sold }) => sold > 0);
  // These sell out before any other sells, so that the odds shown at a stake are those of whichever series is picked.
  const outdated = begun.filter(({ tableVersion }) => tableVersion !== next);
  const ending: Layout['ending'] = [];
  for (const each of outdated.length > 0 ? outdated : begun.filter(({ lane }) => lane >= count))
    ending.push({ ...each, left: sizeOf(await seller.tables.get(reader, each.tableVersion)) - each.sold });
  const regular = outdated.length > 0 ? [] : Array.from({ length: count }, (_, lane) => lane);
  return {
    shelf,
    // By number, since the catalogue lists them, and their order must tell nothing of what is left.
    onSale: [...regular, ...ending.map(({ lane }) => lane)].sort((a, b) => a - b),
    ending: ending.sort((a, b) => a.left - b.left),
    idle: own.filter(({ lane, sold }) => lane >= count && sold === 0).map(({ lane }) => lane),
  };
}

/** For shelves of one pool. Null while it has one series for each stake. */
export async function layOut(
  reader: StorageReader,
  seller: Seller,
  shelves: readonly Shelf[],
  now: string,
): Promise<Layout[] | null> {
  const open = shelves[0] && (await seller.lanes.openIn(reader, shelves[0].pool, now));
  if (!open) return null;
  const layouts: Layout[] = [];
  for (const shelf of shelves) layouts.push(await layoutOf(reader, seller, shelf, open));
  return layouts;
}

/** The lanes from a random start, but first one that this batch now has to itself, if any was free. */
async function inOrderOfChoice(writer: StorageWriter, pool: Pool, lanes: number[]): Promise<number[]> {
  const start = randomInt(lanes.length);
  const order = [...lanes.slice(start), ...lanes.slice(0, start)];
  const free = await writer.query<{ lane: number }>(FREE_LANE, [pool.id, order]);
  return [...free.map(({ lane }) => lane), ...order];
}

/** Where a batch's buyers at a shelf go: to each of `first` until its series sells out, and then to `last`. */
interface Route {
  first: { shelf: Shelf; seriesId: string }[];
  last: Shelf;
}

function routeOf({ shelf, onSale, ending }: Layout, order: readonly number[], count: number): Route {
  const lane = order.find((each) => onSale.includes(each)) ?? 0;
  if (!ending.some((each) => each.lane === lane && each.left <= NEAR_THE_END))
    return { first: [], last: { ...shelf, lane } };
  // The batch may outlast its series, and must then go on in another that is ending, not open a new one.
  return {
    first: ending.map((each) => ({ shelf: { ...shelf, lane: each.lane }, seriesId: each.seriesId })),
    last: { ...shelf, lane: lane % count },
  };
}

/** Locks the stocks that a batch will sell from. Returns the way to the one that a buyer's ticket comes from. */
export async function lockLanes(
  writer: StorageWriter,
  seller: Seller,
  buyers: readonly Shelf[],
  now: string,
): Promise<(buyer: Shelf) => { shelf: Shelf; stock: Stock }> {
  const shelves = [...new Map(buyers.map((buyer) => [stockIdOf(buyer), buyer])).values()];
  const routes = new Map(shelves.map((last): [string, Route] => [stockIdOf(last), { first: [], last }]));
  for (const pool of new Map(shelves.map((shelf) => [shelf.pool.id, shelf.pool])).values()) {
    const own = shelves.filter((shelf) => shelf.pool.id === pool.id);
    const layouts = await layOut(writer, seller, own, now);
    if (!layouts) continue;
    const order = await inOrderOfChoice(writer, pool, [...new Set(layouts.flatMap(({ onSale }) => onSale))]);
    for (const layout of layouts)
      routes.set(stockIdOf(layout.shelf), routeOf(layout, order, seller.lanes.countFor(pool)));
  }
  const stockOf = await lockStocks(
    writer,
    [...routes.values()].flatMap(({ first, last }) => [...first.map(({ shelf }) => shelf), last]),
  );
  return (buyer) => {
    const { first = [], last = buyer } = routes.get(stockIdOf(buyer)) ?? {};
    const { shelf = last } =
      first.find(
        (each) => isOnSale(stockOf(each.shelf)) && seriesOnSale(stockOf(each.shelf)) === each.seriesId,
      ) ?? {};
    return { shelf, stock: stockOf(shelf) };
  };
}
