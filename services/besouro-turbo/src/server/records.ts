import type { Message } from '@banca/contracts/topics';
import { CURRENCY } from '@banca/contracts/values';
import type { Play } from '../rules/play.ts';
import { besouroTurbo } from '../rules/title.ts';
import { type Change, insertRows } from '@banca/runtime/db/batch';
import { uuidV5 } from '@banca/runtime/ids';
import { event } from '@banca/runtime/messages';
import type { MadePurchase, RoundRow } from '@banca/runtime/title/schema';
import { beetleMarkings, zBallTransactions } from './schema.ts';

/** Built from the stored purchase alone, so it is identical each time it is sent. */
export function zBallDebited(
  { id: roundId, playerId }: RoundRow,
  { debitId, amountCents, action, at, inReplyTo }: MadePurchase,
): Message {
  const body = { currency: CURRENCY, debitId, amountCents, number: Number(action.number) } as const;
  return event(
    'zball.debited',
    { playerId, game: besouroTurbo.id, roundId, inReplyTo },
    at,
    body,
    uuidV5(debitId, 'zball.debited'),
  );
}

function reais(cents: number): string {
  return String(cents).padStart(3, '0').replace(/\d\d$/, '.$&');
}

export function roundRecords(finished: readonly { row: RoundRow; state: Play }[]): Change[] {
  const markings = finished.flatMap(({ row, state }) =>
    state.screen.beetles.map((beetle) => ({
      roundId: row.id,
      numberMarked: beetle.number,
      triggerBallIndex: beetle.trigger_after_ball,
      timestamp: row.createdAt,
    })),
  );
  const zBalls = finished.flatMap(({ row, state: { bought, zBallPrizeCents } }) => {
    const [purchase] = row.purchases;
    if (!purchase || !bought) return [];
    return {
      zBallId: purchase.debitId,
      roundId: row.id,
      cost: reais(purchase.amountCents),
      selectedNumber: bought.number,
      resultingPattern: bought.shape.pattern,
      prizeAmount: reais(zBallPrizeCents),
      timestamp: purchase.at,
    };
  });
  return [insertRows(beetleMarkings, markings), insertRows(zBallTransactions, zBalls)];
}
