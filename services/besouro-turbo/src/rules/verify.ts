import {
  below,
  type Check,
  describeIssues,
  sameJson,
  type TitleVerdict,
  type VerificationRecord,
  type Words,
} from 'banca/sdk';
import {
  type BesouroDraw,
  type BesouroEvidence,
  besouroDraw,
  besouroEvidence,
  besouroResult,
  type PrizeTableFile,
  SALES_PER_PAGE,
} from './schemas.ts';
import type { BesouroMaths } from './maths.ts';
import { answerOffer, playScreen, winCentsOf } from './play.ts';
import { describePrize, sizeOf, tableVersionOf } from './prize-table.ts';
import { pageHash, pageOf, replaySales, rootOfPath } from './sale-log.ts';
import { buildScreen } from './screen.ts';
import { countOf, ticketCodeOf } from './series.ts';

type Log = NonNullable<BesouroEvidence['log']>;

function check(name: string, fault: string | undefined, passed: string): Check {
  return fault === undefined
    ? { name, status: 'passed', detail: passed }
    : { name, status: 'failed', detail: fault };
}

function screenFault(
  maths: BesouroMaths,
  record: VerificationRecord,
  draw: BesouroDraw,
  words: Words,
): string | undefined {
  const shown = besouroResult.safeParse(record.round.result);
  if (!shown.success) return describeIssues(shown.error, 'result');
  if (!maths.marker.canShow(draw)) return `no screen can show ${describePrize(draw)}`;
  const { cards, balls, beetles, zBall } = shown.data;
  const screen = { cards, balls, beetles };
  if (!sameJson(screen, buildScreen(maths.marker, draw, words))) {
    return 'the cards, balls and beetles are not those that the seeds build for this ticket';
  }
  const play = playScreen(maths, record.bet.stakeCents, draw, screen);
  const paid = winCentsOf(zBall ? answerOffer(play, { type: 'zball', number: zBall.number }) : play);
  const authorised = draw.cardsMultiple * play.stakeCents + (zBall ? play.zBallPrizeCents : 0);
  if (paid !== authorised || paid !== record.round.winCents) {
    return `the screen pays ${paid} centavos and the ticket ${authorised}, and the round paid ${record.round.winCents}`;
  }
  return undefined;
}

function ticketFault(
  record: VerificationRecord,
  draw: BesouroDraw,
  table: PrizeTableFile,
): string | undefined {
  if (!draw.ticketId.endsWith(`-${ticketCodeOf(record.round.roundId)}`))
    return `${draw.ticketId} is not this round's ticket`;
  if (!draw.seriesId.startsWith(`${record.bet.stakeCents}-`))
    return `series ${draw.seriesId} is not sold at this stake`;
  if (tableVersionOf(table) !== draw.tableVersion) return `the prize table is not ${draw.tableVersion}`;
  const row = table.rows[draw.row];
  if (row?.cardsMultiple !== draw.cardsMultiple || row.zBallPattern !== draw.zBallPattern) {
    return `row ${draw.row} of the prize table is not ${describePrize(draw)}`;
  }
  return undefined;
}

function drawFault(
  draw: BesouroDraw,
  table: PrizeTableFile,
  { logHash, page, path, interruptedAfter }: Log,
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

/** `screen` and `ticket` need only the seed; `draw` needs the sale log too. */
export function verifyTicket(
  maths: BesouroMaths,
  record: VerificationRecord,
  [own, screenWords]: readonly [Words, ...Words[]],
): TitleVerdict {
  if (!screenWords) throw new Error('a ticket needs its screen stream');
  const parsedDraw = besouroDraw.safeParse(record.draw);
  if (!parsedDraw.success) return { checks: [check('ticket', describeIssues(parsedDraw.error, 'draw'), '')] };
  const draw = parsedDraw.data;
  const screen = check(
    'screen',
    screenFault(maths, record, draw, screenWords),
    `the seeds build this screen, and it pays the ticket: ${describePrize(draw)}`,
  );
  const evidence = besouroEvidence.safeParse(record.evidence);
  if (!evidence.success)
    return { checks: [screen, check('ticket', describeIssues(evidence.error, 'evidence'), '')] };
  const { table, log } = evidence.data;
  const ticket = check(
    'ticket',
    ticketFault(record, draw, table),
    `${draw.ticketId} is this round's, and its prize is row ${draw.row} of table ${draw.tableVersion}`,
  );
  const drawn: Check = log
    ? check(
        'draw',
        drawFault(draw, table, log, own),
        `the seeds pick this ticket in the sale log ${log.logHash}, which must be the logHash that series ${draw.seriesId} publishes`,
      )
    : {
        name: 'draw',
        status: 'unchecked',
        detail: `series ${draw.seriesId} was still on sale; fetch the record again once it has closed`,
      };
  return {
    checks: [screen, ticket, drawn],
    fields: {
      seriesId: draw.seriesId,
      ticketId: draw.ticketId,
      drawChecked: log !== null,
      logHash: log?.logHash ?? null,
    },
  };
}
