import type { Message } from '@banca/contracts/topics';
import type { Types } from '@banca/sdk/title';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../context.ts';
import { insertRows, saveRows } from '../db/batch.ts';
import type { Transaction } from '../db/database.ts';
import type { Metrics } from '../metrics.ts';
import { Batch, type Known, type Rules } from './batch.ts';
import type { Catalogue } from './catalogue.ts';
import type { Hooks } from './hooks.ts';
import type { Downtime } from './offer-time.ts';
import { downtimeOf } from './outages.ts';
import { answeredActions, memories, type RoundRow, rounds } from './schema.ts';

/** Makes a batch of what was loaded, with its rounds' maths and the downtime of its overdue offers. */
export type StartBatch<T extends Types> = (known: Known) => Promise<Batch<T>>;

/** Loads, decides and writes in one transaction, under the players' locks. Returns what to publish. */
export type RunBatch<T extends Types> = (
  playerIds: readonly string[],
  decide: (tx: Transaction, start: StartBatch<T>) => Promise<Batch<T>>,
) => Promise<readonly Message[]>;

/** Rolls a transaction back, since the wallet must be asked how much time these offers are owed. */
class OffersOverdue extends Error {
  rows: readonly RoundRow[] = [];
}

export function batchRunner<T extends Types>(
  context: Context,
  metrics: Metrics,
  rules: Rules<T>,
  catalogue: Catalogue<T>,
  hooks: Hooks<T>,
): RunBatch<T> {
  const game = rules.title.id;

  async function write(tx: Transaction, batch: Batch<T>): Promise<void> {
    await tx.write([
      saveRows(rounds, batch.changedRounds),
      insertRows(answeredActions, batch.newAnswers),
      saveRows(memories, batch.changedMemories.values()),
      ...((batch.finished.length > 0 && hooks.finished?.(batch.finished)) || []),
    ]);
    // No bet may build on a round that was voided after it resolved.
    for (const { id, playerId } of batch.voided)
      await tx.orm.delete(memories).where(and(eq(memories.playerId, playerId), eq(memories.roundId, id)));
  }

  function report(batch: Batch<T>): void {
    metrics.rounds.inc({ game, outcome: 'resolved' }, batch.finished.length);
    for (const { id: roundId, refusal, failure } of batch.changedRounds) {
      if (failure?.isSetAside) context.log.error({ roundId, cause: failure.cause }, 'round set aside');
      if (!refusal) continue;
      metrics.rounds.inc({ game, outcome: 'refused' });
      context.log.info({ roundId, code: refusal.code }, 'round refused');
    }
  }

  async function start(
    tx: Transaction,
    known: Known,
    downtime: ReadonlyMap<string, Downtime[]>,
  ): Promise<Batch<T>> {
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
  }

  return async (playerIds, decide) => {
    const downtime = new Map<string, Downtime[]>();
    for (;;) {
      try {
        const batch = await context.db.transact(playerIds, async (tx) => {
          const decided = await decide(tx, (known) => start(tx, known, downtime));
          await write(tx, decided);
          return decided;
        });
        report(batch);
        return batch.outbox;
      } catch (error) {
        if (!(error instanceof OffersOverdue)) throw error;
        for (const [roundId, periods] of await downtimeOf(context, rules.offerTtlMs, error.rows))
          downtime.set(roundId, periods);
      }
    }
  };
}
