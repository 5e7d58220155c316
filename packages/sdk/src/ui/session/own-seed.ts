import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { z } from 'zod';
import { call, codeOf } from '../api/client.ts';
import { randomHex } from '../api/random.ts';
import { deviceShelf } from './storage.ts';

/** A client seed that the player was never asked about. The device remembers it as one that it may replace. */
export function automaticSeed(playerId: string): string {
  const clientSeed = randomHex();
  deviceShelf.write(`automatic-seed.${playerId}`, clientSeed);
  return clientSeed;
}

export function isAutomatic(playerId: string, clientSeed: string): boolean {
  return deviceShelf.read(`automatic-seed.${playerId}`, z.string()) === clientSeed;
}

/** The house made a new player's first client seed, so that one, and no other, is replaced before a bet rests on it. */
export async function ensureOwnSeed(playerId: string): Promise<void> {
  if (deviceShelf.read(`own-seed.${playerId}`, z.boolean())) return;
  const { untouched, nextServerSeedHash } = await call(PUBLIC_ROUTES.seed);
  try {
    if (untouched)
      await call(PUBLIC_ROUTES.rotate, { body: { clientSeed: automaticSeed(playerId), nextServerSeedHash } });
  } catch (error) {
    // Another of the player's windows has just rotated.
    if (codeOf(error) !== 'STALE_SEED_HASH') throw error;
  }
  deviceShelf.write(`own-seed.${playerId}`, true);
}
