import { type Check, type ReadPage, verifySaleLog, verifyTotals } from 'banca/sdk';
import type { Series } from './schemas.ts';
import { zBallCost } from './z-ball.ts';

export function verifySeries(series: Series, readPage: ReadPage): Promise<Check> {
  const rows = series.prizeTable.map(({ cardsMultiple, zBallPattern, tickets }) => ({
    cardsMultiple,
    zBallPattern,
    tickets,
  }));
  return verifySaleLog(series, { name: series.tableName, rows }, readPage);
}

export function verifyPayouts(series: Series): Check {
  const { stakeCents, prizeTable } = series;
  const sum = (value: (row: Series['prizeTable'][number]) => number): number =>
    prizeTable.reduce((total, row) => total + row.tickets * value(row), 0);
  const cardsCents = sum((row) => row.cardsMultiple * stakeCents);
  const zBallsCents = sum((row) => row.zBallPrizeCents);
  return verifyTotals(series, (totals) => ({
    holds:
      totals.ticketsSold === sum(() => 1) &&
      totals.stakesCents === sum(() => stakeCents) &&
      totals.cardsPaidCents === cardsCents &&
      totals.zBallsBought + totals.zBallsDeclined === sum((row) => Number(row.zBallPattern !== null)) &&
      totals.zBallPaidCents + totals.zBallDeclinedCents === zBallsCents &&
      totals.zBallCostsCents === zBallCost(totals.zBallPaidCents),
    due: `${cardsCents} centavos on the cards, and ${zBallsCents} in Z-Balls won or declined`,
  }));
}
