import { SALES_PER_PAGE, type Sale, type Series } from '@banca/contracts/titles/besouro-turbo';
import type { Check } from '../title.ts';
import { sizeOf, tableVersionOf } from './prize-table.ts';
import { merkleProof, pageHash, replaySales } from './sale-log.ts';
import { unsoldAtOpening } from './series.ts';

/** Replays a whole sale log from the prize table, a page at a time. `readPage` gives the sales from a position on. */
export async function verifySeries(
  series: Series,
  readPage: (position: number) => Promise<Sale[]>,
): Promise<Check> {
  const { seriesId, tableVersion, logHash } = series;
  const verdict = (status: Check['status'], detail: string): Check => ({ name: 'sale-log', status, detail });
  const rows = series.prizeTable.map(({ cardsMultiple, zBallPattern, tickets }) => ({
    cardsMultiple,
    zBallPattern,
    tickets,
  }));
  const table = { name: series.tableName, rows };
  if (tableVersionOf(table) !== tableVersion)
    return verdict('failed', `the prize table is not ${tableVersion}`);
  if (series.status === 'open') return verdict('unchecked', `series ${seriesId} is still on sale`);

  const size = sizeOf(table);
  const unsold = unsoldAtOpening(table);
  const hashes: string[] = [];
  for (let first = 0; first < size; first += SALES_PER_PAGE) {
    const sales = await readPage(first);
    const due = Math.min(SALES_PER_PAGE, size - first);
    if (sales.length !== due)
      return verdict('failed', `the page from sale ${first} has ${sales.length} sales, not ${due}`);
    hashes.push(pageHash(seriesId, tableVersion, { unsold, sales }));
    const fault = replaySales(unsold, first, sales);
    if (fault !== undefined) return verdict('failed', fault);
  }
  const root = merkleProof(hashes, 0).logHash;
  if (root !== logHash)
    return verdict('failed', `the sale log hashes to ${root}, and the series publishes ${logHash}`);
  return verdict('passed', `${size} sales sell each ticket of ${tableVersion} once, and hash to ${root}`);
}
