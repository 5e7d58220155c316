import { below, type Words } from '@banca/sdk/fair';
import { seededWords } from '@banca/sdk/simulate/generator';

/** Every choice of a fault harness comes from one of these, so a seed names a run. */
export class Dice {
  private readonly words: Words;

  constructor(seed: string) {
    this.words = seededWords(seed);
  }

  below(n: number): number {
    return below(this.words, n);
  }

  chance(probability: number): boolean {
    return this.words.next() < probability * 2 ** 32;
  }

  pick<T>(items: readonly T[]): T {
    const item = items.length > 0 ? items[this.below(items.length)] : undefined;
    if (item === undefined) throw new Error('there is nothing to pick from');
    return item;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const rest = [...items];
    return items.flatMap(() => rest.splice(this.below(rest.length), 1));
  }

  bytes(count: number): Buffer {
    return Buffer.from(Array.from({ length: count }, () => this.below(256)));
  }
}
