import type { Refusal } from '@banca/contracts/codes';
import { FOR_EVER, limits } from '@banca/contracts/controls';
import { currency, CURRENCY, instant } from '@banca/contracts/values';
import { z } from 'zod';
import { formatsFor } from './formats.ts';
import { type Locale, texts } from './locale.ts';

export const LIMIT_TEXT = texts({
  en: {
    names: {
      stakeCents: 'stake limit for one bet',
      dayStakeCents: 'daily stake limit',
      weekStakeCents: 'weekly stake limit',
      monthStakeCents: 'monthly stake limit',
      dayLossCents: 'daily loss limit',
      weekLossCents: 'weekly loss limit',
      monthLossCents: 'monthly loss limit',
      dayPlayMinutes: 'daily playing-time limit',
      weekPlayMinutes: 'weekly playing-time limit',
      monthPlayMinutes: 'monthly playing-time limit',
      excludedUntil: 'self-exclusion',
    },
    reached: (name: string, most: string) => `You have reached your ${name} of ${most}.`,
    above: (amount: string, name: string, most: string) => `${amount} is above your ${name} of ${most}.`,
    left: (amount: string, name: string, most: string, left: string) =>
      `${amount} is more than the ${left} left of your ${name} of ${most}.`,
    lifts: (when: string) => `It lifts on ${when}.`,
    stays: 'Only the operator can raise it.',
    free: 'Nothing was charged.',
    excluded: (when: string) => `You are self-excluded, so you cannot bet until ${when}.`,
    excludedForEver: 'You are permanently self-excluded, so you cannot bet.',
  },
  'pt-BR': {
    names: {
      stakeCents: 'limite por aposta',
      dayStakeCents: 'limite de aposta diário',
      weekStakeCents: 'limite de aposta semanal',
      monthStakeCents: 'limite de aposta mensal',
      dayLossCents: 'limite de perda diário',
      weekLossCents: 'limite de perda semanal',
      monthLossCents: 'limite de perda mensal',
      dayPlayMinutes: 'limite de tempo diário',
      weekPlayMinutes: 'limite de tempo semanal',
      monthPlayMinutes: 'limite de tempo mensal',
      excludedUntil: 'prazo de autoexclusão',
    },
    reached: (name: string, most: string) => `Você atingiu seu ${name} de ${most}.`,
    above: (amount: string, name: string, most: string) => `${amount} passa do seu ${name} de ${most}.`,
    left: (amount: string, name: string, most: string, left: string) =>
      `${amount} é mais do que resta (${left}) do seu ${name} de ${most}.`,
    lifts: (when: string) => `Ele é liberado em ${when}.`,
    stays: 'Só o operador pode aumentá-lo.',
    free: 'Nada foi cobrado.',
    excluded: (when: string) => `Você está em autoexclusão e não pode apostar até ${when}.`,
    excludedForEver: 'Você está em autoexclusão permanente e não pode apostar.',
  },
});

const limitValues = z.object({
  limit: limits.keyof(),
  liftsAt: instant.nullable(),
  limitMinutes: z.int().optional(),
  limitCents: z.int().default(0),
  usedCents: z.int().default(0),
  amountCents: z.int().default(0),
  currency: currency.default(CURRENCY),
});

export function exclusionSentence(until: string, locale: Locale): string {
  const text = LIMIT_TEXT[locale];
  return until === FOR_EVER
    ? text.excludedForEver
    : text.excluded(formatsFor(locale, CURRENCY).dateTime(until));
}

/** Names the limit, its amount and when it lifts. Undefined for any other refusal, or one stored with no values. */
export function limitSentence(refusal: Refusal, locale: Locale): string | undefined {
  const values = limitValues.safeParse(refusal.values).data;
  if (!values) return undefined;
  const { limit, liftsAt, limitMinutes, limitCents, usedCents, amountCents } = values;
  if (limit === 'excludedUntil') return exclusionSentence(liftsAt ?? FOR_EVER, locale);

  const text = LIMIT_TEXT[locale];
  const { money, dateTime, duration } = formatsFor(locale, values.currency);
  const name = text.names[limit];
  const most = limitMinutes === undefined ? money(limitCents) : duration(60 * limitMinutes);
  let cause = text.left(money(amountCents), name, most, money(limitCents - usedCents));
  if (usedCents >= limitCents) cause = text.reached(name, most);
  else if (usedCents === 0) cause = text.above(money(amountCents), name, most);
  return `${cause} ${liftsAt ? text.lifts(dateTime(liftsAt)) : text.stays} ${text.free}`;
}
