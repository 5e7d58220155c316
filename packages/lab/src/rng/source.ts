import { DigestWords, digestOf, type Words } from '@banca/sdk/fair';
import type { Scaling } from '@banca/sdk/tools';
import type { Context } from '@banca/runtime/context';
import { newServerSeed } from '@banca/seed/seeds';

/** Gives the words of one round after another. */
export type Rounds = () => Words;

const CHUNK_WORDS = 16_384;

/** The rounds of one player, whose nonce rises from 0 and who takes new seeds after every `roundsPerSeed`. */
export function fairRounds(randomBytes: Context['randomBytes'], roundsPerSeed: number): Rounds {
  let serverSeed = '';
  let clientSeed = '';
  let nonce = roundsPerSeed;
  return () => {
    if (nonce === roundsPerSeed) {
      serverSeed = newServerSeed(randomBytes);
      clientSeed = randomBytes(8).toString('hex');
      nonce = 0;
    }
    return new DigestWords(digestOf(serverSeed, clientSeed, nonce++));
  };
}

/** Takes `perRound` draws from each round, as a title would, and leaves the rest of its words unused. */
export function draws(rounds: Rounds, perRound: number, scaling: Scaling): () => number {
  let draw = scaling(rounds());
  let taken = 0;
  return () => {
    if (taken === perRound) {
      draw = scaling(rounds());
      taken = 0;
    }
    taken += 1;
    return draw();
  };
}

/** Words are written big-endian, so the bytes are those that HMAC gave. `count` may be infinite. */
export function* byteChunks(rounds: Rounds, perRound: number, count: number): Generator<Buffer> {
  const next = draws(rounds, perRound, (words) => () => words.next());
  for (let left = count; left > 0; left -= CHUNK_WORDS * 4) {
    const chunk = Buffer.alloc(4 * Math.min(CHUNK_WORDS, Math.ceil(left / 4)));
    for (let offset = 0; offset < chunk.length; offset += 4) chunk.writeUInt32BE(next(), offset);
    yield chunk.subarray(0, Math.min(left, chunk.length));
  }
}

/** One decimal number on each line. */
export function* lineChunks(next: () => number, count: number): Generator<string> {
  for (let left = count; left > 0; left -= CHUNK_WORDS)
    yield `${Array.from({ length: Math.min(left, CHUNK_WORDS) }, next).join('\n')}\n`;
}
