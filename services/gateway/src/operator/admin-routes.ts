import { refuse } from '@banca/contracts/codes';
import { isRole, ROLES } from '@banca/contracts/permissions';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { ADMIN_ROUTES, REREAD_OPERATORS, WALLET_OPERATOR_ROUTES } from '@banca/contracts/routes/operators';
import type { Context } from '@banca/runtime/context';
import { Refused } from '@banca/runtime/http/refused';
import type { Callers, KeyCaller, PublicRouter } from '../guards.ts';
import { gamesOf } from '../titles.ts';

/** Operators, which the wallet keeps, and their keys, which the gateway keeps. */
export function adminRoutes(
  { ask, titles }: Context,
  route: PublicRouter,
  { keys, operators }: Callers,
): void {
  /** A manager gets the same answer for every other operator, so it cannot learn which exist. */
  async function managed(who: KeyCaller, id: string): Promise<string> {
    if (!who.administrator && id !== who.operator)
      throw new Refused(refuse('FORBIDDEN', `this key manages the keys of ${who.operator} alone`));
    return (await operators.terms({ operator: id })).operator;
  }

  route(OPERATOR_ROUTES.operator, async ({ who }) => {
    const { actor, role, administrator, permissions } = who;
    const { settings } = await operators.terms(who);
    return { actor, role, administrator, permissions: [...permissions], operator: settings };
  });

  route(ADMIN_ROUTES.operators, async () => ({
    operators: (await ask('wallet', WALLET_OPERATOR_ROUTES.operators)).operators,
  }));
  route(ADMIN_ROUTES.putOperator, async ({ who: { actor }, params, body }) => {
    const saved = await ask('wallet', WALLET_OPERATOR_ROUTES.putOperator, { params, body, actor });
    // So that the caller's next request sees the change. Whoever is not reached reads it within a second.
    await Promise.allSettled([
      operators.reread(),
      ...gamesOf(titles).map((game) => ask(game, REREAD_OPERATORS)),
    ]);
    return saved;
  });

  route(ADMIN_ROUTES.keys, async ({ who, params }) => ({
    keys: await keys.list(await managed(who, params.id)),
  }));
  route(ADMIN_ROUTES.createKey, async ({ who, params, body: { name, role } }) => {
    const operator = await managed(who, params.id);
    if (!isRole(role)) throw new Refused(refuse('UNKNOWN_ROLE', `role: must be one of ${ROLES.join(', ')}`));
    return keys.create(who, operator, name, role);
  });
  route(ADMIN_ROUTES.revokeKey, async ({ who, params, reply }) => {
    await keys.revoke(who, await managed(who, params.id), params.keyId);
    return reply.send();
  });
}
