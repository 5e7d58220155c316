import { atOnce, type Steps } from 'banca/sdk';
import { ROW_COUNT } from '../schemas.ts';
import { type Counts, countOf } from '../counts.ts';
import type { Reel } from '../reels.ts';

interface Layer {
  /** By stop: which of the reel's distinct windows it shows. */
  readonly kinds: readonly number[];
  readonly kindCount: number;
  /** At `kind × (states before) + state`: the state that adding such a window leads to. */
  readonly edges: Int32Array;
  readonly ways: Float64Array;
}

/**
 * Counts the ways to land each vector of symbol counts, reel by reel. The sums are laid out once, so that
 * counting again with some stops left out costs about a millisecond. Ways are whole numbers below 2^53.
 */
export class Convolution {
  /** Every vector that the reels can show. */
  states: readonly Counts[] = [0];
  private readonly layers: Layer[] = [];

  constructor(windowsByReel: readonly (readonly Counts[])[] = []) {
    for (const windows of windowsByReel) atOnce(this.addReel(windows));
  }

  *addReel(windows: readonly Counts[]): Steps<void> {
    const distinct = [...new Set(windows)];
    const indexes = new Map<Counts, number>();
    const edges = new Int32Array(distinct.length * this.states.length);
    for (const [kind, window] of distinct.entries()) {
      link(this.states, window, indexes, edges.subarray(kind * this.states.length));
      yield;
    }
    this.states = [...indexes.keys()];
    const kinds = windows.map((window) => distinct.indexOf(window));
    this.layers.push({
      kinds,
      kindCount: distinct.length,
      edges,
      ways: new Float64Array(this.states.length),
    });
  }

  /** The ways to land each of `states` on the stops allowed. The next call overwrites the array. */
  ways(allowed: (reel: number, stop: number) => boolean = () => true): Float64Array {
    let before: Float64Array = Float64Array.of(1);
    this.layers.forEach(({ kinds, kindCount, edges, ways }, reel) => {
      ways.fill(0);
      for (let kind = 0; kind < kindCount; kind++) {
        const stops = kinds.filter((other, stop) => other === kind && allowed(reel, stop)).length;
        if (stops > 0) spread(before, stops, edges.subarray(kind * before.length), ways);
      }
      before = ways;
    });
    return before;
  }
}

function link(
  states: readonly Counts[],
  window: Counts,
  indexes: Map<Counts, number>,
  edges: Int32Array,
): void {
  let edge = 0;
  for (const state of states) {
    let index = indexes.get(state + window);
    if (index === undefined) {
      index = indexes.size;
      indexes.set(state + window, index);
    }
    edges[edge++] = index;
  }
}

function spread(from: Float64Array, weight: number, edges: Int32Array, to: Float64Array): void {
  for (let state = 0; state < from.length; state++) {
    const target = edges[state] ?? 0;
    to[target] = (to[target] ?? 0) + weight * (from[state] ?? 0);
  }
}

export function totalWays(reels: readonly Reel[]): number {
  return reels.reduce((ways, reel) => ways * reel.windows.length, 1);
}

/** By count: the ways that the reels show one symbol so many times, on the stops allowed. */
export function symbolWays(
  reels: readonly Reel[],
  symbol: number,
  allowed: (reel: Reel, stop: number) => boolean = () => true,
): number[] {
  let ways = [1];
  for (const reel of reels) {
    const stopsByCount = new Array<number>(ROW_COUNT + 1).fill(0);
    reel.windows.forEach((window, stop) => {
      const count = countOf(window, symbol);
      if (allowed(reel, stop)) stopsByCount[count] = (stopsByCount[count] ?? 0) + 1;
    });
    const after = new Array<number>(ways.length + ROW_COUNT).fill(0);
    for (let total = 0; total < ways.length; total++) {
      for (let count = 0; count <= ROW_COUNT; count++) {
        after[total + count] = (after[total + count] ?? 0) + (ways[total] ?? 0) * (stopsByCount[count] ?? 0);
      }
    }
    ways = after;
  }
  return ways;
}

export function addTo<Key>(sums: Map<Key, number>, key: Key, amount: number): void {
  sums.set(key, (sums.get(key) ?? 0) + amount);
}
