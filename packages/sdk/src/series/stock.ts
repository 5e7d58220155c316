import { mathVersionOf } from '../engine.ts';
import { below, sha256Hex, type Words } from '../fair.ts';
import type { Prizes, PrizeTable } from './schemas.ts';

/** A series in play is only this: for each row of its table, how many tickets are left. */
export type Unsold = number[];

const DEMO_CODE = '0'.repeat(16);

export function tableVersionOf(table: PrizeTable): string {
  return mathVersionOf(table.name, table);
}

export function unsoldAtOpening(table: PrizeTable): Unsold {
  return table.rows.map(({ tickets }) => tickets);
}

export function countOf(unsold: readonly number[]): number {
  return unsold.reduce((sum, tickets) => sum + tickets, 0);
}

export function sizeOf(table: PrizeTable): number {
  return table.rows.reduce((sum, { tickets }) => sum + tickets, 0);
}

/** What a ticket of this row carries into its round. */
export function prizeOf<Row extends { tickets: number }>({
  tickets: _tickets,
  ...prize
}: Row): Omit<Row, 'tickets'> {
  return prize;
}

/** Rows that pay the same are one prize. */
export function prizesOf<Row extends { tickets: number }>(
  table: PrizeTable<Row>,
  centsOf: (row: Row) => number,
): Prizes {
  const counts = new Map<number, number>();
  for (const row of table.rows) counts.set(centsOf(row), (counts.get(centsOf(row)) ?? 0) + row.tickets);
  return [...counts]
    .map(([prizeCents, tickets]) => ({ prizeCents, tickets }))
    .sort((a, b) => b.prizeCents - a.prizeCents);
}

/** Takes the unsold ticket numbered `pick`, counting from 0 in table order, and returns its row; -1 if there is none. */
export function takeTicket(unsold: Unsold, pick: number): number {
  let rest = pick;
  for (const [row, tickets] of unsold.entries()) {
    if (rest < tickets) {
      unsold[row] = tickets - 1;
      return row;
    }
    rest -= tickets;
  }
  return -1;
}

/** Takes one ticket, each unsold one being as likely as any other. */
export function drawTicket(unsold: Unsold, words: Words): { pick: number; row: number } {
  const left = countOf(unsold);
  if (left === 0) throw new Error('the series is sold out');
  const pick = below(words, left);
  return { pick, row: takeTicket(unsold, pick) };
}

/** `code` tells one stock's series from another's; the default pool's published tables have none. */
export function seriesIdOf(stakeCents: number, serial: number, code?: string): string {
  return code ? `${stakeCents}-${code}-${serial}` : `${stakeCents}-${serial}`;
}

/** A demo's tickets are each drawn from a whole table, and nothing is stored under this id. */
export function demoSeriesId(stakeCents: number): string {
  return seriesIdOf(stakeCents, 1, DEMO_CODE);
}

/** By the id alone, whose stake is the title's own amount in every currency. */
export function isDemoSeries(seriesId: string): boolean {
  return seriesId.includes(`-${DEMO_CODE}-`);
}

/** Whether a catalogue's `series` name this one. */
export function isListed(
  listed: readonly { seriesId: string; seriesIds?: readonly string[] }[],
  seriesId: unknown,
): boolean {
  return listed.some((each) => (each.seriesIds ?? [each.seriesId]).some((id) => id === seriesId));
}

/** Ties a ticket to its round, and tells neither its prize, its place in the series nor, in a public log, its player. */
export function ticketCodeOf(roundId: string): string {
  return sha256Hex(roundId).slice(0, 20).toUpperCase();
}

/** The date is that of the sale, in UTC. */
export function ticketIdOf(roundId: string, soldAt: string, titleNumber?: number): string {
  const prefix = titleNumber === undefined ? 'TKT' : `TKT-${titleNumber}`;
  return `${prefix}-${soldAt.slice(0, 10).replaceAll('-', '')}-${ticketCodeOf(roundId)}`;
}
