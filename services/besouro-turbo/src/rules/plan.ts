import { type Plan, planSeries, prizeOf, sizeOf } from 'banca/sdk';
import { type BesouroMaths, zBallMultiple } from './maths.ts';
import { readPrizeTable } from './prize-table.ts';
import type { Prize, PrizeTableFile } from './schemas.ts';
import { zBallCost } from './z-ball.ts';

/** The table's odds at another size, with every Z-Ball bought. */
export function planTable(maths: BesouroMaths, table: PrizeTableFile, size: number): Plan<Prize> {
  const chances = table.rows.map((row) => {
    const zBall = zBallMultiple(maths, row.zBallPattern);
    return {
      prize: prizeOf(row),
      probability: row.tickets / sizeOf(table),
      multiple: row.cardsMultiple + zBall,
      cost: zBallCost(zBall),
      isHit: row.cardsMultiple > 0,
    };
  });
  const plan = planSeries(chances, size);
  readPrizeTable(maths, { name: table.name, rows: plan.rows });
  return plan;
}

export function resizedTable(maths: BesouroMaths, table: PrizeTableFile, size: number): PrizeTableFile {
  return { name: table.name, rows: planTable(maths, table, size).rows };
}
