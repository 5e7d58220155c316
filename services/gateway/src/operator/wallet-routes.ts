import { OUTSIDE_WALLET_ROUTES as ROUTES, onWallet } from '@banca/contracts/routes/outside-wallet';
import type { Context } from '@banca/runtime/context';
import type { KeyCaller, PublicRouter } from '../guards.ts';

function actingAs({ actor, operator }: KeyCaller): { actor: string; operator: string } {
  return { actor, operator };
}

/** What staff see and do about an operator's own wallet. The wallet service answers it all. */
export function walletRoutes({ ask }: Context, route: PublicRouter): void {
  route(ROUTES.walletCalls, ({ who, params }) =>
    ask('wallet', onWallet(ROUTES.walletCalls), { ...actingAs(who), params }),
  );
  route(ROUTES.owed, ({ who, query }) => ask('wallet', onWallet(ROUTES.owed), { ...actingAs(who), query }));
  route(ROUTES.retryTransaction, ({ who, params }) =>
    ask('wallet', onWallet(ROUTES.retryTransaction), { ...actingAs(who), params }),
  );
  route(ROUTES.markPaid, ({ who, params, body }) =>
    ask('wallet', onWallet(ROUTES.markPaid), { ...actingAs(who), params, body }),
  );
  route(ROUTES.walletTransactions, ({ who, query }) =>
    ask('wallet', onWallet(ROUTES.walletTransactions), { ...actingAs(who), query }),
  );
  route(ROUTES.findTransactions, ({ who, body }) =>
    ask('wallet', onWallet(ROUTES.findTransactions), { ...actingAs(who), body }),
  );
  route(ROUTES.replaceSigningKey, ({ who, params }) =>
    ask('wallet', onWallet(ROUTES.replaceSigningKey), { ...actingAs(who), params }),
  );
  route(ROUTES.dropPreviousKeys, async ({ who, params, reply }) => {
    await ask('wallet', onWallet(ROUTES.dropPreviousKeys), { ...actingAs(who), params });
    return reply.send();
  });
}
