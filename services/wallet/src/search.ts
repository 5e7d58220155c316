import { accountOf, scopePrefix } from '@banca/contracts/account-id';
import { MAX_FOUND, WALLET_SEARCH_ROUTES } from '@banca/contracts/routes/search';
import type { Context } from '@banca/runtime/context';
import { onDays } from '@banca/runtime/db/days';
import { newestFirst, pageOf, pastCursor } from '@banca/runtime/db/paging';
import { inScope } from '@banca/runtime/db/scopes';
import type { Operators } from '@banca/runtime/operators';
import type { ServiceRouter } from '@banca/runtime/shell';
import { and, eq } from 'drizzle-orm';
import { foldedSql, hasPrefixSql } from './near-ids.ts';
import { settlements } from './schema.ts';

/** `$1` has the text as an account id in each of the operator's currencies. */
export const NEAR_ACCOUNTS = `select player_id as id from accounts where player_id = any($1::text[])
  union all
  select near.player_id from unnest($1::text[]) as asked(id), lateral (
    select player_id from accounts
    where ${hasPrefixSql('player_id')} = ${hasPrefixSql('asked.id')}
      and ${foldedSql('player_id')} between ${foldedSql('asked.id')} and ${foldedSql('asked.id')} || chr(1114111)
    order by ${foldedSql('player_id')} limit ${MAX_FOUND}) near`;

export function searchRoutes({ db }: Context, route: ServiceRouter, operators: Operators): void {
  route(WALLET_SEARCH_ROUTES.nearPlayers, async ({ who, query: { text } }) => {
    const { operator, settings } = await operators.terms(who);
    const codes = settings.currencies.map(({ code }) => code);
    const asked = codes.map((currency) => scopePrefix({ operator, currency, demo: false }) + text);
    const rows = await db.read((reader) => reader.query<{ id: string }>(NEAR_ACCOUNTS, [asked]));
    const accounts = rows.map(({ id }) => accountOf(id));
    const playerIds = [...new Set(accounts.map(({ playerId }) => playerId))].slice(0, MAX_FOUND);
    return {
      players: playerIds.map((playerId) => ({
        playerId,
        currencies: codes.filter((code) =>
          accounts.some((account) => account.playerId === playerId && account.currency === code),
        ),
      })),
    };
  });

  // One day at a time, which bounds what is read of the index by time, however rare the title or the currency.
  route(WALLET_SEARCH_ROUTES.settledRounds, async ({ who, query }) => {
    const { operator, currency, settings } = await operators.terms(who);
    const { roundId, playerId, game, settledAt, wageredCents, winCents } = settlements;
    const wanted = and(
      onDays(settledAt, { from: query.date, to: query.date }, settings.timeZone),
      inScope(playerId, { operator, currency, demo: false }),
      query.game === undefined ? undefined : eq(game, query.game),
      pastCursor(settledAt, roundId, query.cursor),
    );
    const rows = await db.read(async ({ orm }) =>
      orm
        .select({ roundId, playerId, game, settledAt, wageredCents, winCents })
        .from(settlements)
        .where(wanted)
        .orderBy(...newestFirst(settledAt, roundId))
        .limit(query.limit + 1),
    );
    const { items, nextCursor } = pageOf(rows, query.limit, (row) => [row.settledAt, row.roundId]);
    return {
      rounds: items.map((row) => ({ ...row, playerId: accountOf(row.playerId).playerId, currency })),
      nextCursor,
    };
  });
}
