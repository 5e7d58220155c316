import { randomUUID } from 'node:crypto';
import { accountOf } from '@banca/contracts/account-id';
import type { Grant } from '@banca/contracts/grant';
import type { Parsed } from '@banca/contracts/route';
import { CHECK_FREE_BET, GRANT_ROUTES, WALLET_GRANT_ROUTES } from '@banca/contracts/routes/grants';
import type { Context } from '@banca/runtime/context';
import type { Operators } from '@banca/runtime/operators';
import { accountNamed } from './accounts.ts';
import type { PublicRouter } from './guards.ts';
import { knownGame } from './titles.ts';

type Who = { operator: string; actor: string };
export type GrantRequest = Parsed<typeof GRANT_ROUTES.createGrant, 'body'>;

/** Gives and cancels free rounds, for an operator's key and for a casino's signed call alike. */
export interface Granter {
  /** Safe to repeat under one `key`. */
  give(who: Who, playerId: string, request: GrantRequest, key: string): Promise<Grant>;
  cancel(who: Who, playerId: string, grantId: string): Promise<Grant>;
}

export function createGranter({ ask, titles }: Context, operators: Operators): Granter {
  return {
    async give(who, playerId, { game, count, expiresAt, currency, ...fields }, key) {
      const params = await accountNamed(operators, who, { playerId }, { currency });
      const bet = await ask(knownGame(titles, game), CHECK_FREE_BET, {
        operator: who.operator,
        currency: accountOf(params.playerId).currency,
        body: fields,
      });
      const body = { game, bet, count, expiresAt };
      return ask('wallet', WALLET_GRANT_ROUTES.createGrant, {
        params,
        body,
        requestId: key,
        actor: who.actor,
      });
    },
    async cancel(who, playerId, grantId) {
      const params = { ...(await accountNamed(operators, who, { playerId }, {})), grantId };
      return ask('wallet', WALLET_GRANT_ROUTES.cancelGrant, { params, actor: who.actor });
    },
  };
}

export function grantRoutes(context: Context, route: PublicRouter, operators: Operators): void {
  const { ask } = context;
  const granter = createGranter(context, operators);
  route(GRANT_ROUTES.createGrant, ({ who, params, body, request }) =>
    granter.give(who, params.playerId, body, String(request.headers['idempotency-key'] || randomUUID())),
  );
  route(GRANT_ROUTES.cancelGrant, ({ who, params }) => granter.cancel(who, params.playerId, params.grantId));
  route(GRANT_ROUTES.playerGrants, async ({ who, params, query: { currency, ...query } }) =>
    ask('wallet', WALLET_GRANT_ROUTES.playerGrants, {
      params: await accountNamed(operators, who, params, { currency }),
      query,
    }),
  );
  route(GRANT_ROUTES.grants, ({ who: { playerId } }) =>
    ask('wallet', WALLET_GRANT_ROUTES.grants, { params: { playerId } }),
  );
  route(GRANT_ROUTES.grant, ({ who: { playerId }, params }) =>
    ask('wallet', WALLET_GRANT_ROUTES.grant, { params: { ...params, playerId } }),
  );
}
