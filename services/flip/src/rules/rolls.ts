import { below, digestOf, DigestWords, type Stream } from 'banca/sdk';
import { ROLL_COUNT } from './schemas.ts';

export const FLIP_STREAM: Stream = { seedSuffix: '_flip', nonceOffset: 1 };

export interface Rolls {
  digest: string;
  roll: number;
  flipRoll: number;
}

export function rollsOf(serverSeed: string, clientSeed: string, nonce: number): Rolls {
  const digest = digestOf(serverSeed, clientSeed, nonce);
  const flipDigest = digestOf(
    serverSeed + FLIP_STREAM.seedSuffix,
    clientSeed,
    nonce + FLIP_STREAM.nonceOffset,
  );
  return {
    digest,
    roll: below(new DigestWords(digest), ROLL_COUNT),
    flipRoll: below(new DigestWords(flipDigest), ROLL_COUNT),
  };
}
