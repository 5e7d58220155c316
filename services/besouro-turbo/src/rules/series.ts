import type { PrizeTableFile } from './schemas.ts';
import { below, sha256Hex, type Words } from 'banca/sdk';

/** A series in play is only this: for each row of its table, how many tickets are left. */
export type Unsold = number[];

export function unsoldAtOpening(table: PrizeTableFile): Unsold {
  return table.rows.map(({ tickets }) => tickets);
}

export function countOf(unsold: readonly number[]): number {
  return unsold.reduce((sum, tickets) => sum + tickets, 0);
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

/** `code` tells one pool's series from another's; the default pool has none. */
export function seriesIdOf(stakeCents: number, serial: number, code?: string): string {
  return code ? `${stakeCents}-${code}-${serial}` : `${stakeCents}-${serial}`;
}

/** Ties a ticket to its round, and tells neither its prize, its place in the series nor, in a public log, its player. */
export function ticketCodeOf(roundId: string): string {
  return sha256Hex(roundId).slice(0, 20).toUpperCase();
}

/** 19 is the title's number in the original design. The date is that of the sale, in UTC. */
export function ticketIdOf(roundId: string, soldAt: string): string {
  return `TKT-19-${soldAt.slice(0, 10).replaceAll('-', '')}-${ticketCodeOf(roundId)}`;
}
