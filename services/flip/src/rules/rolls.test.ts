import { createHmac } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { below, commitment, digestOf, DigestWords } from 'banca/sdk';
import { rollsOf } from './rolls.ts';

const SERVER_SEED = 'c5132b3827be9229b5ffe0a8df77820912c8dc4275f08f7ab1a0dac1c48d1160';

/** Computed from the formula by another program. */
const VECTORS = [
  {
    name: 'first round',
    clientSeed: 'sorte',
    nonce: 0,
    digest: 'eb1ab3e5e7e2c222b285ab95fede5b9777b1f9aec2b06f18e543fdf7ed49a625',
    roll: 95749,
    flipRoll: 85118,
    words: [
      3944395749, 3890397730, 2995104661, 4275985303, 2008152494, 3266342680, 3846438391, 3981026853,
      2489489906, 4140179283,
    ],
  },
  {
    name: 'next nonce',
    clientSeed: 'sorte',
    nonce: 1,
    digest: 'fc845fcd464ac81adde00094ef47b471d8b4a95efec3b75d947ca449b85c10c8',
    roll: 33709,
    flipRoll: 54658,
    words: [
      4236533709, 1179306010, 3722444948, 4014453873, 3635718494, 4274239325, 2491196489, 3093041352,
      33165620, 887052548,
    ],
  },
  {
    name: 'accent, space and colon',
    clientSeed: 'São Paulo: 7',
    nonce: 41,
    digest: '7c9984d15ffe88f998f575d738a913761b9d3f7fafe4f9ad096eacfe2df8a80b',
    roll: 35793,
    flipRoll: 39092,
    words: [
      2090435793, 1610516729, 2566223319, 950604662, 463290239, 2951018925, 158248190, 771270667, 2066733753,
      3723316195,
    ],
  },
  {
    name: 'the first word is skipped',
    clientSeed: 'sorte',
    nonce: 85339,
    digest: 'ffff6ea6e8554a7f4b7df970ce5b459ad1d78010eed61dddd55c584a5a7a1318',
    roll: 3743,
    flipRoll: 43856,
    words: [
      4294930086, 3897903743, 1266547056, 3462088090, 3520561168, 4007009757, 3579598922, 1517949720,
      638469188, 311924610,
    ],
  },
];

const wordsFrom = (...list) => ({ next: () => list.shift() });

test('the commitment is the SHA-256 of the seed as text', () => {
  expect(commitment(SERVER_SEED)).toBe('b2386ab5f64ccb7635fd37e2e3bea16cc73b6a889d5b58a928d7be954bf0058e');
});

describe.each(VECTORS)('$name', ({ clientSeed, nonce, digest, roll, flipRoll, words }) => {
  test('gives its digest and both rolls', () => {
    expect(rollsOf(SERVER_SEED, clientSeed, nonce)).toEqual({ digest, roll, flipRoll });
  });

  test('gives its words, past the end of the digest too', () => {
    const stream = new DigestWords(digest);
    expect(words.map(() => stream.next())).toEqual(words);
  });
});

test("digests and words agree with Node's HMAC for any client seed", () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), fc.nat(), (clientSeed, nonce) => {
      const digest = createHmac('sha256', SERVER_SEED).update(`${clientSeed}:${nonce}`).digest();
      expect(digestOf(SERVER_SEED, clientSeed, nonce)).toBe(digest.toString('hex'));
      const blocks = Array.from({ length: 12 }, (_, index) =>
        createHmac('sha256', digest)
          .update(String(index + 1))
          .digest(),
      );
      const bytes = Buffer.concat([digest, ...blocks]);
      const stream = new DigestWords(digest.toString('hex'));
      const expected = Array.from({ length: bytes.length / 4 }, (_, index) => bytes.readUInt32BE(index * 4));
      expect(expected.map(() => stream.next())).toEqual(expected);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('a word is skipped from the largest multiple of n on, and no sooner', () => {
  expect(below(wordsFrom(4_294_899_999, 7), 100_000)).toBe(99_999);
  expect(below(wordsFrom(4_294_900_000, 2 ** 32 - 1, 7), 100_000)).toBe(7);
  expect(below(wordsFrom(2 ** 32 - 1, 7), 256)).toBe(255);
});
