import type { Operators } from '@banca/runtime/operators';
import type { PlayerSummary } from '@banca/contracts/account';
import { accountOf, withPlayerId } from '@banca/contracts/account-id';
import { OUTSIDE_WALLET_SERVICE_ROUTES } from '@banca/contracts/routes/outside-wallet';
import { Refused } from '@banca/runtime/http/refused';
import { accountNamed } from './accounts.ts';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { SEED_ROUTES, WALLET_ROUTES } from '@banca/contracts/routes/services';
import type { Context } from '@banca/runtime/context';
import type { PublicRouter } from './guards.ts';

type Asker = Pick<Context, 'ask' | 'titles'>;

/** What the operator's own wallet says that the player has. Undefined for money on Banca's ledger. */
async function outsideBalance(
  { ask, titles }: Asker,
  operators: Operators,
  params: { playerId: string },
  game?: string | null,
): Promise<{ balanceCents: number } | undefined> {
  const account = accountOf(params.playerId);
  if (account.demo || (await operators.terms(account)).settings.wallet.kind === 'ledger') return undefined;
  const query = { game: game ?? titles[0]?.id };
  return ask('wallet', OUTSIDE_WALLET_SERVICE_ROUTES.outsideBalance, { params, query });
}

/** Staff still see a player whose operator's wallet gives no balance. */
export async function summaryOf(
  context: Asker,
  operators: Operators,
  params: { playerId: string },
): Promise<PlayerSummary> {
  const [summary, outside] = await Promise.all([
    context.ask('wallet', WALLET_ROUTES.player, { params }),
    outsideBalance(context, operators, params).catch((error: unknown) => {
      if (error instanceof Refused) return { balanceCents: 0, balanceUnknown: error.refusal.detail };
      throw error;
    }),
  ]);
  return { ...withPlayerId(summary), ...outside, openRounds: summary.openRounds.map(withPlayerId) };
}

/** Money and seeds, passed on to the services that own them. A player's id comes from the session alone. */
export function accountRoutes(context: Context, route: PublicRouter, operators: Operators): void {
  const { ask } = context;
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
    summaryOf(context, operators, await accountNamed(operators, who, params, query)),
  );

  route(PUBLIC_ROUTES.balance, async ({ who: { playerId, game } }) => {
    const [{ balanceCents, reservedCents, currency }, outside] = await Promise.all([
      ask('wallet', WALLET_ROUTES.player, { params: { playerId } }),
      outsideBalance(context, operators, { playerId }, game),
    ]);
    return { balanceCents, reservedCents, currency, ...outside };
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
