import { createDecipheriv, createHmac, hash, hkdfSync } from 'node:crypto';
import type { Stream } from '@banca/contracts/round';
import type { Seeded } from '@banca/sdk/audit';
import type { Over } from './coverage.ts';
import type { Findings } from './report.ts';
import type { Snapshot } from './snapshot.ts';

const MAX_KEPT_SEEDS = 50_000;

/** Opens sealed seeds and derives digests from the documented formats, with no code of the seed service. */
export class SeedReader {
  private readonly keys: Buffer[];
  private readonly opened = new Map<string, string>();

  /** Several keys are parted by spaces, which no key holds. */
  constructor(seedKeys: string | undefined) {
    this.keys = (seedKeys?.match(/\S+/g) ?? []).map((key) =>
      Buffer.from(hkdfSync('sha256', key, '', 'banca server seeds', 32)),
    );
  }

  private unseal(playerId: string, sealed: string): string | undefined {
    return this.keys.reduce<string | undefined>(
      (seed, key) => seed ?? this.unsealWith(key, playerId, sealed),
      undefined,
    );
  }

  private unsealWith(key: Buffer, playerId: string, sealed: string): string | undefined {
    try {
      const bytes = Buffer.from(sealed.replace(/^v1\./, ''), 'base64url');
      const decipher = createDecipheriv('aes-256-gcm', key, bytes.subarray(0, 12));
      decipher.setAAD(Buffer.from(playerId)).setAuthTag(bytes.subarray(-16));
      return Buffer.concat([decipher.update(bytes.subarray(12, -16)), decipher.final()]).toString('hex');
    } catch {
      return undefined;
    }
  }

  /** Undefined when the seed is still secret and there is no key. */
  digestsOf(round: Seeded, streams: readonly Stream[]): string[] | undefined {
    const { playerId, revealedSeed, sealedSeed, clientSeed, nonce } = round;
    let seed = revealedSeed ?? this.opened.get(sealedSeed ?? '');
    if (seed === undefined) {
      if (sealedSeed === null) throw new Error('the seed service has no such seed');
      if (this.keys.length === 0) return undefined;
      seed = this.unseal(playerId, sealedSeed);
      if (seed === undefined) throw new Error('its seed does not open');
      if (this.opened.size >= MAX_KEPT_SEEDS) this.opened.clear();
      this.opened.set(sealedSeed, seed);
    }
    return [{ seedSuffix: '', nonceOffset: 0 }, ...streams].map(({ seedSuffix, nonceOffset }) =>
      createHmac('sha256', seed + seedSuffix)
        .update(`${clientSeed}:${nonce + nonceOffset}`)
        .digest('hex'),
    );
  }

  /** Throws if the key opens no seed at all: that is a wrong setting, and no finding. */
  async checkSealed(snapshot: Snapshot, over: Over, findings: Findings): Promise<void> {
    if (this.keys.length === 0) return;
    let seen = 0;
    let opened = 0;
    await snapshot.each<{ playerId: string; commitment: string; sealed: string }>(
      over(`select player_id as "playerId", server_seed_hash as commitment, sealed_seed as sealed from seeds
       union all select player_id, next_server_seed_hash, next_sealed_seed from seeds`),
      ({ playerId, commitment, sealed }) => {
        const seed = this.unseal(playerId, sealed);
        seen++;
        if (seed !== undefined) opened++;
        if (seed === undefined || hash('sha256', seed) !== commitment)
          findings.add('seeds', { playerId }, `the sealed seed of ${commitment} does not open to it`);
      },
    );
    if (seen > 0 && opened === 0)
      throw new Error('BANCA_SEED_KEY is not the key that the stored seeds were sealed with');
  }
}

/** The current seed key and the previous ones, as the audit takes them. */
export function seedKeysOf(env: Readonly<Record<string, string | undefined>>): string {
  return `${env.BANCA_SEED_KEY ?? ''} ${env.BANCA_PREVIOUS_SEED_KEYS?.replaceAll(',', ' ') ?? ''}`;
}
