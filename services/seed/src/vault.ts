import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';

const CIPHER = 'aes-256-gcm';
const FORMAT = 'v1';

/** Keeps server seeds encrypted at rest. A sealed seed opens only for the player that it was sealed for. */
export class Vault {
  private readonly key: Buffer;
  /** Opening costs more than the roll itself. */
  private readonly opened = new LRUCache<string, { playerId: string; seed: string }>({ max: 20_000 });

  constructor(secret: string) {
    this.key = Buffer.from(hkdfSync('sha256', secret, '', 'banca server seeds', 32));
  }

  seal(playerId: string, seed: string): string {
    const iv = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.key, iv).setAAD(Buffer.from(playerId));
    const sealed = Buffer.concat([iv, cipher.update(seed, 'hex'), cipher.final(), cipher.getAuthTag()]);
    return `${FORMAT}.${sealed.toString('base64url')}`;
  }

  open(playerId: string, sealed: string): string {
    const known = this.opened.get(sealed);
    if (known?.playerId === playerId) return known.seed;
    const bytes = Buffer.from(sealed.slice(FORMAT.length + 1), 'base64url');
    const decipher = createDecipheriv(CIPHER, this.key, bytes.subarray(0, 12))
      .setAAD(Buffer.from(playerId))
      .setAuthTag(bytes.subarray(-16));
    const seed = Buffer.concat([decipher.update(bytes.subarray(12, -16)), decipher.final()]).toString('hex');
    this.opened.set(sealed, { playerId, seed });
    return seed;
  }
}
