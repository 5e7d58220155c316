import type { Refusal } from '@banca/contracts/codes';
import type { Action, AnyBet, Offer, Stream, VerificationRecord } from '@banca/contracts/round';
import type { z } from 'zod';
import type { Words } from './fair.ts';

/** The types that a title works in. `Memory` and `Draw` are stored, so they are plain JSON. */
export interface Types {
  /** A maths file, checked and made ready for play. */
  Maths: unknown;
  Bet: AnyBet;
  /** A round in play. Never stored: it is rebuilt from its inputs and actions. */
  State: unknown;
  /** What the title keeps of a player's last round, for a bet that builds on it. */
  Memory: unknown;
  /** What a round took from a pool that all players share. */
  Draw: unknown;
}

export interface Basis<Memory> {
  roundId: string;
  memory: Memory;
}

/** All that decides a round, besides its words and the player's choices. */
export interface RoundInput<T extends Types> {
  bet: T['Bet'];
  basis: Basis<T['Memory']> | null;
  draw: T['Draw'] | null;
}

export interface RoundLabel {
  roundId: string;
  serverSeedHash: string;
}

export interface Check {
  /** Stable, so that a program can look for it. */
  name: string;
  /** `unchecked` is for what cannot be checked yet. */
  status: 'passed' | 'failed' | 'unchecked';
  /** In English, with the record's own numbering and units. */
  detail: string;
  /** Picks the sentence that a page shows. It is `name` unless the check has several, such as `nudge.none`. */
  code?: string;
  /** The figures of that sentence. Amounts are named `…Cents`, and what players count is counted from 1. */
  values?: Readonly<Record<string, string | number | boolean | null>>;
  /** The step did not happen in this round. The check then holds that the record agrees. */
  skipped?: boolean;
}

export interface TitleVerdict {
  checks: Check[];
  /** Fields that the title adds to the top of the report. */
  fields?: Record<string, unknown>;
}

/** What is wrong with a file, for a page to say in its own language: a code in capitals, and the values that it quotes. */
export interface Fault {
  fault: string;
  [value: string]: string | number;
}

/** A maths file that breaks a rule. The message names the rule, and is safe to show. */
export class MathsError extends Error {
  /** Its `entry`, if it has one, is the place from 0 of the item or prize at fault. */
  readonly fault: Fault | undefined;

  constructor(message: string, fault?: Fault) {
    super(message);
    this.fault = fault;
  }
}

/** The first thing that a schema found wrong with a file. */
export function faultOfIssues({ issues: [issue] }: z.ZodError): Fault {
  const path = issue?.path ?? [];
  const entry = path.find((step) => typeof step === 'number');
  const bound = issue?.code === 'too_big' ? issue.maximum : issue?.code === 'too_small' ? issue.minimum : '';
  const unknown = issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  return {
    fault: 'BAD_FIELD',
    field: [...path, ...unknown].map(String).join('.').slice(0, 80),
    rule: issue?.code ?? '',
    bound: String(bound),
    ...(entry !== undefined && { entry }),
  };
}

/** A title's rules: pure, and the same for live play, simulation and verification. */
export interface Title<T extends Types = Types> {
  readonly id: string;
  readonly name: string;
  readonly betSchema: z.ZodType<T['Bet']>;
  /** Word streams besides the round's own. `open` gets them after it, in this order. */
  readonly streams: readonly Stream[];

  /** Checks a file's structure, quickly, or throws MathsError. The RTP is checked when it is published. */
  readMaths(file: unknown): T['Maths'];
  /** Where a title has several maths in play at once: the name that each goes under, and the one a bet asks for. */
  readonly variants?: {
    ofMaths(maths: T['Maths']): string;
    ofBet(bet: T['Bet']): string;
    unknown(name: string): Refusal;
  };
  readonly memory?: {
    neededBy(bet: T['Bet']): boolean;
    of(maths: T['Maths'], state: T['State']): T['Memory'];
  };

  /** The centavos to hold, or why not: the title's only chance to refuse. */
  price(maths: T['Maths'], bet: T['Bet'], basis: Basis<T['Memory']> | null): number | Refusal;
  open(maths: T['Maths'], input: RoundInput<T>, words: readonly [Words, ...Words[]]): T['State'];
  /** For a title that can pause for a choice. */
  readonly choices?: Choices<T>;
  /** The win in centavos, once nothing is on offer. */
  payout(maths: T['Maths'], state: T['State']): number;
  /** The most that this bet can win, with all that can be bought in its round. The wallet pays no more. */
  maxWinCents(maths: T['Maths'], bet: T['Bet']): number;
  /** What the player may see, built field by field. */
  view(maths: T['Maths'], state: T['State'], label: RoundLabel): Record<string, unknown>;

  /**
   * For the verifier: the exact RTP of a record's maths, or null if the record does not hold enough to tell.
   * Throws MathsError for maths that could never be published.
   */
  exactRtp?(maths: T['Maths'], record: VerificationRecord): number | QualifiedRtp | null;
  /** Checks beyond the replay that every title gets. */
  verify?(maths: T['Maths'], record: VerificationRecord, words: readonly [Words, ...Words[]]): TitleVerdict;
}

/** An RTP that would mislead alone. `note` follows it in the check's detail, and `values` join the check's. */
export interface QualifiedRtp {
  rtp: number;
  note: string;
  values: Check['values'];
}

export interface Choices<T extends Types> {
  /** The legal actions and their prices. None means that the round is over. */
  offers(maths: T['Maths'], state: T['State']): readonly Offer[];
  /** Applies an action that is on offer. */
  act(maths: T['Maths'], state: T['State'], action: Action): T['State'];
  /** The free action that expiry takes. */
  onExpiry(maths: T['Maths'], state: T['State']): Action;
  /** Why an action is not among the offers. */
  whyNot(maths: T['Maths'], state: T['State'], action: Action): Refusal;
}
