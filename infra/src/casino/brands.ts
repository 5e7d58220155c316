import type { Order } from '@banca/casino/books';
import type { Casino } from '@banca/casino/casino';
import type { Round } from '@banca/contracts/round';
import { OUTSIDE_WALLET_ROUTES } from '@banca/contracts/routes/outside-wallet';
import type { TransactionWithCalls } from '@banca/contracts/wallet-transaction';
import { newPglite } from '@banca/local/pglite';
import { newDeploymentSecrets } from '@banca/local/secrets';
import type { Env } from '@banca/runtime/config';
import type { PGlite } from '@electric-sql/pglite';
import { expect, vi } from 'vitest';
import { SETTINGS } from '../back-office/deployment.ts';
import { type System, startSystem } from '../stored-data/system.ts';
import type { Player } from '../system/client.ts';
import { TITLES } from '../system/titles.ts';
import { addBrand, type Brand } from './brand.ts';

export const DIALECTS = ['softswiss', 'caleta', 'hub88'] as const;
export const FLIP = { game: 'flip', caseId: 'praia', stakeCents: 500 };
export const WAIT = { timeout: 20_000, interval: 20 };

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

/** Moves the clock past every backoff and sweeps, until no call is due. */
export function settleCalls({ database, system }: Omit<Brands, 'brands'>): Promise<void> {
  const due = 'select id from wallet.wallet_transactions where due_at is not null';
  return vi.waitFor(async () => {
    const { rows } = await database.query(
      `${due} and (status = 'confirmed' or detail <> '' or attempts = 0)`,
    );
    if (rows.length > 0) system.skip(2000);
    await system.services.get('wallet')?.tick();
    expect((await database.query(due)).rows).toEqual([]);
  }, WAIT);
}

/** A stake's first ticket opens its series, which arranging a ticket needs. */
export async function regular(brand: Brand, playerId: string): Promise<Player> {
  const player = await brand.launch(playerId, 100_000);
  const { roundId, offers } = await player.bet({ game: 'besouro-turbo', stakeCents: 100 });
  if (offers.length > 0) await player.act(roundId, { type: 'decline' });
  return player;
}

export function zBallOf({ offers }: Pick<Round, 'offers'>): Round['offers'][number] | undefined {
  return offers.find(({ action }) => action.type === 'zball');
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
