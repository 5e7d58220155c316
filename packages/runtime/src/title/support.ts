import { accountOf } from '@banca/contracts/account-id';
import { ofOperator } from '../db/scopes.ts';
import { refuse } from '@banca/contracts/codes';
import type { RoundFile, StuckRound } from '@banca/contracts/operations';
import { TITLE_ROUTES, WALLET_ROUTES } from '@banca/contracts/routes/services';
import { and, isNotNull, lte, ne, or } from 'drizzle-orm';
import { type Context, later } from '../context.ts';
import { rowsWhere } from '../db/batch.ts';
import { Refused } from '../http/refused.ts';
import { publish } from '../messages.ts';
import { logAction } from '../operator-log.ts';
import type { ServiceRouter } from '../shell.ts';
import { drive } from './choosing.ts';
import { setAsideOf, VOIDED } from './failing.ts';
import type { Lifecycle } from './lifecycle.ts';
import { findRound } from './reading.ts';
import { type RoundRow, rounds } from './schema.ts';
import { STAGES } from './stages.ts';
import { reservedRounds } from './sweep.ts';

const MAX_LISTED = 1000;

/** Routes for those who look after rounds: find one, list the stuck ones, drive one on, void one. */
export function supportRoutes(context: Context, route: ServiceRouter, lifecycle: Lifecycle): void {
  const { db, name: game } = context;

  async function fileOf(roundId: string, who: { operator: string }): Promise<RoundFile> {
    const { row, round } = await findRound(context, roundId, who);
    return {
      playerId: row.playerId,
      requestId: row.requestId,
      bet: row.bet,
      round,
      setAside: setAsideOf(row),
    };
  }

  function stuck(row: RoundRow): StuckRound {
    const since = (row.stage === 'offered' ? row.offerExpiresAt : row.actions.at(-1)?.at) ?? row.createdAt;
    const { waitingFor } = STAGES[row.stage];
    return { roundId: row.id, playerId: row.playerId, game, waitingFor, since, setAside: setAsideOf(row) };
  }

  route(TITLE_ROUTES.findRound, ({ params, who }) => fileOf(params.roundId, who));

  route(TITLE_ROUTES.stuckRounds, async ({ query, who: { operator } }) => {
    const before = later(context.now(), -1000 * query.olderThanSeconds);
    const overdue = and(
      isNotNull(rounds.dueAt),
      ofOperator(rounds.playerId, operator),
      lte(rounds.createdAt, before),
      or(ne(rounds.stage, 'offered'), lte(rounds.offerExpiresAt, before)),
    );
    const rows = await db.read(async ({ orm }) => orm.select().from(rounds).where(overdue).limit(MAX_LISTED));
    for await (const page of reservedRounds(context, before)) {
      if (rows.length >= MAX_LISTED) break;
      const ids = page
        .filter((open) => accountOf(open.playerId).operator === operator && !accountOf(open.playerId).demo)
        .map((open) => open.roundId);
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
    const { row, round } = await findRound(context, roundId, who);
    const messages = await lifecycle.apply([row], (batch, locked) => drive(batch, locked, batch.now));
    const sent = messages.map((message) => message.topic);
    await db.transact([], (tx) =>
      tx.write([logAction(who, 'round.drive', roundId, { status: round.status }, { sent })]),
    );
    await publish(context.bus, messages);
    return fileOf(roundId, who);
  });

  route(TITLE_ROUTES.voidRound, async ({ params: { roundId }, body: { reason }, who }) => {
    const { row, round } = await findRound(context, roundId, who);
    if (row.refusal?.code === VOIDED.code) return fileOf(roundId, who);
    const { playerId } = row;
    const { openRounds } = await context.ask('wallet', WALLET_ROUTES.player, { params: { playerId } });
    if (!row.failure?.isSetAside || openRounds.some((open) => open.roundId === roundId))
      throw new Refused(refuse('ROUND_NOT_SET_ASIDE', 'the round must be set aside, and refunded first'));
    const before = { status: round.status, setAside: setAsideOf(row) };
    const messages = await lifecycle.markVoid(row);
    await db.transact([], (tx) => tx.write([logAction(who, 'round.void', roundId, before, { reason })]));
    await publish(context.bus, messages);
    return fileOf(roundId, who);
  });
}
