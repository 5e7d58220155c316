import type { BesouroDraw } from '@banca/contracts/titles/besouro-turbo';
import { sizeOf } from '../rules/prize-table.ts';
import { pageOf } from '../rules/sale-log.ts';
import { countOf, drawTicket, seriesIdOf, ticketIdOf } from '../rules/series.ts';
import type { Words } from '@banca/sdk/fair';
import { type Change, insertRows, saveRows } from '@banca/runtime/db/batch';
import type { Transaction } from '@banca/runtime/db/database';
import type { RoundRow } from '@banca/runtime/title/schema';
import { closeSeries, type FullPage, sealPage } from './sale-log.ts';
import { type SaleRow, sales, stocks } from './schema.ts';
import { lockStocks, openNextSeries } from './stock.ts';
import type { Tables } from './tables.ts';

/**
 * Sells one ticket to each round, in the transaction that records its roll, so a round gets one ticket however
 * often the roll arrives. A batch takes two statements, and a few more when it fills a page or ends a series.
 */
export async function sellTickets(
  tx: Transaction,
  tables: Tables,
  now: string,
  buyers: readonly { row: Pick<RoundRow, 'id' | 'bet'>; words: Words }[],
): Promise<BesouroDraw[]> {
  const onSale = await lockStocks(
    tx,
    buyers.map(({ row }) => row.bet.stakeCents),
  );
  const draws: BesouroDraw[] = [];
  const sold: SaleRow[] = [];
  const fullPages: FullPage[] = [];
  const soldOut: { seriesId: string; opening: Change }[] = [];

  for (const { row: round, words } of buyers) {
    const stock = onSale.get(round.bet.stakeCents);
    if (!stock) throw new Error(`no series is on sale at ${round.bet.stakeCents} centavos`);
    const { tableVersion, unsold } = stock;
    const table = await tables.get(tx, tableVersion);
    const seriesId = seriesIdOf(stock.stakeCents, stock.serial);
    const ticketId = ticketIdOf(round.id, now);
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
    sold.push({ roundId: round.id, seriesId, position, ticketId, pick, row });
    const page = pageOf(position);
    if (left === 1 || pageOf(position + 1) > page)
      fullPages.push({ seriesId, tableVersion, page, unsoldAfter: [...unsold] });
    if (left === 1)
      soldOut.push({
        seriesId,
        opening: openNextSeries(stock, await tables.get(tx, stock.nextTableVersion), now),
      });
  }

  await tx.write([insertRows(sales, sold), saveRows(stocks, onSale.values())]);
  for (const page of fullPages) await sealPage(tx, page);
  for (const { seriesId, opening } of soldOut) {
    await closeSeries(tx, seriesId, now);
    await tx.write([opening]);
  }
  return draws;
}
