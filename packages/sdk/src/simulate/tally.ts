import type { SimulatedPlayer } from '../study.ts';
import { seededWords } from './generator.ts';

/** Where each class of the win histogram starts, in stakes. The first takes any win under one stake. */
export const WIN_CLASSES: readonly number[] = [0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];

const BLOCKS = 256;
const SMALLEST_BLOCK = 1000;

/** Sums over rounds, in centavos. */
export interface Tally {
  rounds: number;
  wagered: number;
  won: number;
  wageredSquares: number;
  wonSquares: number;
  products: number;
  largestWin: number;
  /** By class of win. */
  wins: number[];
  wonByClass: number[];
}

/** A run is cut into blocks by its length alone, so its result does not depend on who plays which block. */
export interface Run {
  seed: string;
  rounds: number;
}

function blockSize({ rounds }: Run): number {
  return Math.max(SMALLEST_BLOCK, Math.ceil(rounds / BLOCKS));
}

export function blockCount(run: Run): number {
  return Math.ceil(run.rounds / blockSize(run));
}

export function emptyTally(): Tally {
  return {
    rounds: 0,
    wagered: 0,
    won: 0,
    wageredSquares: 0,
    wonSquares: 0,
    products: 0,
    largestWin: 0,
    wins: WIN_CLASSES.map(() => 0),
    wonByClass: WIN_CLASSES.map(() => 0),
  };
}

/** `player` must be a new one, so that no block depends on another. */
export function playBlock(player: SimulatedPlayer, run: Run, block: number): Tally {
  const words = seededWords(`${run.seed}:${block}`);
  const tally = emptyTally();
  const rounds = Math.min(blockSize(run), run.rounds - block * blockSize(run));
  for (let round = 0; round < rounds; round++) {
    const { wageredCents, winCents } = player.play(words);
    record(tally, wageredCents, winCents, player.stakeCents);
  }
  return tally;
}

function record(tally: Tally, wageredCents: number, winCents: number, stakeCents: number): void {
  tally.rounds += 1;
  tally.wagered += wageredCents;
  tally.wageredSquares += wageredCents * wageredCents;
  if (winCents === 0) return;
  tally.won += winCents;
  tally.wonSquares += winCents * winCents;
  tally.products += winCents * wageredCents;
  if (winCents > tally.largestWin) tally.largestWin = winCents;
  let rank = 0;
  while (rank + 1 < WIN_CLASSES.length && winCents >= (WIN_CLASSES[rank + 1] ?? 0) * stakeCents) rank++;
  tally.wins[rank] = (tally.wins[rank] ?? 0) + 1;
  tally.wonByClass[rank] = (tally.wonByClass[rank] ?? 0) + winCents;
}

export function addTallies(a: Tally, b: Tally): Tally {
  return {
    rounds: a.rounds + b.rounds,
    wagered: a.wagered + b.wagered,
    won: a.won + b.won,
    wageredSquares: a.wageredSquares + b.wageredSquares,
    wonSquares: a.wonSquares + b.wonSquares,
    products: a.products + b.products,
    largestWin: Math.max(a.largestWin, b.largestWin),
    wins: a.wins.map((wins, rank) => wins + (b.wins[rank] ?? 0)),
    wonByClass: a.wonByClass.map((won, rank) => won + (b.wonByClass[rank] ?? 0)),
  };
}
