import type { Order } from '@banca/casino/books';
import type { Casino } from '@banca/casino/casino';
import { OUTSIDE_WALLET_ROUTES } from '@banca/contracts/routes/outside-wallet';
import type { TransactionWithCalls } from '@banca/contracts/wallet-transaction';
import { newPglite } from '@banca/local/pglite';
import { newDeploymentSecrets } from '@banca/local/secrets';
import type { Env } from '@banca/runtime/config';
import type { PGlite } from '@electric-sql/pglite';
import { SETTINGS } from '../back-office/deployment.ts';
import { type System, startSystem } from '../stored-data/system.ts';
import type { Player } from '../system/client.ts';
import { TITLES } from '../system/titles.ts';
import { addBrand, type Brand } from './brand.ts';

export const DIALECTS = ['softswiss', 'caleta', 'hub88'] as const;
export const FLIP = { game: 'flip', caseId: 'praia', stakeCents: 500 };

interface Brands {
  database: PGlite;
  system: System;
  brands: Record<string, Brand>;
}

/** A system with a casino named for each dialect, and `flaky` for the tests of faults. */
export async function startBrands(): Promise<Brands & { env: Env }> {
  const database = await newPglite();
  const env = { ...newDeploymentSecrets(TITLES), ...SETTINGS };
  const system = await startSystem({ database, env, startAt: '2026-01-01T12:00:00Z' });
  const currencies = [{ code: 'BRL' }, { code: 'JPY' }, { code: 'KWD' }];
  const brands: Brands['brands'] = {};
  for (const dialect of DIALECTS)
    brands[dialect] = await addBrand(system.operator, dialect, dialect, { currencies });
  brands.flaky = await addBrand(system.operator, 'flaky', 'caleta', { timeoutMs: 2000 });
  return { database, env, system, brands };
}

export async function stopBrands({ database, system, brands }: Brands): Promise<void> {
  await system.stop();
  for (const brand of Object.values(brands)) await brand.stop();
  await database.close();
}

export function balanceAt({ casino }: Brand, playerId: string, currency = 'BRL'): number {
  return casino.books.balance(playerId, currency);
}

export async function codeOf(player: Player, bet: object = FLIP, key?: string): Promise<unknown> {
  return ((await player.send('POST', '/v1/rounds', bet, key)).body as { code?: string }).code;
}

export async function callsOf(
  { manager }: Brand,
  { roundId }: { roundId: string },
): Promise<TransactionWithCalls[]> {
  return (await manager.call(OUTSIDE_WALLET_ROUTES.walletCalls, { params: { roundId } })).transactions;
}

/** Answers the next call of this type with a fault or a refusal. */
export function once(
  casino: Casino,
  hook: 'faultFor' | 'refusalFor',
  type: Order['type'],
  answer: string,
): void {
  function answerOnce(order: Order): string | undefined {
    if (order.type !== type) return undefined;
    Object.assign(casino, { [hook]: () => undefined });
    return answer;
  }
  Object.assign(casino, { [hook]: answerOnce });
}
