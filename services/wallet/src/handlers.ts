import type { Message } from '@banca/contracts/topics';
import { accountOf } from '@banca/contracts/account-id';
import type { Operators } from '@banca/runtime/operators';
import { homeAccountId } from './player-controls.ts';
import type { Handler } from '@banca/runtime/consumer';
import type { Context } from '@banca/runtime/context';
import { insertRows, rowsWhere } from '@banca/runtime/db/batch';
import type { Transaction } from '@banca/runtime/db/database';
import { payloadsOf } from '@banca/runtime/messages';
import type { Metrics } from '@banca/runtime/metrics';
import { Book } from './book.ts';
import { countSpending } from './count-spending.ts';
import { type Batch, postPurchase, reservePurchase, reserveStake, settle } from './rounds.ts';
import {
  ALL_PLAY,
  accounts,
  reservations,
  ledger,
  refusals,
  type SettlementRow,
  settlements,
  switches,
  switchScope,
} from './schema.ts';

const TOPICS = ['stake.requested', 'purchase.requested', 'zball.debited', 'round.resolved'] as const;
type Topic = (typeof TOPICS)[number];

async function decide(
  tx: Transaction,
  now: () => string,
  operators: Operators,
  messages: readonly Message<Topic>[],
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
    accounts: rowsWhere(accounts, accounts.playerId, [
      ...playerIds,
      ...requests.map(({ playerId }) => homeAccountId(playerId)),
    ]),
    reservations: rowsWhere(reservations, reservations.playerId, playerIds),
    settled: rowsWhere(
      settlements,
      settlements.roundId,
      [...stakes, ...results].map((message) => message.roundId),
    ),
    refused: rowsWhere(refusals, refusals.id, [
      ...messages.map(({ payload }) => payload.roundId),
      ...purchases.map((purchase) => purchase.debitId),
    ]),
    purchased: rowsWhere(ledger, ledger.ref, debitIds, "kind = 'purchase'"),
    off: rowsWhere(
      switches,
      switches.scope,
      requests.flatMap(({ playerId, game }) =>
        [ALL_PLAY, game].map((target) => switchScope(accountOf(playerId).operator, target)),
      ),
      'not enabled',
    ),
  });
  const book = new Book(now(), known);
  for (const { playerId } of requests) {
    const terms = operators.find(accountOf(playerId));
    if ('settings' in terms) await countSpending(tx, book, book.player(playerId), terms.settings.timeZone);
  }
  const batch: Batch = {
    book,
    switchedOff: new Set(known.off.map((row) => row.scope)),
    settled: new Map(known.settled.map((row) => [row.roundId, row])),
    refused: new Map(known.refused.map((row) => [row.id, row.refusal])),
    purchased: new Map(known.purchased.map((row) => [row.ref, row.counterCents])),
    newSettlements: [],
    newRefusals: [],
  };

  // Wins are credited first, so that they can fund the stakes of the same batch.
  for (const debit of debits) postPurchase(batch, debit, debit);
  const answers = [
    ...results.map((result) => settle(batch, result)),
    ...purchases.map((purchase) => reservePurchase(batch, purchase)),
    ...stakes.map((stake) => reserveStake(batch, stake)),
  ];
  await tx.write([
    ...book.changes(),
    insertRows(settlements, batch.newSettlements),
    insertRows(refusals, batch.newRefusals),
  ]);
  return { answers, paid: batch.newSettlements };
}

export function walletHandler(
  { db, log, now }: Context,
  metrics: Metrics,
  operators: Operators,
): Handler<Topic> {
  return {
    topics: TOPICS,
    async handle(messages) {
      await operators.prepare(messages.map(({ payload }) => accountOf(payload.playerId)));
      const { answers, paid } = await db.transact(
        messages.map(({ payload }) => payload.playerId),
        (tx) => decide(tx, now, operators, messages),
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
