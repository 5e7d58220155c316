import type { Seeded } from '../audit.ts';
import { sameJson } from '../canonical.ts';
import { below, DigestWords } from '../fair.ts';
import type { Reconciled } from './reconciliation.ts';
import { merkleProof, pageHash } from './sale-log.ts';
import { type PrizeTable, SALES_PER_PAGE, type Sale } from './schemas.ts';
import { prizeOf, sizeOf, takeTicket, ticketCodeOf, unsoldAtOpening } from './stock.ts';

export interface ResaleRules<Table extends PrizeTable, Own> {
  /** What a ticket of this row pays if nothing is bought in its round. */
  dueCents(row: Table['rows'][number], stakeCents: number): number;
  /** What a reconciliation says that the tickets paid by themselves, and what purchases added. */
  paidOf(reconciliation: Own): { ticketsCents: number; boughtCents: number };
}

export interface SeriesRow<Own> {
  seriesId: string;
  stakeCents: number;
  tableVersion: string;
  isClosed: boolean;
  interruptedAfter: number | null;
  logHash: string | null;
  reconciliation: (Own & Pick<Reconciled, 'status' | 'ticketsSold' | 'stakesCents'>) | null;
  /** Null unless the series is on sale. */
  stock: number[] | null;
  /** Comma-separated, in order. */
  pageHashes: string | null;
  /** The sealed page to start from, with its opening stock. Null to start from the table. */
  from: { page: number; unsold: number[] } | null;
}

export interface SaleRow extends Sale, Seeded {
  roundId: string;
  draw: unknown;
  costCents: number;
  winCents: number | null;
  isVoid: boolean | null;
}

/** Sells one series again from its table, keeping a page of its log at a time. */
export class Resale<Table extends PrizeTable, Own> {
  private readonly series: SeriesRow<Own>;
  private readonly table: Table;
  private readonly rules: ResaleRules<Table, Own>;
  private readonly size: number;
  private readonly unsold: number[];
  private readonly hashes: string[];
  private page: { unsold: number[]; sales: Sale[] };
  private sold: number;
  private paidFor = 0;
  private dueCents = 0;
  private wonCents = 0;

  constructor(series: SeriesRow<Own>, table: Table, rules: ResaleRules<Table, Own>) {
    this.series = series;
    this.table = table;
    this.rules = rules;
    this.size = sizeOf(table);
    const { from, pageHashes } = series;
    this.unsold = from && Array.isArray(from.unsold) ? from.unsold : unsoldAtOpening(table);
    this.hashes = pageHashes?.split(',').slice(0, from?.page ?? 0) ?? [];
    this.sold = this.hashes.length * SALES_PER_PAGE;
    this.page = { unsold: [...this.unsold], sales: [] };
  }

  private seal(): void {
    this.hashes.push(pageHash(this.series.seriesId, this.series.tableVersion, this.page));
    this.page = { unsold: [...this.unsold], sales: [] };
  }

  /** Returns what is wrong with the sale. It names no row or pick, since the series may be live. */
  sell(sale: SaleRow, digest: string | undefined): string | undefined {
    const { seriesId, tableVersion, stakeCents } = this.series;
    const { position, ticketId, pick, row } = sale;
    const left = this.size - this.sold;
    const isNext = position === this.sold++;
    const drawnRow = takeTicket(this.unsold, pick);
    this.wonCents += sale.winCents ?? 0;
    if (this.page.sales.push({ position, ticketId, pick, row }) === SALES_PER_PAGE || left === 1) this.seal();

    const prize = this.table.rows[drawnRow];
    if (!isNext) return 'a sale before it is missing';
    if (!prize || drawnRow !== row) return 'its prize does not follow from the table and the sales before it';
    if (digest && below(new DigestWords(digest), left) !== pick) return 'its roll picks another ticket';
    const dueCents = this.rules.dueCents(prize, stakeCents);
    if (!sale.isVoid) {
      this.paidFor++;
      this.dueCents += dueCents;
    }
    const ticket = { seriesId, ticketId, tableVersion, row, ...prizeOf(prize) };
    if (!sameJson(ticket, sale.draw) || !ticketId.endsWith(ticketCodeOf(sale.roundId)))
      return 'the round did not play the ticket that it was sold';
    return sale.costCents === stakeCents ? undefined : `it paid ${sale.costCents} for the ticket`;
  }

  /** Returns what is wrong with the series as a whole. */
  end(): string | undefined {
    const { isClosed, stock, pageHashes, logHash, reconciliation, stakeCents, interruptedAfter } =
      this.series;
    if (interruptedAfter !== null) {
      if (!isClosed || interruptedAfter !== this.sold)
        return 'its log is not as long as when it was interrupted';
      if (this.page.sales.length > 0 || this.sold === 0) this.seal();
    } else if (isClosed !== (this.sold === this.size))
      return isClosed ? 'it closed before it sold out' : 'it sold out, but did not close';
    if (isClosed ? stock !== null : !sameJson(stock, this.unsold))
      return 'its stock is not its table less its sales';
    if ((pageHashes ?? '') !== this.hashes.join()) return 'its pages do not hash to what was sealed';
    if (isClosed && logHash !== merkleProof(this.hashes, 0).logHash)
      return 'its sales do not hash to the published log hash';
    if (!reconciliation || reconciliation.status === 'offers_open') return undefined;
    const { ticketsCents, boughtCents } = this.rules.paidOf(reconciliation);
    const holds =
      reconciliation.status === 'balanced' &&
      reconciliation.ticketsSold === this.paidFor &&
      reconciliation.stakesCents === this.paidFor * stakeCents &&
      ticketsCents === this.dueCents &&
      ticketsCents + boughtCents === this.wonCents;
    return holds ? undefined : 'its reconciliation differs from its table or from what its rounds won';
  }
}
