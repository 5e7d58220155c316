import { type Refusal, refuse } from '@banca/contracts/codes';
import type { PlayedRound } from '@banca/contracts/round';
import { z } from 'zod';
import type { Choices, Title, Types } from './title.ts';

/*
 * A title works in its own amounts, and an operator's currency multiplies them all by a whole number. An amount is
 * any number in a field whose name ends in `Cents` or `_cents`, alone or in a list.
 */

const AMOUNT_FIELD = /(Cents|_cents)$/;

function mapAmounts(value: unknown, change: (amount: number) => number, isAmount = false): unknown {
  if (typeof value === 'number') return isAmount ? change(value) : value;
  if (Array.isArray(value)) return value.map((item) => mapAmounts(item, change, isAmount));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [name, mapAmounts(field, change, AMOUNT_FIELD.test(name))]),
  );
}

/** From the title's amounts to the currency's. */
export function scaleUp<Value>(value: Value, scale: number): Value {
  return scale === 1 ? value : (mapAmounts(value, (amount) => amount * scale) as Value);
}

/** From the currency's amounts to the title's. Exact where `fitsScale`. */
export function scaleDown<Value>(value: Value, scale: number): Value {
  return scale === 1 ? value : (mapAmounts(value, (amount) => amount / scale) as Value);
}

/** Whether every amount is a whole multiple of the scale. */
export function fitsScale(value: unknown, scale: number): boolean {
  let fits = true;
  if (scale !== 1) mapAmounts(value, (amount) => Number((fits &&= amount % scale === 0)));
  return fits;
}

export function offScale(scale: number): Refusal {
  return refuse('INVALID_STAKE', `stakeCents: amounts in this currency are whole multiples of ${scale}`);
}

/** A title's detail quotes its own amounts. */
export function scaledRefusal(refusal: Refusal, scale: number): Refusal {
  if (scale === 1 || !/Cents|centavos/.test(refusal.detail)) return refusal;
  return { ...refusal, detail: `${refusal.detail} (times ${scale} in this currency)` };
}

function scaledChoices<T extends Types>(choices: Choices<T>, scale: number): Choices<T> {
  return {
    offers: (maths, state) => scaleUp(choices.offers(maths, state), scale),
    act: (maths, state, action) => choices.act(maths, state, scaleDown(action, scale)),
    onExpiry: (maths, state) => scaleUp(choices.onExpiry(maths, state), scale),
    whyNot: (maths, state, action) =>
      scaledRefusal(choices.whyNot(maths, state, scaleDown(action, scale)), scale),
  };
}

function build<T extends Types>(title: Title<T>, scale: number): Title<T> {
  const { variants, memory, choices } = title;
  const own = <Value>(value: Value): Value => scaleDown(value, scale);
  // A balance is the one amount of a round that need not be a multiple.
  const ownRound = <Played extends PlayedRound>(played: Played): Played => ({
    ...played,
    bet: own(played.bet),
    round: own({ ...played.round, balanceCents: null }),
  });
  return {
    ...title,
    // A bet that is off the scale is read as it is, so that `price` refuses it as a stake.
    betSchema: z.unknown().transform((bet, context) => {
      const factor = fitsScale(bet, scale) ? scale : 1;
      const { data, error } = title.betSchema.safeParse(scaleDown(bet, factor));
      for (const { path, message } of error?.issues ?? [])
        context.addIssue({ code: 'custom', path, message });
      return data ? scaleUp(data, factor) : z.NEVER;
    }),
    variants: variants && { ...variants, ofBet: (bet) => variants.ofBet(own(bet)) },
    memory: memory && { ...memory, neededBy: (bet) => memory.neededBy(own(bet)) },
    choices: choices && scaledChoices(choices, scale),
    price(maths, bet, basis) {
      if (!fitsScale(bet, scale)) return offScale(scale);
      const price = title.price(maths, own(bet), basis);
      return typeof price === 'number' ? price * scale : scaledRefusal(price, scale);
    },
    maxWinCents: (maths, bet) => title.maxWinCents(maths, own(bet)) * scale,
    open: (maths, input, words) => title.open(maths, { ...input, bet: own(input.bet) }, words),
    payout: (maths, state) => title.payout(maths, state) * scale,
    view: (maths, state, label) => scaleUp(title.view(maths, state, label), scale),
    verify(maths, record, words) {
      const basisRound = record.basisRound && ownRound(record.basisRound);
      return scaleUp(
        title.verify?.(maths, { ...ownRound(record), basisRound }, words) ?? { checks: [] },
        scale,
      );
    },
  };
}

const built = new WeakMap<object, Map<number, unknown>>();

/** The same rules in a currency's amounts: for play, verification and the audit. Null is 1, as a round stores it. */
export function scaled<T extends Types>(title: Title<T>, scale: number | null | undefined): Title<T> {
  if (!scale || scale === 1) return title;
  const byScale = built.get(title) ?? new Map<number, unknown>();
  if (!byScale.has(scale)) built.set(title, byScale.set(scale, build(title, scale)));
  return byScale.get(scale) as Title<T>;
}
