import {
  ROUNDS_STARTING_WITH,
  roundIdStart,
  SEARCH_ROUTES,
  WALLET_SEARCH_ROUTES,
} from '@banca/contracts/routes/search';
import type { Context } from '@banca/runtime/context';
import { gather } from '../gather.ts';
import type { PublicRouter } from '../guards.ts';
import { gamesOf } from '../titles.ts';

export function searchRoutes({ ask, titles }: Context, route: PublicRouter): void {
  // A platform may name its players by UUID too, so both are always looked for.
  route(SEARCH_ROUTES.search, async ({ who: { operator }, query }) => {
    const start = roundIdStart.safeParse(query.text.trim().toLowerCase()).data ?? '';
    const [{ players }, { answers, unavailable }] = await Promise.all([
      ask('wallet', WALLET_SEARCH_ROUTES.nearPlayers, { query, operator }),
      gather(start ? gamesOf(titles) : [], (game) =>
        ask(game, ROUNDS_STARTING_WITH, { params: { start }, operator }),
      ),
    ]);
    return { players, rounds: answers.flatMap(({ rounds }) => rounds), unavailable };
  });

  route(SEARCH_ROUTES.settledRounds, ({ who: { operator }, query: { currency, ...query } }) =>
    ask('wallet', WALLET_SEARCH_ROUTES.settledRounds, { query, operator, currency }),
  );
}
