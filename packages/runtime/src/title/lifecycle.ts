import type { Message, Payload } from '@banca/contracts/topics';
import type { Types } from '@banca/sdk/title';
import type { Context } from '../context.ts';
import { rowsWhere } from '../db/batch.ts';
import { causeOf } from '../log.ts';
import { Batch, type Rules } from './batch.ts';
import { refuseLostBet } from './betting.ts';
import { failed, voided } from './failing.ts';
import { announce } from './progress.ts';
import type { RunBatch } from './run-batch.ts';
import { type RoundRow, rounds } from './schema.ts';

export type Target = Pick<RoundRow, 'id' | 'playerId'>;

/** What the sweep, staff and a recovery do to rounds, with no message to prompt it. */
export interface Lifecycle {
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

export function createLifecycle<T extends Types>(
  context: Context,
  rules: Rules<T>,
  runBatch: RunBatch<T>,
): Lifecycle {
  function onRounds(
    targets: readonly Target[],
    decide: (batch: Batch<T>) => void,
  ): Promise<readonly Message[]> {
    const ids = targets.map((target) => target.id);
    return runBatch(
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
    return runBatch([playerId], async (tx) => {
      const known = await tx.load({ rounds: rowsWhere(rounds, rounds.id, [id]) });
      const batch = new Batch(rules, context.now(), { ...known, answered: [], memories: [] });
      for (const row of known.rounds) if (row.playerId === playerId) decide(batch, row);
      return batch;
    });
  }

  return {
    apply: (targets, decide) =>
      onRounds(targets, (batch) => {
        for (const row of [...batch.rounds.values()]) decide(batch, row);
      }),
    async recordFailure(target, error) {
      let wasFailing = false;
      await onBrokenRound(target, (batch, row) => {
        wasFailing = row.failure !== null;
        if (row.dueAt !== null) failed(batch, row, causeOf(error));
      });
      return wasFailing;
    },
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
