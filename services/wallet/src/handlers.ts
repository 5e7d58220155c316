import type { Message } from '@banca/contracts/topics';
import { accountOf } from '@banca/contracts/account-id';
import { DEFAULT_SETTINGS } from '@banca/contracts/operator';
import type { Operators } from '@banca/runtime/operators';
import { homeAccountId } from './player-controls.ts';
import type { Context } from '@banca/runtime/context';
import { deleteRows, insertRows, type Loaded, rowsWhere, saveRows } from '@banca/runtime/db/batch';
import type { Transaction } from '@banca/runtime/db/database';
import { payloadsOf } from '@banca/runtime/messages';
import type { Shell } from '@banca/runtime/shell';
import { Book } from './book.ts';
import { countSpending } from './count-spending.ts';
import { Caller, type Review } from './outside/caller.ts';
import type { Secrets } from './outside/keys.ts';
import { heldKinds } from './outside/kind-lock.ts';
import type { Links } from './outside/links.ts';
import { storedWaiting, transactionsOf } from './outside/load.ts';
import { type Job, OutsideBatch } from './outside/outside-batch.ts';
import { tokens, type WalletMessage, waitingMessages } from './outside/schema.ts';
import { clockIdOf } from './play-clock.ts';
import { type Batch, postPurchase, reservePurchase, reserveStake, settle } from './rounds.ts';
import {
  ALL_PLAY,
  accounts,
  grants,
  reservations,
  ledger,
  playClocks,
  refusals,
  type SettlementRow,
  settlements,
  switches,
  switchScope,
} from './schema.ts';

const TOPICS = ['stake.requested', 'purchase.requested', 'zball.debited', 'round.resolved'] as const;
const SWEEP_PAUSE_MS = 500;

export interface Parts {
  operators: Operators;
  links: Links;
  secrets: Secrets;
}

/** Besides its messages, a batch may hold calls to operators' wallets that have ended or are overdue. */
interface Work {
  messages: readonly WalletMessage[];
  reviews: readonly Review[];
  /** Stored messages whose answers have been published since the last batch. */
  publishedIds: readonly string[];
}

function lookupsFor(links: Links, { messages, reviews, publishedIds }: Work) {
  const stakes = payloadsOf(messages, 'stake.requested');
  const purchases = payloadsOf(messages, 'purchase.requested');
  const debits = payloadsOf(messages, 'zball.debited');
  const results = payloadsOf(messages, 'round.resolved');
  const requests = [...stakes, ...purchases];
  const payloads = messages.map(({ payload }) => payload);
  // Word of a loss moves no money, and no message waits for it.
  const ofMoney = reviews.filter(({ kind }) => kind !== 'close');
  const playerIds = [...payloads, ...ofMoney].map(({ playerId }) => playerId);
  const isOutside = ({ playerId }: { playerId: string }): boolean => links.ofAccount(playerId) !== undefined;
  const debitIds = [...purchases, ...debits, ...results.flatMap((result) => result.purchases)].map(
    (debit) => debit.debitId,
  );
  // A request that comes back with a review has its debit already.
  const isFromBus = reviews.length === 0;

  return {
    accounts: rowsWhere(accounts, accounts.playerId, [
      ...playerIds,
      ...requests.map(({ playerId }) => homeAccountId(playerId)),
    ]),
    reservations: rowsWhere(reservations, reservations.playerId, playerIds),
    clocks: rowsWhere(
      playClocks,
      playClocks.playerId,
      requests.map(({ playerId }) => clockIdOf(playerId)),
    ),
    grants: rowsWhere(
      grants,
      grants.id,
      [...stakes, ...results.map(({ round }) => round)].flatMap(({ grantId }) => grantId ?? []),
    ),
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
    transactions: transactionsOf([...payloads.filter(isOutside), ...reviews].map(({ roundId }) => roundId)),
    tokens: rowsWhere(
      tokens,
      tokens.playerId,
      (isFromBus ? requests : []).filter(isOutside).map(({ playerId }) => playerId),
    ),
    // A cash bet on the ledger needs money there, which alone keeps the kind from changing.
    kinds: heldKinds(
      (isFromBus ? stakes : [])
        .filter((stake) => stake.grantId || isOutside(stake))
        .map(({ playerId }) => accountOf(playerId).operator),
    ),
    stored: storedWaiting(
      ofMoney.map(({ roundId }) => roundId),
      [...publishedIds, ...reviews.flatMap(({ waiting }) => waiting?.id ?? [])],
    ),
  };
}

