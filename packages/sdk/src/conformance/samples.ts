import type { Action, Offer } from '@banca/contracts/round';
import { sameJson } from '../canonical.ts';
import type { MathsVersion, TitleDefinition } from '../definition.ts';
import { mathVersionOf, offersOf, replay, variantOf } from '../engine.ts';
import { oneOf, sha256Hex, type Words } from '../fair.ts';
import { seededWords } from '../simulate/generator.ts';
import type { Basis, RoundInput, Title, Types } from '../title.ts';

export type CheckedTitle = Pick<TitleDefinition, 'rules' | 'study' | 'maths'>;

const MOST_ACTIONS = 1000;
const HIGHEST_TRIED_STAKE_CENTS = 10_000;

export const LABEL = { roundId: '00000000-0000-4000-8000-000000000000', serverSeedHash: '0'.repeat(64) };

/** All that decides a round under one version of the maths. */
export interface RoundScript {
  input: RoundInput<Types>;
  digests: string[];
  actions: Action[];
}

export interface Sample extends RoundScript {
  /** Names the round in a fault. The same seed plays it again. */
  name: string;
  version: MathsVersion<Types>;
  state: unknown;
}

/** Rebuilds the round after its first `taken` actions. Nothing is shared, so a title may change its state in place. */
export function stateAfter(
  rules: Title,
  maths: unknown,
  script: RoundScript,
  taken = script.actions.length,
): unknown {
  return replay(rules, maths, script.input, script.digests, script.actions.slice(0, taken));
}

/** How a round ended, as its player sees it. */
export function endingOf(
  rules: Title,
  maths: unknown,
  state: unknown,
): { winCents: number; result: unknown } {
  return { winCents: rules.payout(maths, state), result: rules.view(maths, state, LABEL) };
}

export function versionsOf({ rules, maths: files }: CheckedTitle): MathsVersion<Types>[] {
  return files.map((file) => {
    const maths = rules.readMaths(file);
    const variant = variantOf(rules, maths);
    return { variant, version: mathVersionOf(variant, file), file, maths };
  });
}

type Sampler = (words: Words, last: Basis<unknown> | null) => RoundInput<Types>;

function samplerOf({ rules, study }: CheckedTitle, maths: unknown): Sampler {
  const declared = study.sampleInput?.bind(study, maths);
  if (declared) return declared;
  const bets = Array.from({ length: HIGHEST_TRIED_STAKE_CENTS }, (_, at) =>
    rules.betSchema.safeParse({ stakeCents: at + 1 }),
  )
    .flatMap(({ data }) => data ?? [])
    .filter((bet) => typeof rules.price(maths, bet, null) === 'number');
  if (bets.length === 0)
    throw new Error(
      'the rules take no bet of {stakeCents} alone, up to R$ 100; give the study a sampleInput',
    );
  return (words) => ({ bet: oneOf(words, bets), basis: null, draw: null });
}

/** Narrows the offers to those that a kind of player would choose among. */
type Habit = (offers: readonly Offer[], onExpiry: Action) => readonly Offer[];

const anyOffer: Habit = (offers) => offers;
const HABITS: readonly Habit[] = [
  anyOffer,
  (offers, onExpiry) => offers.filter(({ action }) => sameJson(action, onExpiry)),
  (offers, onExpiry) => offers.filter(({ action }) => !sameJson(action, onExpiry)),
];

/** Answers offers until there is none. */
export function playOn(
  rules: Title,
  maths: unknown,
  paused: unknown,
  words: Words,
  habit: Habit = anyOffer,
): { state: unknown; actions: Action[] } {
  const actions: Action[] = [];
  for (let state = paused; ; ) {
    const offers = offersOf(rules, maths, state);
    if (!rules.choices || offers.length === 0) return { state, actions };
    if (actions.length === MOST_ACTIONS)
      throw new Error(`it still makes an offer after ${MOST_ACTIONS} actions`);
    const liked = habit(offers, rules.choices.onExpiry(maths, state));
    const { action } = oneOf(words, liked.length > 0 ? liked : offers);
    actions.push(action);
    state = rules.choices.act(maths, state, action);
  }
}

/** Plays one seeded round after another, taking the variants in turn. */
export class Sampling {
  /** The round in hand, for a fault that interrupts it. */
  current = 'before any round';
  private played = 0;
  private readonly variants: { version: MathsVersion<Types>; sample: Sampler; last: Basis<unknown> | null }[];

  constructor(
    private readonly title: CheckedTitle,
    private readonly seed: string,
  ) {
    this.variants = versionsOf(title).map((version) => ({
      version,
      sample: samplerOf(title, version.maths),
      last: null,
    }));
  }

  next(): Sample {
    const { rules } = this.title;
    const number = ++this.played;
    const variant = this.variants[number % this.variants.length];
    if (!variant) throw new Error('the title declares no maths');
    const { version } = variant;
    const { maths } = version;
    const words = seededWords(`${this.seed}:${number}`);
    const input = variant.sample(words, variant.last);
    const name = `round ${number} of ${version.variant}, on ${JSON.stringify(input.bet)}`;
    this.current = name;
    const price = rules.price(maths, input.bet, input.basis);
    if (typeof price !== 'number') throw new Error(`the rules refuse the study's own bet: ${price.detail}`);

    const digests = Array.from({ length: rules.streams.length + 1 }, (_, stream) =>
      sha256Hex(`${this.seed}:${number}:${stream}`),
    );
    const opened = replay(rules, maths, input, digests, []);
    const { state, actions } = playOn(rules, maths, opened, words, oneOf(words, HABITS));
    if (rules.memory) variant.last = { roundId: LABEL.roundId, memory: rules.memory.of(maths, state) };
    return { name, version, input, digests, actions, state };
  }
}
