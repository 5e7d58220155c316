import { DigestWords, sha256Hex, type Words } from '../fair.ts';

/** Blackman and Vigna's xoshiro128**: a hundred times quicker than HMAC, and for studies only, never for play. */
export class FastWords implements Words {
  // Started as integers, so that the engine stores them unboxed.
  private a = 0;
  private b = 0;
  private c = 0;
  private d = 0;

  constructor(seed: Words) {
    this.a = seed.next() | 0;
    this.b = seed.next() | 0;
    this.c = seed.next() | 0;
    this.d = seed.next() | 0;
  }

  next(): number {
    const { a, b } = this;
    const c = this.c ^ a;
    const d = this.d ^ b;
    this.a = a ^ d;
    this.b = b ^ c;
    this.c = c ^ (b << 9);
    this.d = (d << 11) | (d >>> 21);
    const scaled = Math.imul(b, 5);
    return Math.imul((scaled << 7) | (scaled >>> 25), 9) >>> 0;
  }
}

/** The seed is hashed, so that streams of neighbouring seeds are unrelated. */
export function seededWords(seed: string): Words {
  return new FastWords(new DigestWords(sha256Hex(seed)));
}
