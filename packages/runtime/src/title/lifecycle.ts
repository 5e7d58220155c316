import { refuse } from '@banca/contracts/codes';
import { envelope, type Message } from '@banca/contracts/topics';
import { slug } from '@banca/contracts/values';
import { wordsOf } from '@banca/sdk/engine';
import type { Words } from '@banca/sdk/fair';
import type { Types } from '@banca/sdk/title';
import type { Handler } from '../consumer.ts';
import type { Context } from '../context.ts';
import { type Change, insertRows, rowsWhere, saveRows } from '../db/batch.ts';
import type { Transaction } from '../db/database.ts';
import { event, payloadsOf } from '../messages.ts';
import type { Metrics } from '../metrics.ts';
import { Batch, type Rules } from './batch.ts';
import { freshRolls, placeBet, rolled, stakeRefused } from './betting.ts';
import type { Catalogue } from './catalogue.ts';
import { actionIdOf, actionRequested, drive, purchaseAnswered } from './choosing.ts';
import { answeredActions, memories, type RoundRow, rounds } from './schema.ts';

const TOPICS = [
  'round.requested',
  'stake.refused',
  'roll.generated',
  'action.requested',
  'purchase.reserved',
  'purchase.refused',
] as const;
type ConsumedTopic = (typeof TOPICS)[number];

/** For a title with tables of its own. Both run in the batch's transaction, under its players' locks. */
export interface StorageHooks<T extends Types> {
  /** One draw for each newly rolled round, in order. `words` is a fresh copy of the round's own stream. */
  draw?(tx: Transaction, rolledRounds: readonly { row: RoundRow; words: Words }[]): Promise<T['Draw'][]>;
  /** Rounds that have just resolved. The changes are written with the rounds themselves. */
  finished?(
    tx: Transaction,
    finishedRounds: readonly { row: RoundRow; state: T['State'] }[],
  ): Promise<Change[]>;
}

export interface Lifecycle {
  handler: Handler<ConsumedTopic>;
  /** Drives those of the rounds that, once locked, still pass the test. Returns what to publish. */
  drive(
    targets: readonly { id: string; playerId: string }[],
    stillNeeds: (row: RoundRow) => boolean,
  ): Promise<readonly Message[]>;
}

/** The round lifecycle that every title shares: load a batch, decide in pure code, write, return messages. */
export function createLifecycle<T extends Types>(
  context: Context,
  metrics: Metrics,
  rules: Rules<T>,
  catalogue: Catalogue<T>,
  hooks: StorageHooks<T>,
): Lifecycle {
  const { title } = rules;

  async function inBatch(
    playerIds: readonly string[],
    decide: (tx: Transaction) => Promise<Batch<T>>,
  ): Promise<readonly Message[]> {
    const batch = await context.db.transact(playerIds, async (tx) => {
      const decided = await decide(tx);
      await tx.write([
        saveRows(rounds, decided.changedRounds),
        insertRows(answeredActions, decided.newAnswers),
        saveRows(memories, decided.changedMemories.values()),
        ...((decided.finished.length > 0 && (await hooks.finished?.(tx, decided.finished))) || []),
      ]);
      return decided;
    });
    metrics.rounds.inc({ game: title.id, outcome: 'resolved' }, batch.finished.length);
    for (const { id: roundId, refusal } of batch.changedRounds) {
      if (!refusal) continue;
      metrics.rounds.inc({ game: title.id, outcome: 'refused' });
      context.log.info({ roundId, code: refusal.code }, 'round refused');
    }
    return batch.outbox;
  }

  async function decideMessages(
    tx: Transaction,
    messages: readonly Message<ConsumedTopic>[],
  ): Promise<Batch<T>> {
    const bets = payloadsOf(messages, 'round.requested');
    const rolls = payloadsOf(messages, 'roll.generated');
    const actions = payloadsOf(messages, 'action.requested');
    const purchases = [
      ...payloadsOf(messages, 'purchase.reserved'),
      ...payloadsOf(messages, 'purchase.refused'),
    ];
    const bettors = bets.map((bet) => bet.playerId);
    const known = await tx.load({
      rounds: rowsWhere(
        rounds,
        rounds.id,
        messages.map(({ payload }) => payload.roundId),
      ),
      open: rowsWhere(rounds, rounds.playerId, bettors, 'due_at is not null'),
      answered: rowsWhere(answeredActions, answeredActions.id, [
        ...actions.map(actionIdOf),
        ...purchases.map((answer) => answer.debitId),
      ]),
      memories: rowsWhere(memories, memories.playerId, title.memory ? bettors : []),
    });
    await catalogue.fetch(
      tx,
      known.rounds.map((row) => row.mathVersion),
    );
    const batch = new Batch(rules, context.now(), { ...known, rounds: [...known.rounds, ...known.open] });

    const fresh = hooks.draw ? freshRolls(batch, rolls) : [];
    const draws =
      fresh.length > 0
        ? await hooks.draw?.(
            tx,
            fresh.map((roll) => ({ row: batch.roundOf(roll), words: wordsOf(roll.digests)[0] })),
          )
        : [];
    const drawByRoll = new Map(fresh.map((roll, index) => [roll, draws?.[index]]));

    // Topics have no order between them, so whatever can end a round goes before new bets.
    for (const roll of rolls) rolled(batch, roll, drawByRoll.get(roll) ?? null);
    for (const refusal of payloadsOf(messages, 'stake.refused')) stakeRefused(batch, refusal);
    for (const answer of purchases) purchaseAnswered(batch, answer);
    for (const action of actions) actionRequested(batch, action);
    if (bets.length > 0) {
      const inPlay = await catalogue.current(tx);
      for (const bet of bets) placeBet(batch, bet, inPlay);
    }
    return batch;
  }

  return {
    handler: {
      topics: TOPICS,
      // A message that names no title at all is everyone's to report.
      wants: ({ game }) => game === title.id || !slug.safeParse(game).success,
      refuseInvalid(topic, fields, cause) {
        const { data } = envelope.safeParse(fields);
        if (!data || (topic !== 'round.requested' && topic !== 'action.requested')) return undefined;
        const answer = topic === 'round.requested' ? 'round.refused' : 'action.refused';
        return event(answer, { ...data, inReplyTo: data.id }, context.now(), {
          refusal: refuse('INVALID_REQUEST', cause),
        });
      },
      handle: (messages) =>
        inBatch(
          messages.map(({ payload }) => payload.playerId),
          (tx) => decideMessages(tx, messages),
        ),
    },

    drive: (targets, stillNeeds) =>
      inBatch(
        targets.map((target) => target.playerId),
        async (tx) => {
          const known = await tx.load({
            rounds: rowsWhere(
              rounds,
              rounds.id,
              targets.map((target) => target.id),
            ),
          });
          await catalogue.fetch(
            tx,
            known.rounds.map((row) => row.mathVersion),
          );
          const batch = new Batch(rules, context.now(), { ...known, answered: [], memories: [] });
          for (const row of known.rounds) if (stillNeeds(row)) drive(batch, row);
          return batch;
        },
      ),
  };
}
