import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { WALLET_ROUTES } from '@banca/contracts/routes/services';
import type { Context } from '@banca/runtime/context';
import type { PublicRouter } from '../guards.ts';
import { knownGame } from '../titles.ts';

/** No operator key can have this name, so the log tells a player's own change from an operator's. */
const PLAYER_ACTOR = '(player)';

/** Switches and limits. The wallet keeps them, since every debit passes through it. */
export function controlRoutes({ ask }: Context, route: PublicRouter): void {
  route(OPERATOR_ROUTES.switches, () => ask('wallet', WALLET_ROUTES.switches));
  route(OPERATOR_ROUTES.switchAll, ({ who: { actor }, body }) =>
    ask('wallet', WALLET_ROUTES.switchAll, { body, actor }),
  );
  route(OPERATOR_ROUTES.switchGame, async ({ who: { actor }, params, body }) =>
    ask('wallet', WALLET_ROUTES.switchGame, { params: { game: knownGame(params.game) }, body, actor }),
  );
  route(OPERATOR_ROUTES.switchPlayer, ({ who: { actor }, params, body }) =>
    ask('wallet', WALLET_ROUTES.switchPlayer, { params, body, actor }),
  );

  route(OPERATOR_ROUTES.playerLimits, ({ params }) => ask('wallet', WALLET_ROUTES.controls, { params }));
  route(OPERATOR_ROUTES.setPlayerLimits, ({ who: { actor }, params, body }) =>
    ask('wallet', WALLET_ROUTES.setLimits, { params, body, actor }),
  );
  route(OPERATOR_ROUTES.ownLimits, ({ who: { playerId } }) =>
    ask('wallet', WALLET_ROUTES.controls, { params: { playerId } }),
  );
  route(OPERATOR_ROUTES.setOwnLimits, ({ who: { playerId }, body }) =>
    ask('wallet', WALLET_ROUTES.tightenLimits, { params: { playerId }, body, actor: PLAYER_ACTOR }),
  );
}
