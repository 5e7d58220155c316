import { refuse } from '@banca/contracts/codes';
import { BESOURO_ROUTES, SERIES_ROUTES } from '@banca/contracts/routes/series';
import type { Game } from '@banca/contracts/services';
import type { Context } from '@banca/runtime/context';
import { Refused } from '@banca/runtime/http/refused';
import type { PublicRouter } from './guards.ts';
import { knownGame } from './titles.ts';

function seller(name: string): Game {
  const game = knownGame(name);
  if (game !== 'besouro-turbo')
    throw new Refused(refuse('SERIES_NOT_FOUND', `${game} does not sell from series`));
  return game;
}

/** Prize tables and sale logs, which anyone may read. */
export function seriesRoutes({ ask }: Context, route: PublicRouter): void {
  route(SERIES_ROUTES.series, async ({ params }) =>
    ask(seller(params.game), BESOURO_ROUTES.series, { params }),
  );
  route(SERIES_ROUTES.sales, async ({ params, query }) =>
    ask(seller(params.game), BESOURO_ROUTES.sales, { params, query }),
  );
}
