import type { VerificationRecord } from '@banca/contracts/round';
import { describeIssues } from '@banca/contracts/values';
import { sameJson } from '../canonical.ts';
import { below, type Words } from '../fair.ts';
import type { Check, TitleVerdict } from '../title.ts';
import { pageHash, pageOf, replaySales, rootOfPath } from './sale-log.ts';
import {
  type PrizeTable,
  SALES_PER_PAGE,
  type SaleProof,
  type TicketDraw,
  ticketDraw,
  ticketEvidence,
} from './schemas.ts';
import {
  countOf,
  demoSeriesId,
  drawTicket,
  prizeOf,
  sizeOf,
  tableVersionOf,
  ticketCodeOf,
  unsoldAtOpening,
} from './stock.ts';

/** A check that fails with the fault as its detail, and passes if there is none. */
export function faultCheck(name: string, fault: string | undefined, passed = ''): Check {
  return { name, status: fault === undefined ? 'passed' : 'failed', detail: fault ?? passed };
}

function ticketFault(record: VerificationRecord, draw: TicketDraw, table: PrizeTable): string | undefined {
  const { seriesId, ticketId, tableVersion, row, ...prize } = draw;
  if (!ticketId.endsWith(`-${ticketCodeOf(record.round.roundId)}`))
    return `${ticketId} is not this round's ticket`;
  if (!seriesId.startsWith(`${record.bet.stakeCents}-`))
    return `series ${seriesId} is not sold at this stake`;
  if (tableVersionOf(table) !== tableVersion) return `the prize table is not ${tableVersion}`;
  const listed = table.rows[row];
  if (!listed || !sameJson(prizeOf(listed), prize))
    return `row ${row} of the prize table is not this ticket's prize`;
  return undefined;
}

function drawFault(
  draw: TicketDraw,
  table: PrizeTable,
  { logHash, page, path, interruptedAfter }: SaleProof,
  words: Words,
): string | undefined {
  const [sale, twin] = page.sales.filter(({ ticketId }) => ticketId === draw.ticketId);
  if (!sale || twin) return `${draw.ticketId} must be in the sale log exactly once`;
  const size = sizeOf(table);
  const logLength = interruptedAfter ?? size;
  const pageNumber = pageOf(sale.position);
  const first = pageNumber * SALES_PER_PAGE;
  if (page.sales.length !== Math.min(SALES_PER_PAGE, logLength - first))
    return `page ${pageNumber} of the sale log is not whole`;
  const withinTable =
    page.unsold.length === table.rows.length &&
    table.rows.every(({ tickets }, row) => (page.unsold[row] ?? 0) <= tickets);
  if (!withinTable || countOf(page.unsold) !== size - first) {
    return `the tickets left before sale ${first} do not fit the prize table`;
  }
  const broken = replaySales([...page.unsold], first, page.sales);
  if (broken !== undefined) return broken;
  const pick = below(words, size - sale.position);
  if (pick !== sale.pick)
    return `the seeds pick ticket ${pick} of the ${size - sale.position} unsold, and the log says ${sale.pick}`;
  if (sale.row !== draw.row) return `the pick falls in row ${sale.row}, and the round played row ${draw.row}`;
  const root = rootOfPath(
    pageHash(draw.seriesId, draw.tableVersion, page),
    pageNumber,
    pageOf(logLength - 1) + 1,
    path,
  );
  return root === logHash ? undefined : `page ${pageNumber} is not part of the sale log ${logHash}`;
}

function drawCheck(
  { bet }: VerificationRecord,
  draw: TicketDraw,
  table: PrizeTable,
  log: SaleProof | null,
  words: Words,
): Check {
  if (log)
    return faultCheck(
      'draw',
      drawFault(draw, table, log, words),
      `the seeds pick this ticket in the sale log ${log.logHash}, which must be the logHash that series ${draw.seriesId} publishes`,
    );
  if (draw.seriesId === demoSeriesId(bet.stakeCents)) {
    const { row } = drawTicket(unsoldAtOpening(table), words);
    const fault =
      row === draw.row ? undefined : `the seeds pick row ${row}, and the round played row ${draw.row}`;
    return {
      ...faultCheck(
        'draw',
        fault,
        'the seeds pick this demo ticket from the whole table; it is of no real series',
      ),
      code: 'draw.demo',
    };
  }
  return {
    name: 'draw',
    code: 'draw.waiting',
    status: 'unchecked',
    detail: `series ${draw.seriesId} was still on sale; fetch the record again once it has closed`,
  };
}

/** `ticket` needs only the record; `draw` needs the sale log too. `words` is the round's own stream. */
export function verifyTicket(record: VerificationRecord, words: Words): TitleVerdict {
  const parsedDraw = ticketDraw.safeParse(record.draw);
  if (!parsedDraw.success)
    return { checks: [faultCheck('ticket', describeIssues(parsedDraw.error, 'draw'))] };
  const evidence = ticketEvidence.safeParse(record.evidence);
  if (!evidence.success)
    return { checks: [faultCheck('ticket', describeIssues(evidence.error, 'evidence'))] };
  const draw = parsedDraw.data;
  const { table, log } = evidence.data;
  const ticket = faultCheck(
    'ticket',
    ticketFault(record, draw, table),
    `${draw.ticketId} is this round's, and its prize is row ${draw.row} of table ${draw.tableVersion}`,
  );
  const drawn = drawCheck(record, draw, table, log, words);
  return {
    checks: [ticket, drawn].map((step) => ({
      ...step,
      values: { ticketId: draw.ticketId, seriesId: draw.seriesId },
    })),
    fields: {
      seriesId: draw.seriesId,
      ticketId: draw.ticketId,
      drawChecked: drawn.status !== 'unchecked',
      logHash: log?.logHash ?? null,
    },
  };
}
