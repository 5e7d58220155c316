import { accountOf } from '@banca/contracts/account-id';
import type { Payload } from '@banca/contracts/topics';
import type { Types } from '@banca/sdk/title';
import type { Transaction } from '../db/database.ts';
import type { Terms } from '../operators.ts';
import type { InPlay, OnSale } from './betting.ts';
import type { Catalogue } from './catalogue.ts';
import type { Hooks } from './hooks.ts';
import { poolOf } from './pools.ts';

type Request = Payload<'round.requested'>;

/** Finds what is on sale to each bet of one batch, and reads nothing twice. */
export function onSaleReader<T extends Types>(
  tx: Transaction,
  catalogue: Catalogue<T>,
  hooks: Hooks<T>,
): (request: Request, terms: Terms) => Promise<OnSale<T>> {
  const rereadOperators = new Set<string>();
  const seriesByPool = new Map<string, InPlay<T>>();
  const tablesByShelf = new Map<string, string | undefined>();

  /** Another replica may have published what a bet names, so this one looks again before it refuses. */
  async function mathsFor({ bet: { mathVersion } }: Request, operator: string): Promise<InPlay<T>> {
    const cached = await catalogue.current(tx, operator);
    if (typeof mathVersion !== 'string' || rereadOperators.has(operator)) return cached;
    const seen = hooks.series?.ordinaryOf(mathVersion) ?? mathVersion;
    if ([...cached.values()].some(({ version }) => version === seen)) return cached;
    rereadOperators.add(operator);
    catalogue.forget();
    return catalogue.current(tx, operator);
  }

  /** Only for a bet that names a table, so others cost no statement. */
  async function tableFor({ playerId, bet }: Request, scale: number): Promise<string | undefined> {
    const { mathVersion, tableVersion, stakeCents } = bet;
    if (tableVersion === undefined || typeof mathVersion !== 'string' || typeof stakeCents !== 'number')
      return undefined;
    const shelf = { pool: poolOf(accountOf(playerId)), stakeCents: stakeCents / scale, mathVersion };
    const key = JSON.stringify(shelf);
    if (!tablesByShelf.has(key)) tablesByShelf.set(key, await hooks.tableOnSale?.(tx, shelf));
    return tablesByShelf.get(key);
  }

  return async (request, { operator, scale, settings }) => {
    let inPlay = await mathsFor(request, operator);
    if (hooks.series && settings.draw === 'series') {
      const pool = poolOf(accountOf(request.playerId));
      inPlay = seriesByPool.get(pool.id) ?? (await hooks.series.inPlay(tx, pool));
      seriesByPool.set(pool.id, inPlay);
    }
    return { inPlay, scale, tableVersion: await tableFor(request, scale) };
  };
}
