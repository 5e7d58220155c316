import {
  type BesouroDraw,
  type PrizeTableFile,
  type Reconciliation,
  SALES_PER_PAGE,
  type Sale,
} from '../rules/schemas.ts';
import { tableVersionOf } from '../rules/prize-table.ts';
import { merkleProof, pageHash } from '../rules/sale-log.ts';
import { countOf, takeTicket, ticketCodeOf } from '../rules/series.ts';
import { below, DigestWords, sameJson } from 'banca/sdk';
import {
  type AuditCheck,
  type AuditScope,
  asCents,
  newerColumn,
  SCALE,
  SEEDED_COLUMNS,
  SEEDED_JOINS,
  type Seeded,
} from 'banca/sdk/tools';

// This file imports only the rules, so that a fault in the storage beside it cannot hide itself.

/** Rounds with no ticket, tickets of no series, and Z-Balls recorded otherwise than they were paid for. */
const SERIES_FAULTS = `
  select r.id, r.player_id, 'it was rolled, but no series sold it a ticket'
  from besouro_turbo.rounds r where stage not in ('staking', 'refused') and not exists (
    select from besouro_turbo.sales s join besouro_turbo.series on series.id = s.series_id where s.round_id = r.id)
  union all
  select r.id, r.player_id, 'its ticket is from the series of another operator or currency'
  from besouro_turbo.rounds r join besouro_turbo.sales s on s.round_id = r.id join besouro_turbo.series on series.id = s.series_id
  where coalesce(substring(r.player_id from '^.*' || chr(31)), '') <> coalesce(${newerColumn('series', 'pool', 'json')}->>'id', '')
  union all
  select coalesce(r.id, z.round_id), r.player_id, 'its Z-Ball record differs from its purchase'
  from (select id, player_id, ${SCALE} as scale, purchases->0 as item from besouro_turbo.rounds r where purchases::text <> '[]') r
  full join besouro_turbo.z_ball_transactions z on z.round_id = r.id
  where (item->>'debitId', ${asCents("item->>'amountCents'")}, item->'action'->>'number')
    is distinct from (z.z_ball_id::text, z.cost * 100 * r.scale, z.selected_number::text)`;

interface SeriesRow {
  seriesId: string;
  stakeCents: number;
  tableVersion: string;
  isClosed: boolean;
  interruptedAfter: number | null;
  logHash: string | null;
  reconciliation: Reconciliation | null;
  /** Null unless the series is on sale. */
  stock: number[] | null;
  /** Comma-separated, in order. */
  pageHashes: string | null;
}

interface SaleRow extends Sale, Seeded {
  roundId: string;
  draw: BesouroDraw | null;
  costCents: number;
  winCents: number | null;
  isVoid: boolean | null;
}

const STOCKS = "select concat_ws('-', stake_cents, serial) as id, unsold from besouro_turbo.stocks";
const POOL_STOCKS = "select concat_ws('-', stake_cents, code, serial), unsold from besouro_turbo.pool_stocks";

const seriesQuery = (stocks: string): string => `
  select series.id as "seriesId", series.stake_cents::float8 as "stakeCents", series.table_version as "tableVersion",
    closed_at is not null as "isClosed", to_json(series)->'interrupted_after' as "interruptedAfter", log_hash as "logHash", reconciliation, stocks.unsold as stock, pages.hashes as "pageHashes"
  from besouro_turbo.series
  left join (${stocks}) stocks on series.id = stocks.id
  left join (select series_id, string_agg(hash, ',' order by page) as hashes from besouro_turbo.sale_pages group by 1) pages
    on pages.series_id = series.id`;

/** Each series' own row, then its sales in order. */
const logQuery = (stocks: string): string => `
  select "seriesId" as key, -1 as position, row_to_json(head) as item from (${seriesQuery(stocks)}) head
  union all
  select sold."seriesId", sold.position, row_to_json(sold) from (
    select s.series_id as "seriesId", s.position, s.ticket_id as "ticketId", s.pick, s.prize_row as "row", s.round_id as "roundId",
      r.draw, r.cost_cents::float8 / ${SCALE} as "costCents",
      r.win_cents::float8 / ${SCALE} as "winCents", r.refusal->>'code' = 'ROUND_VOIDED' as "isVoid", ${SEEDED_COLUMNS}
    from besouro_turbo.sales s left join besouro_turbo.rounds r on r.id = s.round_id ${SEEDED_JOINS}) sold
  order by 1, 2`;

