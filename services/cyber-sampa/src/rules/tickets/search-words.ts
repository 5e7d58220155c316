import type { Words } from 'banca/sdk';

/**
 * A counter through MurmurHash3's finaliser. A search takes thousands of words and decides no money, so it does not
 * pay for an HMAC every eight. Old tickets are verified with it, so it must never change.
 */
export class SearchWords implements Words {
  private counter = 0;

  constructor(key: number) {
    this.counter = key | 0;
  }

  next(): number {
    this.counter = (this.counter + 0x9e3779b9) | 0;
    let word = Math.imul(this.counter ^ (this.counter >>> 16), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    return (word ^ (word >>> 16)) >>> 0;
  }
}
