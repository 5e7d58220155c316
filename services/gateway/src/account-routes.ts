import type { Operators } from '@banca/runtime/operators';
import type { PlayerSummary } from '@banca/contracts/account';
import { withPlayerId } from '@banca/contracts/account-id';
import type { Ask } from '@banca/runtime/http/peers';
import { accountNamed } from './accounts.ts';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { SEED_ROUTES, WALLET_ROUTES } from '@banca/contracts/routes/services';
import type { Context } from '@banca/runtime/context';
import type { PublicRouter } from './guards.ts';

export async function summaryOf(ask: Ask, params: { playerId: string }): Promise<PlayerSummary> {
  const summary = await ask('wallet', WALLET_ROUTES.player, { params });
  return { ...withPlayerId(summary), openRounds: summary.openRounds.map(withPlayerId) };
}

/** Money and seeds, passed on to the services that own them. A player's id comes from the session alone. */
export function accountRoutes({ ask }: Context, route: PublicRouter, operators: Operators): void {
  for (const name of ['deposit', 'withdraw'] as const) {
    route(PUBLIC_ROUTES[name], async ({ who, params, body, requestId }) =>
      ask('wallet', WALLET_ROUTES[name], {
        params: await accountNamed(operators, who, params, body),
        body,
        requestId,
        actor: who.actor,
      }),
    );
  }
  route(PUBLIC_ROUTES.player, async ({ who, params, query }) =>
    summaryOf(ask, await accountNamed(operators, who, params, query)),
  );

  route(PUBLIC_ROUTES.balance, async ({ who: { playerId } }) => {
    const { balanceCents, reservedCents, currency } = await ask('wallet', WALLET_ROUTES.player, {
      params: { playerId },
    });
    return { balanceCents, reservedCents, currency };
  });
  route(PUBLIC_ROUTES.seed, ({ who: { playerId } }) =>
    ask('seed', SEED_ROUTES.seed, { params: { playerId } }),
  );
  route(PUBLIC_ROUTES.rotate, ({ who: { playerId }, body }) =>
    ask('seed', SEED_ROUTES.rotate, { params: { playerId }, body }),
  );
  route(PUBLIC_ROUTES.revealedSeed, ({ who: { playerId }, params }) =>
    ask('seed', SEED_ROUTES.revealedSeed, { params: { ...params, playerId } }),
  );
}
