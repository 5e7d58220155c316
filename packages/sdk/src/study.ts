import type { Words } from './fair.ts';
import type { Steps } from './steps.ts';
import type { Basis, RoundInput, Types } from './title.ts';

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
  /** As players see it, where that is not `variant`. */
  name?: string;
  mathVersion: string;
  /** Where the file is a prize table, which is played under `mathVersion` and has a version of its own. */
  tableVersion?: string;
  /** The stakes that it is sold at. */
  stakesCents?: readonly number[];
  /** The most that a round can pay, in stakes, where that may be more than the top prize. */
  maxWinMultiple?: number;
  rtp: number;
  /** With the worst choices, where there are any. */
  lowestRtp?: number;
  /** Named shares that add up to `rtp`. */
  parts: Record<string, number>;
  hitRate: number;
  /** Of one round's win, in stakes. */
  standardDeviation: number;
  topPrize: PayOdds;
  pays: PayOdds[];
  /** The title's own figures, by name. */
  figures: Record<string, number>;
  /** Where the way of playing changes the figures. Those above are then the first strategy's. */
  byStrategy?: Record<string, StrategyFigures>;
}

export interface DetailTable {
  title: string;
  head: string[];
  rows: (string | number)[][];
}

/** What a lab needs to work the figures out again. */
export interface SheetDetails {
  rules: readonly string[];
  tables: DetailTable[];
  /** By name, the files that are played besides the one studied. */
  otherFiles?: Record<string, unknown>;
}

export type StrategyFigures = Pick<ParSheet, 'rtp' | 'hitRate' | 'standardDeviation'>;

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

type Redraw<T extends Types> = {
  // A method's parameters are compared loosely, which lets titles of different types share a list.
  redraw(maths: T['Maths'], state: T['State'], words: Words): T['State'];
}['redraw'];

/** What `banca math`, `banca simulate` and `banca title check` need of a title. */
export interface Study<T extends Types = Types> {
  readonly game: string;
  /** The files that ship with the title, by variant. The first is the default. */
  readonly shipped: Readonly<Record<string, unknown>>;
  /** By an operator's `rtp`, such as 0.9: the files that it gets in place of `shipped`, under the same variants. */
  readonly profiles?: Readonly<Record<number, Readonly<Record<string, unknown>>>>;
  /** Name and description. The first is the default. */
  readonly strategies: Readonly<Record<string, string>>;
  /** The length of a simulation that names none: a few seconds' worth on one core. */
  readonly usualRounds: number;
  /** Throws MathsError for a file that could not be published. */
  parSheet(file: unknown): ParSheet;
  /** For figures that take long: works them out in steps, after which all that is asked of this `file` is quick. */
  workOut?(file: unknown): Steps<unknown>;
  details?(file: unknown): SheetDetails;
  player(file: unknown, strategy: string): SimulatedPlayer;
  /** The title's own words, as the labels of its figures should spell them. */
  readonly terms?: readonly string[];

  /**
   * A bet for `banca title check` to play, drawn from `words`; `last` is the player's last round.
   * Without this, it bets `{stakeCents}` at every stake up to R$ 100 that the rules take.
   */
  sampleInput?(maths: T['Maths'], words: Words, last: Basis<T['Memory']> | null): RoundInput<T>;
  /**
   * The same paused round, with all that is drawn but not yet played drawn anew from `words`.
   * `banca title check` holds that the player cannot tell the two apart. A title with choices must
   * have it, or say `'nothing hidden'` if a paused round holds nothing that the player may not know.
   */
  readonly redraw?: Redraw<T> | 'nothing hidden';
}
