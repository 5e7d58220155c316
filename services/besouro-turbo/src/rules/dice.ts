import type { Words } from 'banca/sdk';

const WORD_COUNT = 2 ** 32;
/** A word serves picks until their outcomes together would pass this, which leaves it six bits to spare. */
const OUTCOMES_PER_WORD = 2 ** 26;

/**
 * The screen builder's chance. It decides no money, so unlike `below` it skips no word, and a screen takes a
 * bounded number of them. It uses only +, × and ÷ on doubles, which give the same result on every machine.
 */
export class Dice {
  private readonly words: Words;
  private fraction = 0;
  private outcomes = Infinity;

  constructor(words: Words) {
    this.words = words;
  }

  /** An integer below `n`, for `n` up to 2^15. Several small picks share a word, since eight words cost an HMAC. */
  pick(n: number): number {
    this.outcomes *= n;
    if (this.outcomes > OUTCOMES_PER_WORD) {
      this.fraction = this.words.next() / WORD_COUNT;
      this.outcomes = n;
    }
    const scaled = this.fraction * n;
    const picked = Math.floor(scaled);
    this.fraction = scaled - picked;
    return picked;
  }

  /** An index, with odds in proportion to its weight; never one of weight zero. */
  weighted(weights: Float64Array): number {
    let total = 0;
    for (let index = 0; index < weights.length; index++) total += weights[index] ?? 0;
    let rest = (this.words.next() / WORD_COUNT) * total;
    let picked = -1;
    for (let index = 0; index < weights.length && rest >= 0; index++) {
      const weight = weights[index] ?? 0;
      if (weight > 0) picked = index;
      rest -= weight;
    }
    if (picked < 0) throw new Error('there is nothing to choose from');
    return picked;
  }

  /** Removes `count` of the items at random and returns them in random order. */
  take(items: number[], count: number): number[] {
    const taken: number[] = [];
    while (taken.length < count) {
      const index = this.pick(items.length);
      const item = items[index];
      const last = items.pop();
      if (item === undefined || last === undefined) throw new Error(`there are fewer than ${count} items`);
      if (index < items.length) items[index] = last;
      taken.push(item);
    }
    return taken;
  }
}