async function decide(
  tx: Transaction,
  now: () => string,
  { operators, links }: Parts,
  { messages, reviews, publishedIds }: Work,
  known: Loaded<ReturnType<typeof lookupsFor>>,
): Promise<{ answers: Message[]; paid: SettlementRow[]; jobs: Job[]; waitingIds: Set<string> }> {
  const stakes = payloadsOf(messages, 'stake.requested');
  const purchases = payloadsOf(messages, 'purchase.requested');
  const debits = payloadsOf(messages, 'zball.debited');
  const results = payloadsOf(messages, 'round.resolved');
  const book = new Book(now(), known);
  for (const { playerId } of [...stakes, ...purchases]) {
    const terms = operators.find(accountOf(playerId));
    if ('settings' in terms) await countSpending(tx, book, book.player(playerId), terms.settings.timeZone);
  }
  const outside = new OutsideBatch(book, (playerId) => links.ofAccount(playerId), known);
  for (const review of reviews) if ('ending' in review) outside.record(review);
  outside.expire();
  const batch: Batch = {
    book,
    outside,
    switchedOff: new Set(known.off.map((row) => row.scope)),
    changingWallet: new Set(
      known.kinds
        .filter(({ operator, kind }) => kind !== operators.settingsOf(operator)?.wallet.kind)
        .map(({ operator }) => operator),
    ),
    settled: new Map(known.settled.map((row) => [row.roundId, row])),
    refused: new Map(known.refused.map((row) => [row.id, row.refusal])),
    purchased: new Map(known.purchased.map((row) => [row.ref, row.counterCents])),
    clocks: new Map(known.clocks.map((row) => [row.playerId, row])),
    settingsOf(playerId) {
      const terms = operators.find(accountOf(playerId));
      return 'settings' in terms ? terms.settings : DEFAULT_SETTINGS;
    },
    newClocks: new Map(),
    newSettlements: [],
    newRefusals: [],
  };

  // Wins are credited first, so that they can fund the stakes of the same batch.
  for (const debit of debits) postPurchase(batch, debit, debit);
  const decided = [
    ...results.map((payload) => [{ topic: 'round.resolved', payload }, settle(batch, payload)] as const),
    ...purchases.map(
      (payload) => [{ topic: 'purchase.requested', payload }, reservePurchase(batch, payload)] as const,
    ),
    ...stakes.map(
      (payload) => [{ topic: 'stake.requested', payload }, reserveStake(batch, payload)] as const,
    ),
  ];
  for (const result of results) if (batch.settled.has(result.roundId)) outside.settled(result);
  outside.startCalls();
  const answers = decided.flatMap(([request, answer]) => outside.answer(request, answer) ?? []);
  await tx.write([
    ...book.changes(),
    saveRows(playClocks, batch.newClocks.values()),
    insertRows(settlements, batch.newSettlements),
    insertRows(refusals, batch.newRefusals),
    ...outside.changes(),
    deleteRows(waitingMessages, waitingMessages.id, publishedIds),
  ]);
  return {
    answers,
    paid: batch.newSettlements,
    jobs: [...outside.jobs.values()],
    waitingIds: new Set(outside.waiting.keys()),
  };
}

/** Returns what makes the calls to operators' wallets, which must be stopped with the service. */
export function handleRounds(context: Context, shell: Shell, parts: Parts): Caller {
  const { db, log, now } = context;
  const caller = new Caller(context, parts.links, parts.secrets, (reviews, publishedIds) =>
    db.transact(
      reviews.map(({ playerId }) => playerId),
      async (tx) => {
        const inHand = reviews.flatMap(({ waiting }) => waiting ?? []);
        const work = { messages: inHand.map(({ message }) => message), reviews, publishedIds };
        let known = await tx.load(lookupsFor(parts.links, work));
        // Only a repeat, a slow call or a crash leaves a message that is not in hand, so one load mostly does.
        const { stored } = known;
        work.messages.push(...stored.map(({ message }) => message));
        if (stored.length > 0) known = await tx.load(lookupsFor(parts.links, work));
        const { answers, jobs, waitingIds } = await decide(tx, now, parts, work, known);
        const answeredIds = [...inHand.filter(({ message }) => message.topic === 'round.resolved'), ...stored]
          .map(({ id }) => id)
          .filter((id) => !waitingIds.has(id));
        return { answers, answeredIds, jobs };
      },
    ),
  );
  shell.every("sweep of operators' wallets", SWEEP_PAUSE_MS, () => caller.sweep());

  shell.consume({
    topics: TOPICS,
    beforeCommit: (spareMs) => caller.storeWaiting(spareMs),
    async handle(messages) {
      await parts.operators.prepare(messages.map(({ payload }) => accountOf(payload.playerId)));
      const work = { messages, reviews: [], publishedIds: [] };
      const { answers, paid, jobs } = await db.transact(
        messages.map(({ payload }) => payload.playerId),
        async (tx) => decide(tx, now, parts, work, await tx.load(lookupsFor(parts.links, work))),
      );
      caller.start(jobs);
      for (const { roundId, game } of paid) {
        shell.metrics.rounds.inc({ game, outcome: 'settled' });
        // No amounts: a log of wins would tell what is left in a live series.
        log.info({ roundId, game }, 'round settled');
      }
      return answers;
    },
  });
  return caller;
}
