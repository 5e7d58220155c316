import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const FORMAT = 'v1';

/**
 * Encrypts secrets at rest under the first key, and opens those of any of them. What is sealed opens only for
 * the same `purpose` and `owner`.
 */
export class Sealer {
  /** Names the first key, and tells nothing of it. */
  readonly keyId: string;
  private readonly current: Buffer;
  private readonly previous: readonly Buffer[];

  constructor(purpose: string, key: string, previousKeys: readonly string[] = []) {
    const derive = (secret: string, info = purpose): Buffer =>
      Buffer.from(hkdfSync('sha256', secret, '', info, 32));
    this.current = derive(key);
    this.previous = previousKeys.map((each) => derive(each));
    this.keyId = derive(key, `${purpose} key id`).toString('hex', 0, 8);
  }

  seal(owner: string, plain: Buffer): string {
    const iv = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.current, iv).setAAD(Buffer.from(owner));
    const sealed = Buffer.concat([iv, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
    return `${FORMAT}.${sealed.toString('base64url')}`;
  }

  /** Throws if no key opens it. */
  open(owner: string, sealed: string): Buffer {
    for (const key of [this.current, ...this.previous]) {
      const plain = unseal(key, owner, sealed);
      if (plain) return plain;
    }
    throw new Error('no key opens the sealed value');
  }

  /** The same secret under the first key: `sealed` itself, if it is under that already. */
  reseal(owner: string, sealed: string): string {
    return unseal(this.current, owner, sealed) ? sealed : this.seal(owner, this.open(owner, sealed));
  }
}

function unseal(key: Buffer, owner: string, sealed: string): Buffer | undefined {
  try {
    const bytes = Buffer.from(sealed.slice(FORMAT.length + 1), 'base64url');
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, 12))
      .setAAD(Buffer.from(owner))
      .setAuthTag(bytes.subarray(-16));
    return Buffer.concat([decipher.update(bytes.subarray(12, -16)), decipher.final()]);
  } catch {
    return undefined;
  }
}
