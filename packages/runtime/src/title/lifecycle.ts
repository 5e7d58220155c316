import { accountOf } from '@banca/contracts/account-id';
import type { Operators } from '../operators.ts';
import { refuse } from '@banca/contracts/codes';
import { envelope, type Message, type Payload } from '@banca/contracts/topics';
import { slug } from '@banca/contracts/values';
import { wordsOf } from '@banca/sdk/engine';
import type { Words } from '@banca/sdk/fair';
import type { Pool } from '@banca/sdk/server';
import type { Types } from '@banca/sdk/title';
import { and, eq } from 'drizzle-orm';
import type { Handler, Received } from '../consumer.ts';
import type { Context } from '../context.ts';
import { type Change, insertRows, rowsWhere, saveRows } from '../db/batch.ts';
import type { Transaction } from '../db/database.ts';
import { causeOf } from '../log.ts';
import { event, payloadsOf } from '../messages.ts';
import type { Metrics } from '../metrics.ts';
import { OutageError } from '../outage.ts';
import { Batch, type Known, type Rules } from './batch.ts';
import {
  freshRolls,
  type InPlay,
  placeBet,
  refuseLostBet,
  rolled,
  stakeRefused,
  termsOfBet,
} from './betting.ts';
import type { Catalogue } from './catalogue.ts';
import { actionIdOf, actionRequested, purchaseAnswered } from './choosing.ts';
import { failed, voided } from './failing.ts';
import type { Downtime } from './offer-time.ts';
import { downtimeOf } from './outages.ts';
import { poolOf } from './pools.ts';
import { prepared } from './series/not-prepared.ts';
import { announce } from './progress.ts';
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
  /** For a game of chance that some operators sell as tickets. */
  series?: { inPlay(tx: Transaction, pool: Pool): Promise<InPlay<T>>; ordinaryOf(version: string): string };
  /** One draw for each newly rolled round, in order. `words` is a fresh copy of the round's own stream. */
  draw?(tx: Transaction, rolledRounds: readonly { row: RoundRow; words: Words }[]): Promise<T['Draw'][]>;
  /** Rounds that have just resolved. The changes are written with the rounds themselves. */
  finished?(
    tx: Transaction,
    finishedRounds: readonly { row: RoundRow; state: T['State'] }[],
  ): Promise<Change[]>;
}

export type Target = Pick<RoundRow, 'id' | 'playerId'>;

export interface Lifecycle {
  handler: Handler<ConsumedTopic>;
  /** Decides on each of the rounds under its player's lock, in one transaction. Returns what to publish. */
  apply(
    targets: readonly Target[],
    decide: (batch: Batch<Types>, row: RoundRow) => void,
  ): Promise<readonly Message[]>;
  /** Counts a failure against a round, if it is open. Returns whether it had been failing already. */
  recordFailure(target: Target, error: unknown): Promise<boolean>;
  /** For a round that the wallet has refunded. Returns what to publish. */
  markVoid(target: Target): Promise<readonly Message[]>;
  /** Returns how many of them had no round. */
  refuseLostBets(bets: readonly Payload<'round.requested'>[]): Promise<number>;
}

/** Rolls a transaction back, since only the wallet can say how much time these offers are owed. */
class OffersOverdue extends Error {
  rows: readonly RoundRow[] = [];
}

type StartBatch<T extends Types> = (known: Known) => Promise<Batch<T>>;

/** Only these move a round on whatever its player does, so only their failures count against it. */
const OWN_STEPS: readonly ConsumedTopic[] = ['roll.generated', 'purchase.reserved'];

