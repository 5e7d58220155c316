import { accountIdOf } from '@banca/contracts/account-id';
import type { Operators } from '@banca/runtime/operators';

/** The account of a player that a key names: always within the key's operator. */
export async function accountNamed(
  operators: Operators,
  { operator }: { operator: string },
  { playerId }: { playerId: string },
  { currency }: { currency?: string },
): Promise<{ playerId: string }> {
  const terms = await operators.terms({ operator, currency });
  return { playerId: accountIdOf({ operator, currency: terms.currency, demo: false, playerId }) };
}
