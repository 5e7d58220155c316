import type { Check } from '../title.ts';
import type { Reconciled } from './reconciliation.ts';
import { merkleTree, pageHash, replaySales, rootOf } from './sale-log.ts';
import { type PrizeTable, SALES_PER_PAGE, type Sale, type SeriesStanding } from './schemas.ts';
import { sizeOf, tableVersionOf, unsoldAtOpening } from './stock.ts';

/** The sales from a position on. */
export type ReadPage = (position: number) => Promise<Sale[]>;

type Published = SeriesStanding & { seriesId: string; tableVersion: string };

/** Replays a whole sale log from the prize table, a page at a time. */
export async function verifySaleLog(
  series: Published,
  table: PrizeTable,
  readPage: ReadPage,
): Promise<Check> {
  const { seriesId, tableVersion, logHash } = series;
  const verdict = (status: Check['status'], detail: string): Check => ({ name: 'sale-log', status, detail });
  if (tableVersionOf(table) !== tableVersion)
    return verdict('failed', `the prize table is not ${tableVersion}`);
  if (series.status === 'open') return verdict('unchecked', `series ${seriesId} is still on sale`);

  const size = series.interrupted?.ticketsSold ?? sizeOf(table);
  const unsold = unsoldAtOpening(table);
  const hashes: string[] = [];
  for (let first = 0; first < Math.max(size, 1); first += SALES_PER_PAGE) {
    const sales = await readPage(first);
    const due = Math.min(SALES_PER_PAGE, size - first);
    if (sales.length !== due)
      return verdict('failed', `the page from sale ${first} has ${sales.length} sales, not ${due}`);
    hashes.push(pageHash(seriesId, tableVersion, { unsold, sales }));
    const fault = replaySales(unsold, first, sales);
    if (fault !== undefined) return verdict('failed', fault);
  }
  const root = rootOf(merkleTree(hashes));
  if (root !== logHash)
    return verdict('failed', `the sale log hashes to ${root}, and the series publishes ${logHash}`);
  const sold = series.interrupted
    ? `no ticket of ${tableVersion} twice before it closed early`
    : `each ticket of ${tableVersion} once`;
  return verdict('passed', `${size} sales sell ${sold}, and hash to ${root}`);
}

/**
 * The totals are the operator's own count. `compare` sets those of a whole series against its table; only an audit
 * sets them against the ledger.
 */
export function verifyTotals<Totals extends Pick<Reconciled, 'status' | 'ticketsVoided'>>(
  { seriesId, interrupted, reconciliation: totals }: Published & { reconciliation: Totals | null },
  compare: (totals: Totals) => { holds: boolean; due: string },
): Check {
  const verdict = (status: Check['status'], detail: string): Check => ({ name: 'payouts', status, detail });
  if (totals === null || totals.status === 'offers_open')
    return verdict('unchecked', `series ${seriesId} has no final reconciliation yet`);
  if (totals.status === 'mismatch')
    return verdict('failed', `series ${seriesId} reports that it did not pay its prize table`);
  if (interrupted || totals.ticketsVoided) {
    const cause = interrupted ? 'closed early' : 'has voided tickets';
    return verdict('unchecked', `series ${seriesId} ${cause}, so its totals are not the whole table's`);
  }
  const { holds, due } = compare(totals);
  return verdict(
    holds ? 'passed' : 'failed',
    `the published totals ${holds ? 'match' : 'differ from'} the table: ${due}`,
  );
}
