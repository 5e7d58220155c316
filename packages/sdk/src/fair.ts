import type { Fairness, Stream } from '@banca/contracts/round';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const WORD_COUNT = 2 ** 32;

/** A source of unsigned 32-bit words: the only way that chance enters a title. */
export interface Words {
  next(): number;
}

/** A uniform integer below `n`. Words past the last whole multiple of `n` are skipped, so there is no bias. */
export function below(words: Words, n: number): number {
  for (;;) {
    const word = words.next();
    // Exact for 32-bit words, and several times quicker than `%`, which takes a slow path above 2^31.
    const multiple = Math.floor(word / n) * n;
    if (multiple + n <= WORD_COUNT) return (word - multiple) >>> 0;
  }
}

/** One of the items, each as likely as any other. */
export function oneOf<Item>(words: Words, items: readonly Item[]): Item {
  if (items.length === 0) throw new RangeError('there is nothing to choose from');
  return items[below(words, items.length)] as Item;
}

export function sha256Hex(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

export function commitment(serverSeed: string): string {
  return sha256Hex(serverSeed);
}

export function digestOf(serverSeed: string, clientSeed: string, nonce: number): string {
  return bytesToHex(hmac(sha256, utf8ToBytes(serverSeed), utf8ToBytes(`${clientSeed}:${nonce}`)));
}

/** The round's own digest, then one for each further stream of its title. */
export function digestsOf(
  serverSeed: string,
  { clientSeed, nonce }: Omit<Fairness, 'serverSeedHash'>,
  streams: readonly Stream[],
): string[] {
  return [
    digestOf(serverSeed, clientSeed, nonce),
    ...streams.map((stream) =>
      digestOf(serverSeed + stream.seedSuffix, clientSeed, nonce + stream.nonceOffset),
    ),
  ];
}

/** The digest's eight words, then those of HMAC(digest, "1"), HMAC(digest, "2") and so on. */
export class DigestWords implements Words {
  private readonly key: Uint8Array;
  private keyed: ReturnType<typeof hmac.create> | undefined;
  private block: Uint8Array;
  private blockNumber = 0;
  private offset = 0;

  constructor(digest: string) {
    this.key = hexToBytes(digest);
    this.block = this.key;
  }

  next(): number {
    if (this.offset === this.block.length) {
      this.keyed ??= hmac.create(sha256, this.key);
      this.blockNumber += 1;
      this.block = this.keyed
        .clone()
        .update(utf8ToBytes(String(this.blockNumber)))
        .digest();
      this.offset = 0;
    }
    let word = 0;
    for (const end = this.offset + 4; this.offset < end; this.offset++)
      word = word * 256 + (this.block[this.offset] ?? 0);
    return word;
  }
}
