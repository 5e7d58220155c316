import { type Refusal, refuse, refuseWith } from '@banca/contracts/codes';
import { type Controls, type LimitName, PERIODS, type Period } from '@banca/contracts/controls';
import { amountText } from '@banca/contracts/currencies';
import { later } from '@banca/runtime/context';
import { periodEnd } from './calendar.ts';
import { isExcluded } from './limits.ts';
import { playedAt } from './play-clock.ts';
import type { PlayClock } from './schema.ts';
import type { Spending } from './spending.ts';

const MINUTE_MS = 60_000;

/** A debit that is asked for, and how its player stands. */
export interface Debit {
  now: string;
  timeZone: string;
  currency: string;
  amountCents: number;
  reservedCents: number;
  spending: Spending | undefined;
  clock: PlayClock | undefined;
}

function earliest(...times: (string | null | undefined)[]): string | null {
  return times.filter((time) => typeof time === 'string').sort()[0] ?? null;
}

function exclusionRefusal({ limits, pending }: Controls, now: string): Refusal | undefined {
  if (!isExcluded(limits, now)) return undefined;
  const shortening = pending.find(({ change }) => 'excludedUntil' in change);
  const shortened = shortening && [shortening.from, shortening.change.excludedUntil ?? now].sort().at(-1);
  return refuseWith('SELF_EXCLUDED', `the player is excluded until ${limits.excludedUntil}`, {
    limit: 'excludedUntil',
    liftsAt: earliest(limits.excludedUntil, shortened),
  });
}

/** When the period ends or, if sooner, when a waiting loosening makes room for `needed`. Null if neither will. */
function liftsAt(
  { pending }: Controls,
  { now, timeZone }: Debit,
  limit: LimitName,
  needed: number,
  period?: Period,
): string | null {
  const loosening = pending.find(
    ({ change }) => change[limit] === null || Number(change[limit] ?? Number.NEGATIVE_INFINITY) >= needed,
  );
  return earliest(loosening?.from, period && periodEnd(period, now, timeZone));
}

/** Money that is reserved counts as staked and lost, so that open rounds cannot add up past a limit. */
function amountRefusal(controls: Controls, debit: Debit): Refusal | undefined {
  const { limits } = controls;
  const { currency, amountCents, reservedCents, spending } = debit;
  // A free round counts toward no limit, so it is played also where one is used up.
  if (amountCents === 0) return undefined;
  const text = (amount: number | null): string => amountText(amount ?? 0, currency);
  function over(limit: LimitName & `${string}Cents`, usedCents: number, period?: Period): Refusal['values'] {
    const limitCents = limits[limit];
    const needed = usedCents + amountCents;
    if (limitCents === null || needed <= limitCents) return undefined;
    const lifts = liftsAt(controls, debit, limit, needed, period);
    return { limit, limitCents, usedCents, amountCents, currency, liftsAt: lifts };
  }

  const single = over('stakeCents', 0);
  if (single) {
    const detail = `${text(amountCents)} is above the stake limit of ${text(limits.stakeCents)}`;
    return refuseWith('STAKE_LIMIT', detail, single);
  }
  for (const period of PERIODS) {
    const staked = over(`${period}StakeCents`, (spending?.staked[period] ?? 0) + reservedCents, period);
    if (staked) {
      const detail = `${text(amountCents)} would pass the ${period}'s stake limit of ${text(limits[`${period}StakeCents`])}`;
      return refuseWith('STAKE_LIMIT', detail, staked);
    }
    const lost = over(`${period}LossCents`, (spending?.lost[period] ?? 0) + reservedCents, period);
    if (lost) {
      const detail = `losing ${text(amountCents)} would pass the ${period}'s loss limit of ${text(limits[`${period}LossCents`])}`;
      return refuseWith('LOSS_LIMIT', detail, lost);
    }
  }
  return undefined;
}

/** The longest period first, since it is the last to lift. */
function timeRefusal(controls: Controls, debit: Debit): Refusal | undefined {
  const played = playedAt(debit.clock, debit.now, debit.timeZone);
  for (const period of PERIODS.toReversed()) {
    const limit = `${period}PlayMinutes` as const;
    const limitMinutes = controls.limits[limit] ?? Number.POSITIVE_INFINITY;
    const usedMinutes = Math.floor(played[period] / MINUTE_MS);
    if (usedMinutes < limitMinutes) continue;
    const lifts = liftsAt(controls, debit, limit, usedMinutes + 1, period);
    const detail = `the ${period}'s playing-time limit of ${limitMinutes} minutes is used up`;
    return refuseWith('TIME_LIMIT', detail, { limit, limitMinutes, usedMinutes, liftsAt: lifts });
  }
  return undefined;
}

export function limitRefusal(controls: Controls, debit: Debit): Refusal | undefined {
  if (!controls.enabled) return refuse('PLAYER_DISABLED', 'this player is switched off');
  return (
    exclusionRefusal(controls, debit.now) ?? amountRefusal(controls, debit) ?? timeRefusal(controls, debit)
  );
}

/** From one bet to the next, in any title, so that playing two at once is no faster. */
export function paceRefusal(
  clock: PlayClock | undefined,
  minRoundMs: number,
  now: string,
): Refusal | undefined {
  const next = minRoundMs > 0 && clock?.betAt ? later(clock.betAt, minRoundMs) : now;
  if (next <= now) return undefined;
  const detail = `a round lasts at least ${minRoundMs} ms; bet again from ${next}, under a new key`;
  return refuseWith('ROUND_TOO_SOON', detail, { minRoundMs, liftsAt: next });
}
