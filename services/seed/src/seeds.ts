import type { SeedState } from '@banca/contracts/account';
import { commitment } from '@banca/sdk/fair';
import type { Context } from '@banca/runtime/context';
import type { SeedRow } from './schema.ts';
import type { Vault } from './vault.ts';

export interface Mint extends Pick<Context, 'randomBytes'> {
  vault: Vault;
}

export function newServerSeed(randomBytes: Context['randomBytes']): string {
  return randomBytes(32).toString('hex');
}

function mintNext(
  { vault, randomBytes }: Mint,
  playerId: string,
): Pick<SeedRow, 'nextServerSeedHash' | 'nextSealedSeed'> {
  const seed = newServerSeed(randomBytes);
  return { nextServerSeedHash: commitment(seed), nextSealedSeed: vault.seal(playerId, seed) };
}

/** Puts the next seed in use, and commits to a new one after it. */
export function promote(
  mint: Mint,
  from: Pick<SeedRow, 'playerId' | 'nextServerSeedHash' | 'nextSealedSeed'>,
  clientSeed: string,
): SeedRow {
  const { playerId } = from;
  return {
    playerId,
    serverSeedHash: from.nextServerSeedHash,
    sealedSeed: from.nextSealedSeed,
    ...mintNext(mint, playerId),
    clientSeed,
    nonce: 0,
  };
}

export function firstSeeds(mint: Mint, playerId: string): SeedRow {
  return promote(mint, { playerId, ...mintNext(mint, playerId) }, mint.randomBytes(8).toString('hex'));
}

export function stateOf({ serverSeedHash, nextServerSeedHash, clientSeed, nonce }: SeedRow): SeedState {
  return { serverSeedHash, nextServerSeedHash, clientSeed, nonce };
}
