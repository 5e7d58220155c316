import {
  type Prize,
  type PrizeRow,
  type PrizeTableFile,
  prizeTableFile,
  type SeriesInfo,
  type TableFigures,
} from './schemas.ts';
import {
  describeIssues,
  faultOfIssues,
  MathsError,
  MAX_SERIES_SIZE,
  type Prizes,
  prizesOf,
  sizeOf,
  tableVersionOf,
} from 'banca/sdk';
import { type BesouroMaths, zBallMultiple } from './maths.ts';
import { zBallCost } from './z-ball.ts';

const MIN_RTP_PERCENT = 85;

export { sizeOf, tableVersionOf };

/** The sum of `value` over every ticket of the table. */
export function sumOver(table: PrizeTableFile, value: (row: PrizeRow) => number): number {
  return table.rows.reduce((sum, row) => sum + row.tickets * value(row), 0);
}

/** Counted in fifths of a stake, so that each figure is one division of exact integers. */
export function figuresOf(maths: BesouroMaths, table: PrizeTableFile): TableFigures {
  const tickets = sizeOf(table);
  const cards = sumOver(table, (row) => 5 * row.cardsMultiple);
  const zBalls = sumOver(table, (row) => 5 * zBallMultiple(maths, row.zBallPattern));
  return {
    tickets,
    rtp: (cards + zBalls) / (5 * tickets + zBallCost(zBalls)),
    rtpWithoutZBall: cards / (5 * tickets),
    hitRate: sumOver(table, (row) => Number(row.cardsMultiple > 0)) / tickets,
    zBallRate: sumOver(table, (row) => Number(row.zBallPattern !== null)) / tickets,
  };
}

export function describePrize({ cardsMultiple, zBallPattern }: Prize): string {
  const cards = cardsMultiple === 0 ? 'no win' : `${cardsMultiple}× on the cards`;
  return zBallPattern === null ? cards : `${cards}, with a Z-Ball for ${zBallPattern}`;
}

function checkRows(maths: BesouroMaths, rows: readonly PrizeRow[]): void {
  const names = maths.patterns.map(({ name }) => name);
  const prizes = rows.map(describePrize);
  rows.forEach((row, index) => {
    const prize = describePrize(row);
    if (row.zBallPattern !== null && !names.includes(row.zBallPattern)) {
      throw new MathsError(
        `rows.${index}: there is no pattern named ${row.zBallPattern}; the patterns are ${names.join(', ')}`,
        { fault: 'UNKNOWN_PATTERN', entry: index, value: row.zBallPattern, patterns: names.join(', ') },
      );
    }
    if (!maths.marker.canShow(row))
      throw new MathsError(`rows.${index}: no screen can show ${prize}`, {
        fault: 'NO_SCREEN',
        entry: index,
      });
    if (prizes.indexOf(prize) < index)
      throw new MathsError(`rows.${index}: ${prize} is already in rows.${prizes.indexOf(prize)}`, {
        fault: 'PRIZE_TWICE',
        entry: index,
        otherEntry: prizes.indexOf(prize),
      });
  });
}

/** A table that a series may be opened from, or a MathsError. */
export function readPrizeTable(maths: BesouroMaths, file: unknown): PrizeTableFile {
  const parsed = prizeTableFile.safeParse(file);
  if (!parsed.success)
    throw new MathsError(describeIssues(parsed.error, 'table'), faultOfIssues(parsed.error));
  const table = parsed.data;
  checkRows(maths, table.rows);
  const { tickets, rtp, rtpWithoutZBall } = figuresOf(maths, table);
  if (tickets > MAX_SERIES_SIZE)
    throw new MathsError(`the table has ${tickets} tickets; the most is ${MAX_SERIES_SIZE}`, {
      fault: 'TOO_MANY_TICKETS',
      tickets,
      most: MAX_SERIES_SIZE,
    });
  if (rtp >= 1) {
    throw new MathsError(
      `the RTP is ${(rtp * 100).toFixed(4)}% if every Z-Ball is bought; it must be below 100%`,
      { fault: 'RTP_TOO_HIGH', rtp },
    );
  }
  if (rtpWithoutZBall < MIN_RTP_PERCENT / 100) {
    throw new MathsError(
      `the RTP is ${(rtpWithoutZBall * 100).toFixed(4)}% if no Z-Ball is bought; it must be at least ${MIN_RTP_PERCENT}%`,
      { fault: 'RTP_TOO_LOW', rtp: rtpWithoutZBall, least: MIN_RTP_PERCENT / 100 },
    );
  }
  return table;
}

export function pricedRows(
  maths: BesouroMaths,
  table: PrizeTableFile,
  stakeCents: number,
): SeriesInfo['prizeTable'] {
  return table.rows.map(({ cardsMultiple, zBallPattern, tickets }) => {
    const zBallPrizeCents = zBallMultiple(maths, zBallPattern) * stakeCents;
    return {
      cardsMultiple,
      zBallPattern,
      tickets,
      cardsCents: cardsMultiple * stakeCents,
      zBallPrizeCents,
      zBallCostCents: zBallCost(zBallPrizeCents),
    };
  });
}

export function describeTable(
  maths: BesouroMaths,
  table: PrizeTableFile,
  stakeCents: number,
): TableFigures & Pick<SeriesInfo, 'tableName' | 'prizeTable'> & { prizes: Prizes } {
  return {
    tableName: table.name,
    ...figuresOf(maths, table),
    prizeTable: pricedRows(maths, table, stakeCents),
    prizes: prizesOf(
      table,
      (row) => (row.cardsMultiple + zBallMultiple(maths, row.zBallPattern)) * stakeCents,
    ),
  };
}
