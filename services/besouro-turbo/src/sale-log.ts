import {
  type BesouroEvidence,
  besouroDraw,
  SALES_PER_PAGE,
  type Sale,
} from '@banca/contracts/titles/besouro-turbo';
import { merkleProof, pageHash, pageOf } from '@banca/games/besouro-turbo/sale-log';
import type { Unsold } from '@banca/games/besouro-turbo/series';
import { insertRows, rowsWhere } from '@banca/runtime/db/batch';
import type { Reader, Transaction } from '@banca/runtime/db/database';
import type { RoundRow } from '@banca/runtime/title/schema';
import { and, eq } from 'drizzle-orm';
import { salePages, sales, series } from './schema.ts';
import type { Tables } from './tables.ts';

/** A page whose last sale has just been made. */
export interface FullPage {
  seriesId: string;
  tableVersion: string;
  page: number;
  unsoldAfter: Unsold;
}

export function readSales(reader: Reader, seriesId: string, from: number, count: number): Promise<Sale[]> {
  return reader.query<Sale>(
    `select position, ticket_id as "ticketId", pick, prize_row as "row" from sales
     where series_id = $1 and position >= $2 and position < $3 order by position`,
    [seriesId, from, from + count],
  );
}

async function proofOf(
  reader: Reader,
  seriesId: string,
  page: number,
): Promise<ReturnType<typeof merkleProof>> {
  const pages = await reader.query<{ hash: string }>(
    'select hash from sale_pages where series_id = $1 order by page',
    [seriesId],
  );
  return merkleProof(
    pages.map(({ hash }) => hash),
    page,
  );
}

export async function sealPage(
  tx: Transaction,
  { seriesId, tableVersion, page, unsoldAfter }: FullPage,
): Promise<void> {
  const sold = await readSales(tx, seriesId, page * SALES_PER_PAGE, SALES_PER_PAGE);
  const unsold = [...unsoldAfter];
  for (const { row } of sold) unsold[row] = (unsold[row] ?? 0) + 1;
  await tx.write([
    insertRows(salePages, [
      { seriesId, page, unsold, hash: pageHash(seriesId, tableVersion, { unsold, sales: sold }) },
    ]),
  ]);
}

/** For a series that is sold out and whose pages are all sealed. */
export async function closeSeries(tx: Transaction, seriesId: string, closedAt: string): Promise<void> {
  const { logHash } = await proofOf(tx, seriesId, 0);
  await tx.orm.update(series).set({ closedAt, logHash }).where(eq(series.id, seriesId));
}

/** The round's prize table and, only once its series has closed, its page of the sale log. */
export async function evidenceOf(reader: Reader, tables: Tables, round: RoundRow): Promise<BesouroEvidence> {
  const { seriesId, tableVersion } = besouroDraw.parse(round.draw);
  const table = await tables.get(reader, tableVersion);
  const found = await reader.load({
    series: rowsWhere(series, series.id, [seriesId]),
    sales: rowsWhere(sales, sales.roundId, [round.id]),
  });
  const logHash = found.series[0]?.logHash;
  if (!logHash) return { table, log: null };

  const [sale] = found.sales;
  if (!sale) throw new Error(`round ${round.id} is not in the sale log of ${seriesId}`);
  const page = pageOf(sale.position);
  const [sealed] = await reader.orm
    .select({ unsold: salePages.unsold })
    .from(salePages)
    .where(and(eq(salePages.seriesId, seriesId), eq(salePages.page, page)));
  if (!sealed) throw new Error(`the sale log of ${seriesId} lacks page ${page}`);
  const sold = await readSales(reader, seriesId, page * SALES_PER_PAGE, SALES_PER_PAGE);
  const { path } = await proofOf(reader, seriesId, page);
  return { table, log: { logHash, page: { unsold: sealed.unsold, sales: sold }, path } };
}
