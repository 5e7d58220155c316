import type { Action, Offer } from '@banca/contracts/round';
import { canonicalJson, sameJson } from './canonical.ts';
import { DigestWords, sha256Hex, type Words } from './fair.ts';
import type { RoundInput, Title, Types } from './title.ts';

const NO_OFFERS: readonly Offer[] = [];

/** The name that a title with a single maths keeps it under. */
export const ONLY_VARIANT = 'main';

export function variantOf<T extends Types>(title: Title<T>, maths: T['Maths']): string {
  return title.variants?.ofMaths(maths) ?? ONLY_VARIANT;
}

/** A version is named by its content, so a published one cannot change unseen. */
export function mathVersionOf(variant: string, file: unknown): string {
  return `${variant}@${sha256Hex(canonicalJson(file)).slice(0, 32)}`;
}

export function wordsOf(digests: readonly string[]): [Words, ...Words[]] {
  const [own, ...others] = digests.map((digest) => new DigestWords(digest));
  if (!own) throw new Error('a round needs a digest');
  return [own, ...others];
}

export function offersOf<T extends Types>(
  title: Title<T>,
  maths: T['Maths'],
  state: T['State'],
): readonly Offer[] {
  return title.choices?.offers(maths, state) ?? NO_OFFERS;
}

export function findOffer(offers: readonly Offer[], action: Action): Offer | undefined {
  return offers.find((offer) => sameJson(offer.action, action));
}

/** Rebuilds a round from what was stored of it. Throws on an action that was not on offer. */
export function replay<T extends Types>(
  title: Title<T>,
  maths: T['Maths'],
  input: RoundInput<T>,
  digests: readonly string[],
  actions: readonly Action[],
): T['State'] {
  if (digests.length !== title.streams.length + 1) {
    throw new Error(`${title.id} needs ${title.streams.length + 1} digests, not ${digests.length}`);
  }
  let state = title.open(maths, input, wordsOf(digests));
  for (const action of actions) {
    if (!title.choices || !findOffer(title.choices.offers(maths, state), action)) {
      throw new Error(`${canonicalJson(action)} was not on offer`);
    }
    state = title.choices.act(maths, state, action);
  }
  return state;
}
