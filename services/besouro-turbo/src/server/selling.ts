import { type Change, insertRows, type Pool, type StorageWriter } from 'banca/sdk/server';
import type { BesouroBet, BesouroDraw } from '../rules/schemas.ts';
import { sizeOf } from '../rules/prize-table.ts';
import { pageOf } from '../rules/sale-log.ts';
import { countOf, drawTicket, ticketIdOf } from '../rules/series.ts';
import type { Words } from 'banca/sdk';
import { closeSeries, type FullPage, sealPage } from './sale-log.ts';
import { type SaleRow, sales } from './schema.ts';
import { lockStocks, openNextOn, saveStocks, seriesOnSale, stockIdOf } from './stock.ts';
import type { Tables } from './tables.ts';

/**
 * Sells one ticket to each round, in the transaction that records its roll, so a round gets one ticket however
 * often the roll arrives. A batch takes two statements, and a few more when it fills a page or ends a series.
 */
export async function sellTickets(
  writer: StorageWriter,
  tables: Tables,
  now: string,
  buyers: readonly { roundId: string; pool: Pool; bet: BesouroBet; words: Words }[],
): Promise<BesouroDraw[]> {
  const onSale = await lockStocks(
    writer,
    tables,
    buyers.map(({ pool, bet }) => ({ pool, stakeCents: bet.stakeCents })),
    now,
  );
  const draws: BesouroDraw[] = [];
  const sold: SaleRow[] = [];
  const fullPages: FullPage[] = [];
  const soldOut: { seriesId: string; opening: Change }[] = [];

  for (const { roundId, pool, bet, words } of buyers) {
    const shelf = { pool, stakeCents: bet.stakeCents };
    const stock = onSale.get(stockIdOf(shelf));
    if (!stock) throw new Error(`no series is on sale at ${bet.stakeCents} centavos`);
    const { tableVersion, unsold } = stock;
    const table = await tables.get(writer, tableVersion);
    const seriesId = seriesOnSale(stock);
    const ticketId = ticketIdOf(roundId, now);
    const left = countOf(unsold);
    const position = sizeOf(table) - left;
    const { pick, row } = drawTicket(unsold, words);
    const prize = table.rows[row];
    if (!prize) throw new Error(`the stock of ${seriesId} does not fit its table`);

    draws.push({
      seriesId,
      ticketId,
      tableVersion,
      row,
      cardsMultiple: prize.cardsMultiple,
      zBallPattern: prize.zBallPattern,
    });
    sold.push({ roundId, seriesId, position, ticketId, pick, row });
    const page = pageOf(position);
    if (left === 1 || pageOf(position + 1) > page)
      fullPages.push({ seriesId, tableVersion, page, unsoldAfter: [...unsold] });
    if (left === 1)
      soldOut.push({
        seriesId,
        opening: await openNextOn(writer, tables, shelf, stock, now),
      });
  }

  await writer.write([insertRows(sales, sold), ...saveStocks([...onSale.values()])]);
  for (const page of fullPages) await sealPage(writer, page);
  for (const { seriesId, opening } of soldOut) {
    await closeSeries(writer, seriesId, now);
    await writer.write([opening]);
  }
  return draws;
}
