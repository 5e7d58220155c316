import type { SeedState } from '@banca/contracts/account';
import { commitment } from '@banca/sdk/fair';
import type { Context } from '@banca/runtime/context';
import type { revealedSeeds, SeedRow } from './schema.ts';
import type { Vault } from './vault.ts';

export interface SeedSource extends Pick<Context, 'randomBytes'> {
  vault: Vault;
}

export function newServerSeed(randomBytes: Context['randomBytes']): string {
  return randomBytes(32).toString('hex');
}

function drawNext(
  { vault, randomBytes }: SeedSource,
  playerId: string,
): Pick<SeedRow, 'nextServerSeedHash' | 'nextSealedSeed'> {
  const seed = newServerSeed(randomBytes);
  return { nextServerSeedHash: commitment(seed), nextSealedSeed: vault.seal(playerId, seed) };
}

/** Puts the next seed in use, and commits to a new one after it. */
export function promote(
  source: SeedSource,
  from: Pick<SeedRow, 'playerId' | 'nextServerSeedHash' | 'nextSealedSeed'>,
  clientSeed: string,
): SeedRow {
  const { playerId } = from;
  return {
    playerId,
    serverSeedHash: from.nextServerSeedHash,
    sealedSeed: from.nextSealedSeed,
    ...drawNext(source, playerId),
    clientSeed,
    nonce: 0,
  };
}

export function firstSeeds(source: SeedSource, playerId: string): SeedRow {
  return promote(source, { playerId, ...drawNext(source, playerId) }, source.randomBytes(8).toString('hex'));
}

export function stateOf({ serverSeedHash, nextServerSeedHash, clientSeed, nonce }: SeedRow): SeedState {
  return { serverSeedHash, nextServerSeedHash, clientSeed, nonce };
}

/** Reveals the seed in use, and puts the next in its place. */
export function rotate(
  source: SeedSource,
  active: SeedRow,
  clientSeed: string,
  now: string,
): { next: SeedRow; revealed: typeof revealedSeeds.$inferSelect } {
  const { playerId, serverSeedHash } = active;
  const next = promote(source, active, clientSeed);
  const shown = { serverSeed: source.vault.open(playerId, active.sealedSeed), serverSeedHash };
  const revealed = {
    ...shown,
    playerId,
    clientSeed: active.clientSeed,
    roundCount: active.nonce,
    revealedAt: now,
    successorHash: next.serverSeedHash,
    rotation: { ...stateOf(next), revealed: shown },
  };
  return { next, revealed };
}
