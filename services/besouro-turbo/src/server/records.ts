import { type Change, type FinishedRound, insertRows } from 'banca/sdk/server';
import type { BesouroTypes } from '../rules/title.ts';
import { beetleMarkings, zBallTransactions } from './schema.ts';

function reais(cents: number): string {
  return String(cents).padStart(3, '0').replace(/\d\d$/, '.$&');
}

export function roundRecords(finished: readonly FinishedRound<BesouroTypes>[]): Change[] {
  const markings = finished.flatMap(({ roundId, createdAt, state }) =>
    state.screen.beetles.map((beetle) => ({
      roundId,
      numberMarked: beetle.number,
      triggerBallIndex: beetle.trigger_after_ball,
      timestamp: createdAt,
    })),
  );
  const zBalls = finished.flatMap(({ roundId, purchases, state: { bought, zBallPrizeCents } }) => {
    const [purchase] = purchases;
    if (!purchase || !bought) return [];
    return {
      zBallId: purchase.debitId,
      roundId,
      cost: reais(purchase.amountCents),
      selectedNumber: bought.number,
      resultingPattern: bought.shape.pattern,
      prizeAmount: reais(zBallPrizeCents),
      timestamp: purchase.at,
    };
  });
  return [insertRows(beetleMarkings, markings), insertRows(zBallTransactions, zBalls)];
}
