import { type MerkleTree, merkleTree, pageHash, pageOf, pathFrom, rootOf } from '@banca/sdk/series/sale-log';
import {
  MAX_SERIES_SIZE,
  SALES_PER_PAGE,
  type Sale,
  type TicketDraw,
  type TicketEvidence,
} from '@banca/sdk/series/schemas';
import type { Unsold } from '@banca/sdk/series/stock';
import { insertRows, type StorageReader, type StorageWriter } from '@banca/sdk/storage';
import { salePages, sales, series } from './schema.ts';
import type { Tables } from './tables.ts';

const MAX_PAGES_KEPT = MAX_SERIES_SIZE / SALES_PER_PAGE;

/** A page whose last sale has just been made. */
export interface FullPage {
  seriesId: string;
  tableVersion: string;
  page: number;
  unsoldAfter: Unsold;
}

export function readSales(
  reader: StorageReader,
  seriesId: string,
  from: number,
  count: number,
): Promise<Sale[]> {
  return reader.query<Sale>(
    `select position, ticket_id as "ticketId", pick, prize_row as "row" from sales
     where series_id = $1 and position >= $2 and position < $3 order by position`,
    [seriesId, from, from + count],
  );
}

async function readTree(reader: StorageReader, seriesId: string): Promise<MerkleTree> {
  const pages = await reader.query<{ hash: string }>(
    'select hash from sale_pages where series_id = $1 order by page',
    [seriesId],
  );
  return merkleTree(pages.map(({ hash }) => hash));
}

/** The trees of closed series, kept so that a player who fetches records does not hash a whole log for each. */
export class ClosedLogs {
  private readonly trees = new Map<string, MerkleTree>();
  private pageCount = 0;

  async treeOf(reader: StorageReader, seriesId: string): Promise<MerkleTree> {
    const known = this.trees.get(seriesId);
    if (known) return known;
    const tree = await readTree(reader, seriesId);
    const pages = tree[0]?.length ?? 0;
    this.pageCount += pages;
    if (this.pageCount > MAX_PAGES_KEPT) {
      this.trees.clear();
      this.pageCount = pages;
    }
    this.trees.set(seriesId, tree);
    return tree;
  }
}

export async function sealPage(
  writer: StorageWriter,
  { seriesId, tableVersion, page, unsoldAfter }: FullPage,
): Promise<void> {
  const sold = await readSales(writer, seriesId, page * SALES_PER_PAGE, SALES_PER_PAGE);
  const unsold = [...unsoldAfter];
  for (const { row } of sold) unsold[row] = (unsold[row] ?? 0) + 1;
  await writer.write([
    insertRows(salePages, [
      { seriesId, page, unsold, hash: pageHash(seriesId, tableVersion, { unsold, sales: sold }) },
    ]),
  ]);
}

/** For a series that has stopped selling and whose pages are all sealed. */
export async function closeSeries(writer: StorageWriter, seriesId: string, closedAt: string): Promise<void> {
  const logHash = rootOf(await readTree(writer, seriesId));
  await writer.query('update series set closed_at = $2, log_hash = $3 where id = $1', [
    seriesId,
    closedAt,
    logHash,
  ]);
}

/** The round's prize table and, only once its series has closed, its page of the sale log. */
export async function evidenceOf(
  reader: StorageReader,
  tables: Tables,
  logs: ClosedLogs,
  round: { roundId: string; draw: TicketDraw },
): Promise<TicketEvidence> {
  const { seriesId, tableVersion } = round.draw;
  const table = await tables.get(reader, tableVersion);
  const [{ logHash, interruptedAfter } = {}] = await reader.find(series, 'id', [seriesId]);
  if (!logHash) return { table, log: null };

  const [sale] = await reader.find(sales, 'roundId', [round.roundId]);
  if (!sale) throw new Error(`round ${round.roundId} is not in the sale log of ${seriesId}`);
  const page = pageOf(sale.position);
  const [sealed] = await reader.query<{ unsold: Unsold }>(
    'select unsold from sale_pages where series_id = $1 and page = $2',
    [seriesId, page],
  );
  if (!sealed) throw new Error(`the sale log of ${seriesId} lacks page ${page}`);
  const sold = await readSales(reader, seriesId, page * SALES_PER_PAGE, SALES_PER_PAGE);
  const path = pathFrom(await logs.treeOf(reader, seriesId), page);
  return {
    table,
    log: {
      logHash,
      page: { unsold: sealed.unsold, sales: sold },
      path,
      interruptedAfter: interruptedAfter ?? undefined,
    },
  };
}
