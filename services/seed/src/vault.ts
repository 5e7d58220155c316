import { ConfigError, type Env, secret, secretList } from '@banca/runtime/config';
import type { Database } from '@banca/runtime/db/database';
import { Sealer } from '@banca/runtime/sealing';
import { desc } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { seeds } from './schema.ts';

/** Keeps server seeds encrypted at rest. A sealed seed opens only for the player that it was sealed for. */
export class Vault {
  readonly sealer: Sealer;
  /** Opening costs more than the roll itself. */
  private readonly opened = new LRUCache<string, { playerId: string; seed: string }>({ max: 20_000 });

  constructor(key: string, previousKeys: readonly string[] = []) {
    this.sealer = new Sealer('banca server seeds', key, previousKeys);
  }

  seal(playerId: string, seed: string): string {
    return this.sealer.seal(playerId, Buffer.from(seed, 'hex'));
  }

  open(playerId: string, sealed: string): string {
    const known = this.opened.get(sealed);
    if (known?.playerId === playerId) return known.seed;
    const seed = this.sealer.open(playerId, sealed).toString('hex');
    this.opened.set(sealed, { playerId, seed });
    return seed;
  }
}

/**
 * With a key missing, rolls would be dead-lettered, so this refuses at once. Resealing goes in order of player, so
 * one that was cut short shows in the last.
 */
export async function openVault(db: Database, env: Env): Promise<Vault> {
  const vault = new Vault(secret(env, 'BANCA_SEED_KEY'), secretList(env, 'BANCA_PREVIOUS_SEED_KEYS'));
  const samples = await db.read(async ({ orm }) => [
    ...(await orm.select().from(seeds).orderBy(seeds.playerId).limit(20)),
    ...(await orm.select().from(seeds).orderBy(desc(seeds.playerId)).limit(20)),
  ]);
  try {
    for (const { playerId, sealedSeed } of samples) vault.open(playerId, sealedSeed);
  } catch {
    throw new ConfigError(
      'BANCA_SEED_KEY is not the key that the stored seeds were sealed with, nor is any of BANCA_PREVIOUS_SEED_KEYS',
    );
  }
  return vault;
}
