import type { Operators } from '@banca/runtime/operators';
import { accountNamed } from '../accounts.ts';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { WALLET_ROUTES } from '@banca/contracts/routes/services';
import type { Context } from '@banca/runtime/context';
import type { PublicRouter } from '../guards.ts';
import { knownGame } from '../titles.ts';

/** No operator key can have this name, so the log tells a player's own change from an operator's. */
const PLAYER_ACTOR = '(player)';

/** Switches and limits. The wallet keeps them, since every debit passes through it. */
export function controlRoutes({ ask, titles }: Context, route: PublicRouter, operators: Operators): void {
  route(OPERATOR_ROUTES.switches, ({ who: { operator } }) =>
    ask('wallet', WALLET_ROUTES.switches, { operator }),
  );
  route(OPERATOR_ROUTES.switchAll, ({ who: { actor, operator }, body }) =>
    ask('wallet', WALLET_ROUTES.switchAll, { body, actor, operator }),
  );
  route(OPERATOR_ROUTES.switchGame, async ({ who: { actor, operator }, params, body }) =>
    ask('wallet', WALLET_ROUTES.switchGame, {
      params: { game: knownGame(titles, params.game) },
      body,
      actor,
      operator,
    }),
  );
  route(OPERATOR_ROUTES.switchPlayer, async ({ who, params, query, body }) =>
    ask('wallet', WALLET_ROUTES.switchPlayer, {
      params: await accountNamed(operators, who, params, query),
      body,
      actor: who.actor,
    }),
  );

  route(OPERATOR_ROUTES.playerLimits, async ({ who, params, query }) =>
    ask('wallet', WALLET_ROUTES.controls, { params: await accountNamed(operators, who, params, query) }),
  );
  route(OPERATOR_ROUTES.setPlayerLimits, async ({ who, params, query, body }) =>
    ask('wallet', WALLET_ROUTES.setLimits, {
      params: await accountNamed(operators, who, params, query),
      body,
      actor: who.actor,
    }),
  );
  route(OPERATOR_ROUTES.ownLimits, ({ who: { playerId } }) =>
    ask('wallet', WALLET_ROUTES.controls, { params: { playerId } }),
  );
  route(OPERATOR_ROUTES.ownLimitUsage, ({ who: { playerId } }) =>
    ask('wallet', WALLET_ROUTES.limitUsage, { params: { playerId } }),
  );
  route(OPERATOR_ROUTES.setOwnLimits, ({ who: { playerId }, body }) =>
    ask('wallet', WALLET_ROUTES.tightenLimits, { params: { playerId }, body, actor: PLAYER_ACTOR }),
  );
}
