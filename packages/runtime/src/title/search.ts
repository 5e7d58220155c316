import { accountOf } from '@banca/contracts/account-id';
import { MAX_FOUND, ROUNDS_STARTING_WITH } from '@banca/contracts/routes/search';
import { and, between } from 'drizzle-orm';
import type { Context } from '../context.ts';
import { ofOperator } from '../db/scopes.ts';
import type { ServiceRouter } from '../shell.ts';
import { rounds } from './schema.ts';

/** The start of an id is a range of the primary key. */
export function searchRoute({ db, name: game }: Context, route: ServiceRouter): void {
  route(ROUNDS_STARTING_WITH, async ({ who, params }) => {
    const digits = params.start.replaceAll('-', '');
    const inRange = between(rounds.id, digits.padEnd(32, '0'), digits.padEnd(32, 'f'));
    const rows = await db.read(async ({ orm }) =>
      orm
        .select({ roundId: rounds.id, accountId: rounds.playerId, createdAt: rounds.createdAt })
        .from(rounds)
        .where(and(inRange, ofOperator(rounds.playerId, who.operator)))
        .limit(MAX_FOUND),
    );
    return {
      rounds: rows.map(({ accountId, ...round }) => {
        const { playerId, currency } = accountOf(accountId);
        return { ...round, playerId, currency, game };
      }),
    };
  });
}
