import type { MathsVersion } from '../definition.ts';
import { offersOf } from '../engine.ts';
import { below, DigestWords, sha256Hex } from '../fair.ts';
import { seededWords } from '../simulate/generator.ts';
import type { Title, Types } from '../title.ts';
import { type PlannedTable, prizeCentsOf } from './planned.ts';
import { prizeOf, sizeOf, takeTicket, ticketIdOf, unsoldAtOpening } from './stock.ts';

const MAX_EXAMPLES = 10;
const TICKET_ID = ticketIdOf('', '2026-01-01');
const LABEL = { roundId: '', serverSeedHash: '' };

/** A second reading of a title's rules, which shares no code with them. */
export interface Referee {
  /** A bet that buys one ticket under this maths file. */
  bet(file: unknown): { stakeCents: number };
  /** What a finished round's result pays, and how many choices it must have offered. Throws for an unlawful one. */
  judge(file: unknown, result: unknown, stakeCents: number): { winCents: number; choices: number };
}

export interface TicketReport {
  tickets: number;
  /** Rows of the table among them. */
  prizes: number;
  /** Choices on offer, each of which was taken. */
  choices: number;
  faultyTickets: number;
  examples: { ticket: number; row: number; fault: string }[];
}

/** Every way in which the round can end. */
function endings(title: Title, maths: unknown, state: unknown): unknown[] {
  const offers = offersOf(title, maths, state);
  if (offers.length === 0) return [state];
  return offers.flatMap(({ action }) => endings(title, maths, title.choices?.act(maths, state, action)));
}

/** Opens a ticket of one row, as live play does. */
export function openTicket(
  title: Title,
  maths: unknown,
  table: PlannedTable,
  { row, bet, digest }: { row: number; bet: { stakeCents: number }; digest: string },
): unknown {
  const prize = prizeOf(table.rows[row] ?? { tickets: 0 });
  const draw = { seriesId: `${bet.stakeCents}-1`, ticketId: TICKET_ID, tableVersion: '', row, ...prize };
  return title.open(maths, { bet, basis: null, draw }, [new DigestWords(digest)]);
}

/** The first tickets are one of each row, so that the rarest are played; the rest come at the table's odds. */
export function checkTickets(
  title: Title,
  { maths, file }: Pick<MathsVersion<Types>, 'maths' | 'file'>,
  table: PlannedTable,
  referee: Referee,
  {
    tickets,
    seed,
    onProgress,
  }: { tickets: number; seed: string; onProgress?: (done: number, total: number) => void },
): TicketReport {
  const report: TicketReport = { tickets, prizes: 0, choices: 0, faultyTickets: 0, examples: [] };
  const bet = referee.bet(file);
  const picks = seededWords(seed);
  const size = sizeOf(table);
  const seen = new Set<number>();
  for (let ticket = 0; ticket < tickets; ticket++) {
    const row = ticket < table.rows.length ? ticket : takeTicket(unsoldAtOpening(table), below(picks, size));
    const prizeCents = prizeCentsOf(table.rows[row] ?? { multiple: 0 }, bet.stakeCents);
    seen.add(row);
    try {
      const opened = openTicket(title, maths, table, { row, bet, digest: sha256Hex(`${seed}:${ticket}`) });
      const offered = offersOf(title, maths, opened).length;
      report.choices += offered;
      for (const state of endings(title, maths, opened)) {
        const { winCents, choices } = referee.judge(file, title.view(maths, state, LABEL), bet.stakeCents);
        if (winCents !== prizeCents)
          throw new Error(`the screen shows ${winCents}, and the ticket is for ${prizeCents}`);
        if (choices !== offered) throw new Error(`${offered} choices are on offer, and ${choices} are due`);
        if (title.payout(maths, state) !== winCents) throw new Error('the payout is not the screen');
      }
    } catch (error) {
      if (report.faultyTickets++ < MAX_EXAMPLES)
        report.examples.push({ ticket, row, fault: (error as Error).message });
    }
    onProgress?.(ticket + 1, tickets);
  }
  return { ...report, prizes: seen.size };
}
