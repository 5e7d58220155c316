import { accountIdOf } from '@banca/contracts/account-id';
import type { Client } from './client.ts';

const ID = 'tenant';
const CURRENCY = { code: 'JPY', scale: 3 };

/** A second operator on Banca's ledger, in a currency of its own. */
export interface Tenant {
  key: string;
  scale: number;
}

export async function platformKey(client: Client, token: string, operator: string): Promise<string> {
  const path = `/v1/operators/${operator}/keys`;
  const body = { name: 'platform', role: 'platform' };
  return (await client.get<{ key: string }>({ method: 'POST', path, token, body })).key;
}

export async function addTenant(client: Client, token: string, settings: object): Promise<Tenant> {
  const body = { name: 'Tenant', currencies: [CURRENCY], ...settings };
  await client.get({ method: 'PUT', path: `/v1/operators/${ID}`, token, body });
  return { key: await platformKey(client, token, ID), scale: CURRENCY.scale };
}

export function tenantAccountId(playerId: string, demo = false): string {
  return accountIdOf({ operator: ID, currency: CURRENCY.code, demo, playerId });
}

export async function openDemo(
  client: Client,
  { key }: Tenant,
): Promise<{ accountId: string; token: string }> {
  const request = { method: 'POST', path: '/v1/sessions', token: key, body: { mode: 'demo' } } as const;
  const { token } = await client.get<{ token: string }>(request);
  const { playerId } = await client.get<{ playerId: string }>({ method: 'GET', path: '/v1/session', token });
  return { accountId: tenantAccountId(playerId, true), token };
}