/** Sells one series again from its table, keeping a page of its log at a time. */
class Resale {
  private readonly series: SeriesRow;
  private readonly table: PrizeTableFile;
  private readonly unsold: number[];
  private readonly hashes: string[] = [];
  private page: { unsold: number[]; sales: Sale[] };
  private sold = 0;
  private paidFor = 0;
  private cardsCents = 0;
  private wonCents = 0;

  constructor(series: SeriesRow, table: PrizeTableFile) {
    this.series = series;
    this.table = table;
    this.unsold = table.rows.map((row) => row.tickets);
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
    const left = countOf(this.unsold);
    const isNext = position === this.sold++;
    const drawnRow = takeTicket(this.unsold, pick);
    this.wonCents += sale.winCents ?? 0;
    if (this.page.sales.push({ position, ticketId, pick, row }) === SALES_PER_PAGE || left === 1) this.seal();

    const prize = this.table.rows[drawnRow];
    if (!isNext) return 'a sale before it is missing';
    if (!prize || drawnRow !== row) return 'its prize does not follow from the table and the sales before it';
    if (digest && below(new DigestWords(digest), left) !== pick) return 'its roll picks another ticket';
    const { cardsMultiple, zBallPattern } = prize;
    if (!sale.isVoid) {
      this.paidFor++;
      this.cardsCents += cardsMultiple * stakeCents;
    }
    const ticket = { seriesId, ticketId, tableVersion, row, cardsMultiple, zBallPattern };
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
    } else if (isClosed !== (countOf(this.unsold) === 0))
      return isClosed ? 'it closed before it sold out' : 'it sold out, but did not close';
    if (isClosed ? stock !== null : !sameJson(stock, this.unsold))
      return 'its stock is not its table less its sales';
    if ((pageHashes ?? '') !== this.hashes.join()) return 'its pages do not hash to what was sealed';
    if (isClosed && logHash !== merkleProof(this.hashes, 0).logHash)
      return 'its sales do not hash to the published log hash';
    if (!reconciliation || reconciliation.status === 'offers_open') return undefined;
    const { status, ticketsSold, stakesCents, cardsPaidCents, zBallPaidCents } = reconciliation;
    const holds =
      status === 'balanced' &&
      ticketsSold === this.paidFor &&
      stakesCents === this.paidFor * stakeCents &&
      cardsPaidCents === this.cardsCents &&
      cardsPaidCents + zBallPaidCents === this.wonCents;
    return holds ? undefined : 'its reconciliation differs from its table or from what its rounds won';
  }
}

/** Returns how many series there are. */
async function checkSeries(scope: AuditScope): Promise<number> {
  const tables = new Map<string, PrizeTableFile>();
  await scope.each<{ version: string; file: PrizeTableFile }>(
    'select version, file from besouro_turbo.prize_tables',
    ({ version, file }) => {
      if (tableVersionOf(file) === version) tables.set(version, file);
    },
  );

  // A database of version 1.0.0 has the default pool alone.
  let stocks = STOCKS;
  await scope.each("select 1 where to_regclass('besouro_turbo.pool_stocks') is not null", () => {
    stocks += ` union all ${POOL_STOCKS}`;
  });

  let count = 0;
  let current: { id: string; resale: Resale; hasFault: boolean } | undefined;
  function endCurrent(): void {
    const fault = current?.hasFault === false && current.resale.end();
    if (fault) scope.report({}, `series ${current?.id}: ${fault}`);
    current = undefined;
  }

  function digestOf(sale: SaleRow): string | undefined {
    try {
      return scope.digestsOf(sale, [])?.[0];
    } catch {
      // The replay has already named a round whose seed is missing.
      return undefined;
    }
  }

  await scope.each<{ key: string; item: SeriesRow | SaleRow }>(logQuery(stocks), ({ key, item }) => {
    if ('tableVersion' in item) {
      endCurrent();
      count++;
      const table = tables.get(item.tableVersion);
      if (table) current = { id: key, resale: new Resale(item, table), hasFault: false };
      else scope.report({}, `series ${key}: its prize table is missing or altered`);
    } else if (current?.id !== key) {
      scope.report(item, `series ${key} is unknown or has no sound table`);
    } else if (!current.hasFault) {
      // Every later sale depends on this one, so only the first fault of a series says anything.
      const fault = current.resale.sell(item, digestOf(item));
      if (fault) scope.report(item, `in series ${key}, ${fault}`);
      current.hasFault = fault !== undefined;
    }
  });
  endCurrent();
  return count;
}

export const seriesAudit: AuditCheck = {
  name: 'series',
  async run(scope) {
    await scope.reportRows(SERIES_FAULTS);
    return { series: await checkSeries(scope) };
  },
};
