import type { Words } from './fair.ts';

export interface PayOdds {
  label: string;
  /** The pay as a multiple of the stake. */
  multiple: number;
  probability: number;
}

/** The exact figures of one maths file. Every return and rate is a fraction, so 94% is 0.94. */
export interface ParSheet {
  game: string;
  /** The case, table or reel set that the sheet is about. */
  variant: string;
  mathVersion: string;
  rtp: number;
  /** Named shares that add up to `rtp`. */
  parts: Record<string, number>;
  hitRate: number;
  /** Of one round's win, in stakes. */
  standardDeviation: number;
  topPrize: PayOdds;
  pays: PayOdds[];
  /** The title's own figures, by name. */
  figures: Record<string, number>;
}

export interface Outcome {
  wageredCents: number;
  winCents: number;
}

/** Plays one round after another through the title's live rules. */
export interface SimulatedPlayer {
  readonly stakeCents: number;
  /** What the strategy returns in theory: one figure twice, or the bounds that the rules guarantee. */
  readonly expectedRtp: readonly [low: number, high: number];
  /** `words` serves for every stream and for the strategy's own choices. */
  play(words: Words): Outcome;
}

/** What `banca math` and `banca simulate` need of a title. */
export interface Study {
  readonly game: string;
  /** The files that ship with the title, by variant. The first is the default. */
  readonly shipped: Readonly<Record<string, unknown>>;
  /** Name and description. The first is the default. */
  readonly strategies: Readonly<Record<string, string>>;
  /** The length of a simulation that names none: a few seconds' worth on one core. */
  readonly usualRounds: number;
  /** Throws MathsError for a file that could not be published. */
  parSheet(file: unknown): ParSheet;
  player(file: unknown, strategy: string): SimulatedPlayer;
}
