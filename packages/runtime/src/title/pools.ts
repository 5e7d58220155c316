import { accountOf, type Scope, scopePrefix } from '@banca/contracts/account-id';
import { scaleUp } from '@banca/sdk/scale';
import type { Pool } from '@banca/sdk/server';
import type { Terms } from '../operators.ts';

export function poolOf({ operator, currency, demo = false }: Omit<Scope, 'demo'> & Partial<Scope>): Pool {
  return { id: scopePrefix({ operator, currency, demo }), operator };
}

export function scopeOfPool(poolId: string): Scope {
  return accountOf(poolId);
}

/** A title's reply, as an operator's players see it. */
export function inCurrency<Reply>(reply: Reply, { currency, scale }: Terms): Reply {
  if (reply === undefined) return reply;
  const text = JSON.stringify(scaleUp(reply, scale), (name, value: unknown) =>
    name === 'currency' && typeof value === 'string' ? currency : value,
  );
  return JSON.parse(text) as Reply;
}
