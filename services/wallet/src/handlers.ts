import type { Message } from '@banca/contracts/topics';
import type { Handler } from '@banca/runtime/consumer';
import type { Context } from '@banca/runtime/context';
import { insertRows, rowsWhere } from '@banca/runtime/db/batch';
import type { Transaction } from '@banca/runtime/db/database';
import { payloadsOf } from '@banca/runtime/messages';
import type { Metrics } from '@banca/runtime/metrics';
import { Book } from './book.ts';
import { loadLosses } from './losses.ts';
import { type Desk, postPurchase, reservePurchase, reserveStake, settle } from './rounds.ts';
import {
  ALL_PLAY,
  accounts,
  holds,
  ledger,
  refusals,
  type SettlementRow,
  settlements,
  switches,
} from './schema.ts';

const TOPICS = ['stake.requested', 'purchase.requested', 'zball.debited', 'round.resolved'] as const;
type Heard = (typeof TOPICS)[number];

async function decide(
  tx: Transaction,
  now: () => string,
  messages: readonly Message<Heard>[],
): Promise<{ answers: Message[]; paid: SettlementRow[] }> {
  const stakes = payloadsOf(messages, 'stake.requested');
  const purchases = payloadsOf(messages, 'purchase.requested');
  const debits = payloadsOf(messages, 'zball.debited');
  const results = payloadsOf(messages, 'round.resolved');
  const requests = [...stakes, ...purchases];
  const playerIds = messages.map(({ payload }) => payload.playerId);
  const debitIds = [...purchases, ...debits, ...results.flatMap((result) => result.purchases)].map(
    (debit) => debit.debitId,
  );

  const known = await tx.load({
    accounts: rowsWhere(accounts, accounts.playerId, playerIds),
    holds: rowsWhere(holds, holds.playerId, playerIds),
    settled: rowsWhere(
      settlements,
      settlements.roundId,
      [...stakes, ...results].map((message) => message.roundId),
    ),
    refused: rowsWhere(refusals, refusals.id, [
      ...stakes.map((stake) => stake.roundId),
      ...purchases.map((purchase) => purchase.debitId),
    ]),
    purchased: rowsWhere(ledger, ledger.ref, debitIds, "kind = 'purchase'"),
    off: rowsWhere(
      switches,
      switches.scope,
      requests.flatMap((request) => [ALL_PLAY, request.game]),
      'not enabled',
    ),
  });
  const book = new Book(now(), known);
  await loadLosses(
    tx,
    book,
    requests.map((request) => request.playerId),
  );
  const desk: Desk = {
    book,
    switchedOff: new Set(known.off.map((row) => row.scope)),
    settled: new Map(known.settled.map((row) => [row.roundId, row])),
    refused: new Map(known.refused.map((row) => [row.id, row.refusal])),
    purchased: new Map(known.purchased.map((row) => [row.ref, row.counterCents])),
    newSettlements: [],
    newRefusals: [],
  };

  // Wins are credited first, so that they can fund the stakes of the same batch.
  for (const debit of debits) postPurchase(desk, debit, debit);
  const answers = [
    ...results.map((result) => settle(desk, result)),
    ...purchases.map((purchase) => reservePurchase(desk, purchase)),
    ...stakes.map((stake) => reserveStake(desk, stake)),
  ];
  await tx.write([
    ...book.changes(),
    insertRows(settlements, desk.newSettlements),
    insertRows(refusals, desk.newRefusals),
  ]);
  return { answers, paid: desk.newSettlements };
}

export function walletHandler({ db, log, now }: Context, metrics: Metrics): Handler<Heard> {
  return {
    topics: TOPICS,
    async handle(messages) {
      const { answers, paid } = await db.transact(
        messages.map(({ payload }) => payload.playerId),
        (tx) => decide(tx, now, messages),
      );
      for (const { roundId, game } of paid) {
        metrics.rounds.inc({ game, outcome: 'settled' });
        // No amounts: a log of wins would tell what is left in a live series.
        log.info({ roundId, game }, 'round settled');
      }
      return answers;
    },
  };
}
