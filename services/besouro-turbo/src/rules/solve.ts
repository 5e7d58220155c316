import { checkSolved, MathsError, paidBy, solveCounts } from 'banca/sdk';
import { type BesouroMaths, zBallMultiple } from './maths.ts';
import { figuresOf } from './prize-table.ts';
import type { Prize, PrizeTableFile } from './schemas.ts';
import { zBallCost } from './z-ball.ts';

export interface DraftTable {
  name: string;
  rows: (Prize & { tickets?: number })[];
}

const USUAL_SIZE = 1_000_000;
/** In a table with no counts to start from. */
const Z_BALL_RATE = 1 / 40;

function sum(values: readonly number[]): number {
  return values.reduce((a, b) => a + b, 0);
}

/**
 * Counts that give a table its RTP with every Z-Ball bought. Z-Balls stay as common as the draft has them; with
 * no counts, one ticket in forty has one, and each of their rows pays out about as much as the others.
 */
export function solveTable(
  maths: BesouroMaths,
  draft: DraftTable,
  rtp: number,
  size?: number,
): PrizeTableFile {
  const counted = draft.rows.filter(({ tickets }) => tickets !== undefined);
  if (counted.length > 0 && counted.length < draft.rows.length)
    throw new MathsError('give the tickets of every row, or of none');
  const drafted = sum(counted.map(({ tickets = 0 }) => tickets));
  const total = size ?? (drafted || USUAL_SIZE);
  const prizes = draft.rows.map((row) => {
    const zBall = zBallMultiple(maths, row.zBallPattern);
    // What the row pays, less what its Z-Ball's price may pay for.
    const multiple = row.cardsMultiple + zBall - (rtp * zBallCost(5 * zBall)) / 5;
    return { row, multiple, weight: row.tickets ?? (zBall > 0 ? 1 / (row.cardsMultiple + zBall) : 1) };
  });
  const kept = prizes.filter(({ row }) => row.zBallPattern !== null);
  const free = prizes.filter((prize) => !kept.includes(prize));
  const perWeight = drafted ? total / drafted : (total * Z_BALL_RATE) / sum(kept.map(({ weight }) => weight));
  const keptCounts = kept.map(({ weight }) => Math.max(1, Math.round(weight * perWeight)));
  if (total - sum(keptCounts) < free.length)
    throw new MathsError(`${total} tickets are too few for these prizes`);
  const counts = solveCounts(free, total - sum(keptCounts), rtp * total - paidBy(kept, keptCounts));
  const table = {
    name: draft.name,
    rows: prizes.map((prize) => ({
      ...prize.row,
      tickets: counts[free.indexOf(prize)] ?? keptCounts[kept.indexOf(prize)] ?? 0,
    })),
  };
  checkSolved(figuresOf(maths, table).rtp, rtp);
  return table;
}