/** The round lifecycle that every title shares: load a batch, decide in pure code, write, return messages. */
export function createLifecycle<T extends Types>(
  context: Context,
  metrics: Metrics,
  rules: Rules<T>,
  catalogue: Catalogue<T>,
  hooks: StorageHooks<T>,
  operators: Operators,
): Lifecycle {
  const { title } = rules;

  async function write(tx: Transaction, batch: Batch<T>): Promise<void> {
    await tx.write([
      saveRows(rounds, batch.changedRounds),
      insertRows(answeredActions, batch.newAnswers),
      saveRows(memories, batch.changedMemories.values()),
      ...((batch.finished.length > 0 && (await hooks.finished?.(tx, batch.finished))) || []),
    ]);
    // No bet may build on a round that was voided after it resolved.
    for (const { id, playerId } of batch.voided)
      await tx.orm.delete(memories).where(and(eq(memories.playerId, playerId), eq(memories.roundId, id)));
  }

  function report(batch: Batch<T>): void {
    metrics.rounds.inc({ game: title.id, outcome: 'resolved' }, batch.finished.length);
    for (const { id: roundId, refusal, failure } of batch.changedRounds) {
      if (failure?.isSetAside) context.log.error({ roundId, cause: failure.cause }, 'round set aside');
      if (!refusal) continue;
      metrics.rounds.inc({ game: title.id, outcome: 'refused' });
      context.log.info({ roundId, code: refusal.code }, 'round refused');
    }
  }

  async function inBatch(
    playerIds: readonly string[],
    decide: (tx: Transaction, start: StartBatch<T>) => Promise<Batch<T>>,
    downtime = new Map<string, Downtime[]>(),
  ): Promise<readonly Message[]> {
    try {
      const batch = await context.db.transact(playerIds, async (tx) => {
        const decided = await decide(tx, async (known) => {
          const now = context.now();
          const rows = known.rounds.filter(
            ({ id, offerExpiresAt }) => offerExpiresAt !== null && offerExpiresAt <= now && !downtime.has(id),
          );
          if (rows.length > 0) throw Object.assign(new OffersOverdue(), { rows });
          await catalogue.fetch(
            tx,
            known.rounds.map((row) => row.mathVersion),
          );
          return new Batch(rules, now, { ...known, downtime });
        });
        await write(tx, decided);
        return decided;
      });
      report(batch);
      return batch.outbox;
    } catch (error) {
      if (!(error instanceof OffersOverdue)) throw error;
      const found = await downtimeOf(context, rules.offerTtlMs, error.rows);
      return inBatch(playerIds, decide, new Map([...downtime, ...found]));
    }
  }

  function onRounds(
    targets: readonly Target[],
    decide: (batch: Batch<T>) => void,
  ): Promise<readonly Message[]> {
    const ids = targets.map((target) => target.id);
    return inBatch(
      targets.map((target) => target.playerId),
      async (tx, start) => {
        const known = await tx.load({ rounds: rowsWhere(rounds, rounds.id, ids) });
        const batch = await start({ ...known, answered: [], memories: [] });
        decide(batch);
        return batch;
      },
    );
  }

  /** Reads no maths, which may be the very thing that fails. */
  function onBrokenRound(
    { id, playerId }: Target,
    decide: (batch: Batch<T>, row: RoundRow) => void,
  ): Promise<readonly Message[]> {
    return inBatch([playerId], async (tx) => {
      const known = await tx.load({ rounds: rowsWhere(rounds, rounds.id, [id]) });
      const batch = new Batch(rules, context.now(), { ...known, answered: [], memories: [] });
      for (const row of known.rounds) if (row.playerId === playerId) decide(batch, row);
      return batch;
    });
  }

  async function recordFailure(target: Target, error: unknown): Promise<boolean> {
    let wasFailing = false;
    await onBrokenRound(target, (batch, row) => {
      wasFailing = row.failure !== null;
      if (row.dueAt !== null) failed(batch, row, causeOf(error));
    });
    return wasFailing;
  }

  /** Another replica may have published what a bet names, so this one looks again before it refuses. */
  async function mathsFor(
    tx: Transaction,
    operator: string,
    { bet }: Payload<'round.requested'>,
    reread: Set<string>,
  ): ReturnType<Catalogue<T>['current']> {
    const cached = await catalogue.current(tx, operator);
    if (bet.mathVersion === undefined || reread.has(operator)) return cached;
    const seen = hooks.series?.ordinaryOf(bet.mathVersion as string) ?? bet.mathVersion;
    if ([...cached.values()].some(({ version }) => version === seen)) return cached;
    reread.add(operator);
    catalogue.forget();
    return catalogue.current(tx, operator);
  }

  async function decideMessages(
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
      memories: rowsWhere(memories, memories.playerId, title.memory ? bettors : []),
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
    const reread = new Set<string>();
    const seriesInPlay = new Map<string, InPlay<T>>();
    for (const { topic, payload, sentAt } of messages) {
      if (topic !== 'round.requested') continue;
      const terms = termsOfBet(operators, payload);
      if ('code' in terms) {
        batch.send('round.refused', { ...payload, id: payload.roundId }, payload.id, { refusal: terms });
        continue;
      }
      let inPlay: InPlay<T> = await mathsFor(tx, terms.operator, payload, reread);
      if (hooks.series && terms.settings.draw === 'series') {
        const pool = poolOf(accountOf(payload.playerId));
        inPlay = seriesInPlay.get(pool.id) ?? (await hooks.series.inPlay(tx, pool));
        seriesInPlay.set(pool.id, inPlay);
      }
      placeBet(batch, payload, inPlay, new Date(sentAt).toISOString(), terms.scale);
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
            inBatch(
              messages.map(({ payload }) => payload.playerId),
              (tx, start) => decideMessages(tx, start, messages),
            ),
          );
        } catch (error) {
          const [only, another] = messages;
          if (error instanceof OutageError || !only || another || !OWN_STEPS.includes(only.topic))
            throw error;
          const { roundId: id, playerId } = only.payload;
          // One dead letter says it all.
          if (await recordFailure({ id, playerId }, error)) return [];
          throw error;
        }
      },
    },

    apply: (targets, decide) =>
      onRounds(targets, (batch) => {
        for (const row of [...batch.rounds.values()]) decide(batch, row);
      }),
    recordFailure,
    markVoid: (target) =>
      onBrokenRound(target, (batch, row) => {
        voided(batch, row);
        announce(batch, row, row.inReplyTo);
      }),
    async refuseLostBets(bets) {
      let count = 0;
      await onRounds(
        bets.map(({ roundId, playerId }) => ({ id: roundId, playerId })),
        (batch) => {
          for (const bet of bets) refuseLostBet(batch, bet);
          count = batch.changedRounds.size;
        },
      );
      return count;
    },
  };
}
