import type { Words } from '@banca/sdk/fair';
import { pageOf } from '@banca/sdk/series/sale-log';
import type { PrizeTable, TicketDraw } from '@banca/sdk/series/schemas';
import type { SeriesOnSale } from '@banca/sdk/series/selling';
import { demoSeriesId, drawTicket, prizeOf, ticketIdOf, unsoldAtOpening } from '@banca/sdk/series/stock';
import { insertRows, type Storage, type StorageReader, type StorageWriter } from '@banca/sdk/storage';
import { scopeOfPool } from '../pools.ts';
import { closeUnsold, needsSeries, renewSeries, renewShelves } from './closing.ts';
import { layOut, lockLanes } from './lanes.ts';
import { closeSeries, type FullPage, sealPage } from './sale-log.ts';
import { type SaleRow, sales } from './schema.ts';
import {
  findStocks,
  isFollowed,
  isOnSale,
  openSeries,
  type Seller,
  type Shelf,
  type Stock,
  saveStocks,
  seriesOnSale,
  soldOf,
  stockIdOf,
} from './stock.ts';

export interface Buyer extends Shelf {
  roundId: string;
  words: Words;
}

type Offered = SeriesOnSale<PrizeTable>;

function isDemo({ pool }: Shelf): boolean {
  return scopeOfPool(pool.id).demo;
}

async function demoSeries(reader: StorageReader, seller: Seller, shelf: Shelf): Promise<Offered> {
  const { stakeCents } = shelf;
  const table = await seller.nextTable(reader, shelf);
  return {
    seriesId: demoSeriesId(stakeCents),
    stakeCents,
    tableVersion: seller.tables.versionOf(table),
    table,
  };
}

async function seriesOf(reader: StorageReader, { tables }: Seller, stock: Stock): Promise<Offered> {
  const { stakeCents, tableVersion } = stock;
  const table = await tables.get(reader, tableVersion);
  return { seriesId: seriesOnSale(stock), stakeCents, tableVersion, table };
}

/** The series on each shelf, opened if need be. It takes no lock unless it must open one. */
async function offerEach(
  storage: Storage,
  seller: Seller,
  shelves: readonly Shelf[],
  now: string,
): Promise<Offered[]> {
  const found = await storage.read(async (reader) => {
    const stocks = await findStocks(reader, shelves);
    const offered: Offered[] = [];
    for (const shelf of shelves) {
      const stock = stocks.get(stockIdOf(shelf));
      if (isDemo(shelf)) offered.push(await demoSeries(reader, seller, shelf));
      else if (!stock || (await needsSeries(reader, seller, shelf, stock))) return undefined;
      else offered.push(await seriesOf(reader, seller, stock));
    }
    return offered;
  });
  if (found) return found;
  return storage.update([], async (writer) => {
    const stockOf = await renewShelves(writer, seller, shelves, now);
    const offered: Offered[] = [];
    for (const shelf of shelves) offered.push(await seriesOf(writer, seller, stockOf(shelf)));
    return offered;
  });
}

/** What is on sale at each of one pool's stakes. */
export async function offerSeries(
  storage: Storage,
  seller: Seller,
  shelves: readonly Shelf[],
  now: string,
): Promise<Offered[]> {
  const layouts = await storage.read((reader) => layOut(reader, seller, shelves, now));
  if (!layouts) return offerEach(storage, seller, shelves, now);
  const lanesThatAre = (kind: 'onSale' | 'idle'): Shelf[] =>
    layouts.flatMap((layout) => layout[kind].map((lane) => ({ ...layout.shelf, lane })));
  const idle = lanesThatAre('idle');
  if (idle.length > 0) await storage.update([], (writer) => closeUnsold(writer, seller, idle, now));
  const offered = await offerEach(storage, seller, lanesThatAre('onSale'), now);
  return layouts.flatMap(({ onSale }) => {
    const own = offered.splice(0, onSale.length);
    const seriesIds = own.length > 1 ? own.map(({ seriesId }) => seriesId) : undefined;
    return own.slice(0, 1).map((first) => ({ ...first, seriesIds }));
  });
}

/** The version of the table that the shelf's next ticket would come from. It takes no lock, and opens no series. */
export async function tableOnShelf(
  reader: StorageReader,
  seller: Seller,
  whole: Shelf,
  now: string,
): Promise<string> {
  const [layout] = (await layOut(reader, seller, [whole], now)) ?? [];
  const shelf = { ...whole, lane: layout?.onSale[0] };
  const stock = isDemo(shelf) ? undefined : (await findStocks(reader, [shelf])).get(stockIdOf(shelf));
  if (stock && !(await needsSeries(reader, seller, shelf, stock))) return stock.tableVersion;
  return seller.tables.versionOf(await seller.nextTable(reader, shelf));
}

function drawOf({ seriesId, tableVersion, table }: Offered, ticketId: string, row: number): TicketDraw {
  const prize = table.rows[row];
  if (!prize) throw new Error(`the stock of ${seriesId} does not fit its table`);
  return { seriesId, ticketId, tableVersion, row, ...prizeOf(prize) };
}

/**
 * Sells one ticket to each round, in the transaction that records its roll, so a round gets one ticket however
 * often the roll arrives. A batch takes two statements, and a few more when it starts or ends a series or fills a page.
 */
export async function sellTickets(
  writer: StorageWriter,
  seller: Seller,
  now: string,
  buyers: readonly Buyer[],
): Promise<TicketDraw[]> {
  const paying = buyers.filter((buyer) => !isDemo(buyer));
  const laneOf = await lockLanes(writer, seller, paying, now);
  const changed = new Set<Stock>();
  const draws: TicketDraw[] = [];
  const sold: SaleRow[] = [];
  const fullPages: FullPage[] = [];
  const soldOut: string[] = [];
  const demoTables = new Map<string, PrizeTable>();

  for (const buyer of buyers) {
    const { roundId, words } = buyer;
    const ticketId = ticketIdOf(roundId, now, seller.rules.titleNumber);
    if (isDemo(buyer)) {
      const demo = await demoSeries(writer, seller, buyer);
      demoTables.set(demo.tableVersion, demo.table);
      draws.push(drawOf(demo, ticketId, drawTicket(unsoldAtOpening(demo.table), words).row));
      continue;
    }
    const { shelf, stock } = laneOf(buyer);
    changed.add(stock);
    await renewSeries(writer, seller, shelf, stock, now);
    const series = await seriesOf(writer, seller, stock);
    const { seriesId, tableVersion } = series;
    const position = await soldOf(writer, seller, stock);
    const { pick, row } = drawTicket(stock.unsold, words);
    draws.push(drawOf(series, ticketId, row));
    sold.push({ roundId, seriesId, position, ticketId, pick, row });

    const page = pageOf(position);
    if (!isOnSale(stock) || pageOf(position + 1) > page)
      fullPages.push({ seriesId, tableVersion, page, unsoldAfter: [...stock.unsold] });
    if (isOnSale(stock)) continue;
    soldOut.push(seriesId);
    stock.unsold = [];
    if (await isFollowed(writer, seller, shelf)) await openSeries(writer, seller, shelf, stock, now);
  }

  await writer.write([insertRows(sales, sold), ...saveStocks(changed)]);
  for (const page of fullPages) await sealPage(writer, page);
  for (const seriesId of soldOut) await closeSeries(writer, seriesId, now);
  // A demo round's record quotes its table too.
  for (const table of demoTables.values()) await seller.tables.add(writer, table, now);
  return draws;
}
