import { SALES_PER_PAGE, type Sale, type Series } from './schemas.ts';
import { type Check, check } from 'banca/sdk';
import { sizeOf, tableVersionOf } from './prize-table.ts';
import { merkleTree, pageHash, replaySales, rootOf } from './sale-log.ts';
import { unsoldAtOpening } from './series.ts';
import { zBallCost } from './z-ball.ts';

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
    ? `no ticket of ${tableVersion} twice before a restore`
    : `each ticket of ${tableVersion} once`;
  return verdict('passed', `${size} sales sell ${sold}, and hash to ${root}`);
}

/** The totals are the operator's own count. This sets them against the table; only an audit sets them against the ledger. */
export function verifyPayouts({
  seriesId,
  stakeCents,
  prizeTable,
  reconciliation: totals,
  interrupted,
}: Series): Check {
  if (totals === null || totals.status === 'offers_open')
    return {
      name: 'payouts',
      status: 'unchecked',
      detail: `series ${seriesId} has no final reconciliation yet`,
    };
  if (totals.status === 'mismatch')
    return check('payouts', false, `series ${seriesId} reports that it did not pay its prize table`);
  if (interrupted || totals.ticketsVoided)
    return {
      name: 'payouts',
      status: 'unchecked',
      detail: `series ${seriesId} ${interrupted ? 'was interrupted' : 'has voided tickets'}, so its totals are not the whole table's`,
    };
  const sum = (value: (row: Series['prizeTable'][number]) => number): number =>
    prizeTable.reduce((total, row) => total + row.tickets * value(row), 0);
  const cardsCents = sum((row) => row.cardsMultiple * stakeCents);
  const zBallsCents = sum((row) => row.zBallPrizeCents);
  const holds =
    totals.ticketsSold === sum(() => 1) &&
    totals.stakesCents === sum(() => stakeCents) &&
    totals.cardsPaidCents === cardsCents &&
    totals.zBallsBought + totals.zBallsDeclined === sum((row) => Number(row.zBallPattern !== null)) &&
    totals.zBallPaidCents + totals.zBallDeclinedCents === zBallsCents &&
    totals.zBallCostsCents === zBallCost(totals.zBallPaidCents);
  return check(
    'payouts',
    holds,
    `the published totals ${holds ? 'match' : 'differ from'} the table: ${cardsCents} centavos on the cards, and ${zBallsCents} in Z-Balls won or declined`,
  );
}
