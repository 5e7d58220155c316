import type { RoundFile, StuckRound } from '@banca/contracts/operations';
import { TITLE_ROUTES } from '@banca/contracts/routes/services';
import { and, isNotNull, lte, ne, or } from 'drizzle-orm';
import { type Context, later } from '../context.ts';
import { rowsWhere } from '../db/batch.ts';
import { publish } from '../messages.ts';
import { logAction } from '../operator-log.ts';
import type { ServiceRouter } from '../shell.ts';
import type { Lifecycle } from './lifecycle.ts';
import { findRound } from './reading.ts';
import { type RoundRow, rounds } from './schema.ts';
import { heldRounds } from './sweep.ts';

const MAX_LISTED = 1000;
const WAITING_FOR = {
  staking: 'roll',
  offered: 'expiry',
  buying: 'purchase',
  resolved: 'settlement',
  refused: 'settlement',
} as const;

/** Routes for those who look after rounds: find one, list the stuck ones, drive one on. */
export function supportRoutes(context: Context, route: ServiceRouter, lifecycle: Lifecycle): void {
  const { db, name: game } = context;

  async function fileOf(roundId: string): Promise<RoundFile> {
    const { row, round } = await findRound(context, roundId);
    return { playerId: row.playerId, requestId: row.requestId, bet: row.bet, round };
  }

  function stuck(row: RoundRow): StuckRound {
    const since = (row.stage === 'offered' ? row.offerExpiresAt : row.actions.at(-1)?.at) ?? row.createdAt;
    return { roundId: row.id, playerId: row.playerId, game, waitingFor: WAITING_FOR[row.stage], since };
  }

  route(TITLE_ROUTES.findRound, ({ params }) => fileOf(params.roundId));

  route(TITLE_ROUTES.stuckRounds, async ({ query }) => {
    const before = later(context.now(), -1000 * query.olderThanSeconds);
    const overdue = and(
      isNotNull(rounds.dueAt),
      lte(rounds.createdAt, before),
      or(ne(rounds.stage, 'offered'), lte(rounds.dueAt, before)),
    );
    const rows = await db.read(async ({ orm }) => orm.select().from(rounds).where(overdue).limit(MAX_LISTED));
    for await (const held of heldRounds(context, before)) {
      if (rows.length >= MAX_LISTED) break;
      const ids = held.map((open) => open.roundId);
      rows.push(
        ...(
          await db.read((reader) =>
            reader.load({ over: rowsWhere(rounds, rounds.id, ids, 'due_at is null') }),
          )
        ).over,
      );
    }
    return {
      rounds: rows
        .map(stuck)
        .filter((round) => round.since <= before)
        .slice(0, MAX_LISTED),
    };
  });

  route(TITLE_ROUTES.driveRound, async ({ params: { roundId }, who }) => {
    const { row, round } = await findRound(context, roundId);
    const messages = await lifecycle.drive([row], () => true);
    const sent = messages.map((message) => message.topic);
    await db.transact([], (tx) =>
      tx.write([logAction(who, 'round.drive', roundId, { status: round.status }, { sent })]),
    );
    await publish(context.bus, messages);
    return fileOf(roundId);
  });
}
