import { accountOf } from '@banca/contracts/account-id';
import { refuse } from '@banca/contracts/codes';
import { type PlayedRound, RECORD_FORMAT, type Round, type RoundStatus } from '@banca/contracts/round';
import { SEED_ROUTES, TITLE_ROUTES, WALLET_ROUTES } from '@banca/contracts/routes/services';
import type { Types } from '@banca/sdk/title';
import { and, eq, inArray, isNotNull, notInArray, or, type SQL } from 'drizzle-orm';
import type { Context } from '../context.ts';
import { rowsWhere } from '../db/batch.ts';
import { onDays } from '../db/days.ts';
import { newestFirst, pageOf, pastCursor } from '../db/paging.ts';
import { Refused } from '../http/refused.ts';
import type { Operators } from '../operators.ts';
import type { ServiceRouter } from '../shell.ts';
import type { Catalogue } from './catalogue.ts';
import { present } from './present.ts';
import { type RoundRow, rounds } from './schema.ts';
import { searchRoute } from './search.ts';

/** Whole rounds: the title's rows, joined with what the wallet says of their settlement. */
export async function wholeRounds({ ask, name }: Context, rows: readonly RoundRow[]): Promise<Round[]> {
  const roundIds = rows.filter((row) => row.stage === 'resolved').map((row) => row.id);
  const settlements =
    roundIds.length > 0
      ? (await ask('wallet', WALLET_ROUTES.settlements, { body: { roundIds } })).settlements
      : [];
  const byRound = new Map(settlements.map((settlement) => [settlement.roundId, settlement]));
  return rows.map((row) => present(name, row, byRound.get(row.id)));
}

/** A round of another player, or of another operator, is as good as none. So is a demo's, to staff. */
export async function findRound(
  context: Context,
  roundId: string,
  owner: { playerId: string } | { operator: string },
): Promise<{ row: RoundRow; round: Round }> {
  const { found } = await context.db.read((reader) =>
    reader.load({ found: rowsWhere(rounds, rounds.id, [roundId]) }),
  );
  const own = found.filter((row) =>
    'playerId' in owner
      ? row.playerId === owner.playerId
      : accountOf(row.playerId).operator === owner.operator && !accountOf(row.playerId).demo,
  );
  const [[row], [round]] = [own, await wholeRounds(context, own)];
  if (!row || !round) throw new Refused(refuse('ROUND_NOT_FOUND', `there is no round ${roundId}`));
  return { row, round };
}

async function hasStatus(
  { ask }: Context,
  playerId: string,
  status: RoundStatus | undefined,
): Promise<SQL | undefined> {
  if (status === undefined) return undefined;
  if (status === 'refused') return eq(rounds.stage, 'refused');
  const isOpen = isNotNull(rounds.dueAt);
  if (status === 'awaiting_action') return and(isOpen, inArray(rounds.stage, ['offered', 'buying']));
  const unpaid = (await ask('wallet', WALLET_ROUTES.player, { params: { playerId } })).openRounds.map(
    (open) => open.roundId,
  );
  const isResolved = eq(rounds.stage, 'resolved');
  if (status === 'settled') return and(isResolved, notInArray(rounds.id, unpaid));
  const isStaking = and(isOpen, eq(rounds.stage, 'staking'));
  return unpaid.length === 0 ? isStaking : or(isStaking, and(isResolved, inArray(rounds.id, unpaid)));
}

export function readingRoutes<T extends Types>(
  context: Context,
  route: ServiceRouter,
  catalogue: Catalogue<T>,
  operators: Operators,
  evidence?: (row: RoundRow) => Promise<unknown>,
): void {
  const { db, ask } = context;
  searchRoute(context, route);

  route(TITLE_ROUTES.round, async ({ params }) => (await findRound(context, params.roundId, params)).round);

  route(TITLE_ROUTES.history, async ({ params: { playerId }, query }) => {
    const { createdAt, id } = rounds;
    // The settings are asked for only with a date, so that plain history never waits for them.
    const days =
      (query.from ?? query.to)
        ? onDays(createdAt, query, (await operators.terms(accountOf(playerId))).settings.timeZone)
        : undefined;
    const wanted = and(
      eq(rounds.playerId, playerId),
      days,
      pastCursor(createdAt, id, query.cursor),
      await hasStatus(context, playerId, query.status),
    );
    const rows = await db.read(async ({ orm }) =>
      orm
        .select()
        .from(rounds)
        .where(wanted)
        .orderBy(...newestFirst(createdAt, id))
        .limit(query.limit + 1),
    );
    const { items, nextCursor } = pageOf(rows, query.limit, (row) => [row.createdAt, row.id]);
    // A round may have moved on between the two reads.
    return {
      rounds: (await wholeRounds(context, items)).filter(
        (round) => !query.status || round.status === query.status,
      ),
      nextCursor,
    };
  });

  async function played(playerId: string, roundId: string): Promise<{ row: RoundRow; record: PlayedRound }> {
    const { row, round } = await findRound(context, roundId, { playerId });
    if (round.status !== 'settled' || !round.fairness)
      throw new Refused(refuse('ROUND_NOT_SETTLED', `round ${roundId} is ${round.status}`, roundId));
    const { serverSeed } = await ask('seed', SEED_ROUTES.revealedSeed, {
      params: { playerId, hash: round.fairness.serverSeedHash },
    });
    return { row, record: { round, serverSeed, bet: row.bet, basis: row.basis, draw: row.draw } };
  }

  route(TITLE_ROUTES.verification, async ({ params: { playerId, roundId } }) => {
    const { row, record } = await played(playerId, roundId);
    await db.read((reader) => catalogue.fetch(reader, [row.mathVersion]));
    return {
      format: RECORD_FORMAT,
      ...record,
      scale: row.scale ?? undefined,
      maths: catalogue.get(row.mathVersion).file,
      basisRound: row.basis && (await played(playerId, row.basis.roundId)).record,
      evidence: (await evidence?.(row)) ?? null,
    };
  });
}
