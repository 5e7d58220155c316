import type { Rotation } from '@banca/contracts/account';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { z } from 'zod';
import { call, codeOf } from '../api/client.ts';
import { randomHex } from '../api/random.ts';
import { deviceShelf } from './storage.ts';

function markOwn(playerId: string): void {
  deviceShelf.write(`own-seed.${playerId}`, true);
}

export async function rotateSeeds(
  playerId: string,
  clientSeed: string,
  nextServerSeedHash: string,
): Promise<Rotation> {
  const rotation = await call(PUBLIC_ROUTES.rotate, { body: { clientSeed, nextServerSeedHash } });
  markOwn(playerId);
  return rotation;
}

/** The house made a new player's first client seed, so it is replaced before any bet rests on it. */
export async function ensureOwnSeed(playerId: string): Promise<void> {
  if (deviceShelf.read(`own-seed.${playerId}`, z.boolean())) return;
  const [seed, past] = await Promise.all([
    call(PUBLIC_ROUTES.seed),
    call(PUBLIC_ROUTES.history, { query: { status: 'settled', limit: 1 } }),
  ]);
  if (seed.nonce > 0 || past.rounds.length > 0) return markOwn(playerId);
  try {
    await rotateSeeds(playerId, randomHex(), seed.nextServerSeedHash);
  } catch (error) {
    // Another of the player's windows has just rotated.
    if (codeOf(error) !== 'STALE_SEED_HASH') throw error;
  }
}
