import { DigestWords, sha256Hex, type Words } from '../fair.ts';

/** Blackman and Vigna's xoshiro128**: a hundred times quicker than HMAC, and for studies only, never for play. */
export class FastWords implements Words {
  private readonly state: Int32Array;

  constructor(seed: Words) {
    this.state = Int32Array.of(seed.next(), seed.next(), seed.next(), seed.next());
  }

  next(): number {
    const state = this.state;
    const a = state[0] ?? 0;
    const b = state[1] ?? 0;
    const c = (state[2] ?? 0) ^ a;
    const d = (state[3] ?? 0) ^ b;
    state[0] = a ^ d;
    state[1] = b ^ c;
    state[2] = c ^ (b << 9);
    state[3] = (d << 11) | (d >>> 21);
    const scaled = Math.imul(b, 5);
    return Math.imul((scaled << 7) | (scaled >>> 25), 9) >>> 0;
  }
}

/** The seed is hashed, so that streams of neighbouring seeds are unrelated. */
export function seededWords(seed: string): Words {
  return new FastWords(new DigestWords(sha256Hex(seed)));
}
