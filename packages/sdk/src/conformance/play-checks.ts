import { canonicalJson, sameJson } from '../canonical.ts';
import { findOffer, offersOf } from '../engine.ts';
import { seededWords } from '../simulate/generator.ts';
import type { Title } from '../title.ts';
import {
  type CheckedTitle,
  endingOf,
  LABEL,
  playOn,
  type Sample,
  type Sampling,
  stateAfter,
} from './samples.ts';

/* Each check returns what it found to hold, or throws at the first fault. */

/** A redraw must have changed this many endings before the views' silence counts for anything. */
const ENOUGH_CHANGED_ENDINGS = 10;
const FURTHER_ROUNDS_PER_SAMPLE = 50;

export function count(value: number): string {
  return value.toLocaleString('en');
}

/** The round at each of its offers, each rebuilt anew. */
function pausesOf(rules: Title, sample: Sample): unknown[] {
  return sample.actions.map((_, taken) => stateAfter(rules, sample.version.maths, sample, taken));
}

/** All that a player can learn of a paused round. */
function visibleAt(rules: Title, maths: unknown, state: unknown): Record<string, unknown> {
  return {
    ...rules.view(maths, state, LABEL),
    'the offers': offersOf(rules, maths, state),
    "whyNot's refusal": rules.choices?.whyNot(maths, state, { type: 'no-such-action' }),
  };
}

/** The second play is in another order, on maths read anew and inputs that went through JSON, as after a restart. */
export function checkDeterminism({ rules }: CheckedTitle, samples: readonly Sample[]): string {
  const reread = new Map(
    [...new Set(samples.map(({ version }) => version))].map((version) => [
      version,
      rules.readMaths(version.file),
    ]),
  );
  const storyOf = (maths: unknown, sample: Sample, ended: unknown): unknown => [
    sample.actions.map((_, taken) => visibleAt(rules, maths, stateAfter(rules, maths, sample, taken))),
    endingOf(rules, maths, ended),
  ];
  for (const sample of samples.toReversed()) {
    const maths = reread.get(sample.version);
    const stored = { ...sample, input: JSON.parse(JSON.stringify(sample.input)) as Sample['input'] };
    let isSame = false;
    try {
      isSame = sameJson(
        storyOf(sample.version.maths, sample, sample.state),
        storyOf(maths, stored, stateAfter(rules, maths, stored)),
      );
    } catch {
      // An action of the first play was not on offer in the second.
    }
    if (!isSame) throw new Error(`${sample.name}: the same words and actions gave another round`);
  }
  return `${count(samples.length)} rounds came out the same from the same words`;
}

export function checkExpiry({ rules }: CheckedTitle, samples: readonly Sample[]): string {
  const { choices } = rules;
  if (!choices) return 'no round pauses for a choice';
  let pauses = 0;
  for (const sample of samples) {
    const { maths } = sample.version;
    for (const state of pausesOf(rules, sample)) {
      pauses++;
      const action = choices.onExpiry(maths, state);
      const offer = findOffer(choices.offers(maths, state), action);
      if (offer?.costCents === 0) continue;
      const fault = offer ? `costs ${offer.costCents} centavos` : 'is not on offer';
      throw new Error(`${sample.name}: expiry takes ${canonicalJson(action)}, which ${fault}`);
    }
  }
  if (pauses === 0)
    throw new Error(
      `the title has choices, but none of ${count(samples.length)} rounds made an offer; play more`,
    );
  return `at each of ${count(pauses)} offers, expiry takes an action that is free`;
}

export function checkWins({ rules, study }: CheckedTitle, samples: readonly Sample[]): string {
  const sheets = Object.values(study.shipped).map((file) => study.parSheet(file));
  for (const sample of samples) {
    const { name, version, input, state } = sample;
    const { maths } = version;
    const winCents = rules.payout(maths, state);
    const maxWinCents = rules.maxWinCents(maths, input.bet);
    const amounts: [verb: string, cents: unknown][] = [
      ['wins', winCents],
      ['declares a maximum win of', maxWinCents],
      ['costs', rules.price(maths, input.bet, input.basis)],
      ...pausesOf(rules, sample).flatMap((paused) =>
        offersOf(rules, maths, paused).map(({ costCents }): [string, number] => [
          'makes an offer at',
          costCents,
        ]),
      ),
    ];
    for (const [verb, cents] of amounts) {
      if (!Number.isSafeInteger(cents) || Number(cents) < 0)
        throw new Error(
          `${name}: it ${verb} ${String(cents)}, which is not a whole number of centavos from 0 up`,
        );
    }
    if (winCents > maxWinCents)
      throw new Error(`${name}: it wins ${winCents}, above its declared maximum of ${maxWinCents}`);
    // The top prize may be too rare for any sample to meet.
    for (const { mathVersion, topPrize } of sheets) {
      const topCents = Math.round(topPrize.multiple * input.bet.stakeCents);
      if (mathVersion === version.version && topCents > maxWinCents)
        throw new Error(
          `${name}: the PAR sheet's top prize is ${topCents}, above the declared maximum of ${maxWinCents}`,
        );
    }
  }
  return `${count(samples.length)} wins are whole centavos and, like the top prize, within the declared maximum`;
}

/** Draws the unplayed outcomes anew at every offer. If the player could tell, the view gives them away. */
export function checkSecrecy(
  { rules, study }: CheckedTitle,
  samples: readonly Sample[],
  sampling: Sampling,
): string {
  const { redraw } = study;
  if (!rules.choices) return 'no round is shown before it ends';
  if (redraw === 'nothing hidden')
    return 'the study declares that a paused round hides nothing, so there is nothing to leak';
  if (!redraw)
    throw new Error("a title with choices must give its study a redraw, or redraw: 'nothing hidden'");

  let pauses = 0;
  let changedEndings = 0;
  const examine = (sample: Sample): void => {
    const { maths } = sample.version;
    const copies = pausesOf(rules, sample);
    pausesOf(rules, sample).forEach((state, taken) => {
      const seed = `${sample.digests[0]}:${taken}`;
      const other = redraw(maths, copies[taken], seededWords(seed));
      const [shown, shownOther] = [visibleAt(rules, maths, state), visibleAt(rules, maths, other)];
      const telling = Object.keys({ ...shown, ...shownOther }).filter(
        (field) => !sameJson(shown[field], shownOther[field]),
      );
      if (telling.length > 0)
        throw new Error(
          `${sample.name}: after ${taken} actions, what is still unplayed shows in ${telling.join(', ')}`,
        );
      const ending = (from: unknown): unknown =>
        endingOf(rules, maths, playOn(rules, maths, from, seededWords(`${seed}:on`)).state);
      pauses++;
      if (!sameJson(ending(state), ending(other))) changedEndings++;
    });
  };
  samples.forEach(examine);
  for (
    let further = 0;
    changedEndings < ENOUGH_CHANGED_ENDINGS && further < FURTHER_ROUNDS_PER_SAMPLE * samples.length;
    further++
  )
    examine(sampling.next());
  if (changedEndings === 0)
    throw new Error(
      `the study's redraw changed the ending at none of ${count(pauses)} offers, so it shows nothing`,
    );
  return `at ${count(pauses)} offers, redrawing what is unplayed changed ${count(changedEndings)} endings and no view`;
}
