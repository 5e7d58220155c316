import type { Parsed } from '@banca/contracts/route';
import { type History, PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { TITLE_ROUTES } from '@banca/contracts/routes/services';
import type { Context } from '@banca/runtime/context';
import { pageOf } from '@banca/runtime/db/paging';
import { gatherPromptly } from './gather.ts';
import type { PublicRouter } from './guards.ts';
import { fromOwningTitle, gamesOf, knownGame } from './titles.ts';

/** A player's rounds from every title that answers, merged into one page. */
export async function historyOf(
  { ask, titles }: Pick<Context, 'ask' | 'titles'>,
  playerId: string,
  { game, ...query }: Parsed<typeof PUBLIC_ROUTES.history, 'query'>,
): Promise<History> {
  const games = game === undefined ? gamesOf(titles) : [knownGame(titles, game)];
  const { answers: pages, unavailable } = await gatherPromptly(games, (title) =>
    ask(title, TITLE_ROUTES.history, { params: { playerId }, query }),
  );
  const hasMore = pages.some((page) => page.nextCursor !== null);
  const { items, nextCursor } = pageOf(
    pages.flatMap((page) => page.rounds),
    query.limit,
    (round) => [round.createdAt, round.roundId],
    hasMore,
  );
  return { rounds: items, nextCursor, unavailable };
}

/** The catalogue and a player's rounds, read from the titles. */
export function readRoutes({ ask, titles }: Context, route: PublicRouter): void {
  route(PUBLIC_ROUTES.games, async ({ who, query }) => {
    const { answers, unavailable } = await gatherPromptly(gamesOf(titles), (game) =>
      ask(game, TITLE_ROUTES.game, { ...who, ...query }),
    );
    return { games: answers, unavailable };
  });
  route(PUBLIC_ROUTES.game, async ({ who, params, query: { mathVersion, seriesId, ...query } }) =>
    ask(knownGame(titles, params.game), TITLE_ROUTES.game, {
      ...who,
      ...query,
      query: { mathVersion, seriesId },
    }),
  );

  route(PUBLIC_ROUTES.history, ({ who, query }) => historyOf({ ask, titles }, who.playerId, query));
  route(PUBLIC_ROUTES.round, ({ who: { playerId }, params }) =>
    fromOwningTitle(titles, (game) => ask(game, TITLE_ROUTES.round, { params: { ...params, playerId } })),
  );
  route(PUBLIC_ROUTES.verification, ({ who: { playerId }, params }) =>
    fromOwningTitle(titles, (game) =>
      ask(game, TITLE_ROUTES.verification, { params: { ...params, playerId } }),
    ),
  );
}
