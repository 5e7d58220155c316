import { accountIdOf } from '@banca/contracts/account-id';
import type { Role } from '@banca/contracts/permissions';
import { ADMIN_ROUTES } from '@banca/contracts/routes/operators';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { Operator, Player } from '../system/client.ts';

/** A caller with a new key of an operator's. */
export async function newKey(
  administrator: Operator,
  id: string,
  role: Role = 'manager',
  name = `${id}-${role}`,
): Promise<Operator & { keyId: string }> {
  const { key, keyId } = await administrator.call(ADMIN_ROUTES.createKey, {
    params: { id },
    body: { name, role },
  });
  return Object.assign(new Operator({ url: administrator.url, operatorKey: key }), { keyId });
}

/** Adds an operator, and gives its manager. */
export async function addOperator(
  administrator: Operator,
  id: string,
  settings: object = {},
): Promise<Operator & { keyId: string }> {
  await administrator.call(ADMIN_ROUTES.putOperator, { params: { id }, body: { name: id, ...settings } });
  return newKey(administrator, id);
}

/** A session in a currency, after a deposit. Its `playerId` is the account's id, as the services' tables have it. */
export async function playerIn(
  key: Operator,
  playerId: string,
  currency: string,
  amountCents = 0,
): Promise<Player> {
  if (amountCents > 0)
    await key.call(PUBLIC_ROUTES.deposit, { params: { playerId }, body: { amountCents, currency } });
  const session = await key.call(PUBLIC_ROUTES.createSession, { body: { playerId, currency } });
  const { operator } = await new Player(key.url, playerId, session).call(PUBLIC_ROUTES.currentSession);
  return new Player(
    key.url,
    accountIdOf({ operator: operator.id, currency, demo: false, playerId }),
    session,
  );
}
