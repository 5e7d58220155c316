import { accountOf } from '@banca/contracts/account-id';
import { refuse } from '@banca/contracts/codes';
import { envelope } from '@banca/contracts/topics';
import { slug } from '@banca/contracts/values';
import { wordsOf } from '@banca/sdk/engine';
import type { Types } from '@banca/sdk/title';
import type { Handler, Received } from '../consumer.ts';
import { rowsWhere } from '../db/batch.ts';
import type { Transaction } from '../db/database.ts';
import { event, payloadsOf } from '../messages.ts';
import { OutageError } from '../outage.ts';
import type { Batch } from './batch.ts';
import { freshRolls, placeBet, rolled, stakeRefused, termsOfBet } from './betting.ts';
import { actionIdOf, actionRequested, purchaseAnswered } from './choosing.ts';
import type { Hooks } from './hooks.ts';
import type { Lifecycle } from './lifecycle.ts';
import type { Served } from './maths-store.ts';
import { onSaleReader } from './on-sale.ts';
import type { RunBatch, StartBatch } from './run-batch.ts';
import { answeredActions, memories, rounds } from './schema.ts';
import { prepared } from './series/not-prepared.ts';

const TOPICS = [
  'round.requested',
  'stake.refused',
  'roll.generated',
  'action.requested',
  'purchase.reserved',
  'purchase.refused',
] as const;
type ConsumedTopic = (typeof TOPICS)[number];

/** Only these move a round on whatever its player does, so only their failures count against it. */
const OWN_STEPS: readonly ConsumedTopic[] = ['roll.generated', 'purchase.reserved'];

/** How every title handles its messages: load a batch, decide in pure code, write, return the answers. */
export function titleHandler<T extends Types>(
  { context, title, catalogue, operators }: Served<T>,
  hooks: Hooks<T>,
  runBatch: RunBatch<T>,
  lifecycle: Lifecycle,
): Handler<ConsumedTopic> {
  async function decide(
    tx: Transaction,
    start: StartBatch<T>,
    messages: readonly Received<ConsumedTopic>[],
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
      memories: rowsWhere(memories, memories.playerId, title.rules.memory ? bettors : []),
    });
    const batch = await start({ ...known, rounds: [...known.rounds, ...known.open] });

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
    for (const { topic, payload, sentAt } of messages)
      if (topic === 'action.requested') actionRequested(batch, payload, new Date(sentAt).toISOString());
    const onSaleTo = onSaleReader(tx, catalogue, hooks);
    for (const { topic, payload, sentAt } of messages) {
      if (topic !== 'round.requested') continue;
      const terms = termsOfBet(operators, payload);
      if ('code' in terms)
        batch.send('round.refused', { ...payload, id: payload.roundId }, payload.id, { refusal: terms });
      else placeBet(batch, payload, await onSaleTo(payload, terms), new Date(sentAt).toISOString());
    }
    return batch;
  }

  return {
    topics: TOPICS,
    // No title owns a message without a valid `game`, so each one dead-letters it.
    wants: ({ game }) => game === title.id || !slug.safeParse(game).success,
    refuseInvalid(topic, fields, cause) {
      const { data } = envelope.safeParse(fields);
      if (!data || (topic !== 'round.requested' && topic !== 'action.requested')) return undefined;
      const answer = topic === 'round.requested' ? 'round.refused' : 'action.refused';
      return event(answer, { ...data, inReplyTo: data.id }, context.now(), {
        refusal: refuse('INVALID_REQUEST', cause),
      });
    },
    async handle(messages) {
      await operators.prepare(
        // A roll may open a series, of the operator's size.
        [
          ...payloadsOf(messages, 'round.requested'),
          ...(hooks.draw ? payloadsOf(messages, 'roll.generated') : []),
        ].map(({ playerId }) => accountOf(playerId)),
      );
      try {
        return await prepared(() =>
          runBatch(
            messages.map(({ payload }) => payload.playerId),
            (tx, start) => decide(tx, start, messages),
          ),
        );
      } catch (error) {
        const [only, another] = messages;
        if (error instanceof OutageError || !only || another || !OWN_STEPS.includes(only.topic)) throw error;
        const { roundId: id, playerId } = only.payload;
        // Only a round's first failure is stored as a dead letter.
        if (await lifecycle.recordFailure({ id, playerId }, error)) return [];
        throw error;
      }
    },
  };
}
