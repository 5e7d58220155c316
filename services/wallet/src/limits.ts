import { type Refusal, refuseWith } from '@banca/contracts/codes';
import {
  type Controls,
  FOR_EVER,
  type LimitName,
  type LimitsChange,
  PERIODS,
} from '@banca/contracts/controls';
import { later } from '@banca/runtime/context';

export const LOOSENING_DELAY_MS = 24 * 60 * 60 * 1000;

const NO_CONTROLS: Controls = {
  enabled: true,
  limits: {
    stakeCents: null,
    dayStakeCents: null,
    weekStakeCents: null,
    monthStakeCents: null,
    dayLossCents: null,
    weekLossCents: null,
    monthLossCents: null,
    dayPlayMinutes: null,
    weekPlayMinutes: null,
    monthPlayMinutes: null,
    excludedUntil: null,
  },
  pending: [],
};
const LIMIT_NAMES = Object.keys(NO_CONTROLS.limits) as LimitName[];

/** The controls in force: loosenings whose time has come are applied. */
export function controlsAt(stored: Controls | null, now: string): Controls {
  if (!stored) return NO_CONTROLS;
  const limits = { ...NO_CONTROLS.limits, ...stored.limits };
  for (const { change, from } of stored.pending) if (from <= now) Object.assign(limits, change);
  return { enabled: stored.enabled, limits, pending: stored.pending.filter(({ from }) => from > now) };
}

/** In UTC, and no later than the last second that four digits can write. */
function exclusionEnd(excludedUntil: string): string {
  return new Date(Math.min(Date.parse(excludedUntil), Date.parse(FOR_EVER))).toISOString();
}

export function isExcluded({ excludedUntil }: LimitsChange, now: string): boolean {
  return Boolean(excludedUntil && exclusionEnd(excludedUntil) > now);
}

/** Higher is tighter. An exclusion that is already over is as good as none. */
function tightness(name: LimitName, value: number | string | null = null, now: string): number {
  if (name === 'excludedUntil')
    return Math.max(Date.parse(now), value === null ? 0 : Date.parse(String(value)));
  return value === null ? -Infinity : -Number(value);
}

export function changeLimits(stored: Controls | null, change: LimitsChange, now: string): Controls {
  const { enabled, limits: current, pending: waiting } = controlsAt(stored, now);
  const limits = { ...current };
  const { excludedUntil } = change;
  const wanted = { ...change, excludedUntil: excludedUntil && exclusionEnd(excludedUntil) };
  let pending = waiting.filter((entry) => !change.cancel?.some((name) => name in entry.change));
  for (const name of LIMIT_NAMES) {
    const value = wanted[name];
    // Asking again for a loosening that is already waiting does not restart its clock.
    if (value === undefined || pending.some((entry) => entry.change[name] === value)) continue;
    pending = pending.filter((entry) => !(name in entry.change));
    if (tightness(name, value, now) >= tightness(name, current[name], now))
      Object.assign(limits, { [name]: value });
    else pending.push({ change: { [name]: value }, from: later(now, LOOSENING_DELAY_MS) });
  }
  return { enabled, limits, pending };
}

/** A change made from a page that is out of date could undo a colleague's. */
export function staleChangeRefusal(
  { expected = {} }: LimitsChange,
  { limits }: Controls,
): Refusal | undefined {
  const seen = { ...expected, excludedUntil: expected.excludedUntil && exclusionEnd(expected.excludedUntil) };
  const limit = LIMIT_NAMES.find((name) => seen[name] !== undefined && seen[name] !== limits[name]);
  return limit && refuseWith('LIMITS_CHANGED', `${limit}: is now ${limits[limit]}`, { limit });
}

/** Why players may not make this change themselves. A limit in force may be the operator's, so they loosen none. */
export function ownChangeRefusal(
  change: LimitsChange,
  { limits }: Controls,
  now: string,
): Refusal | undefined {
  const loosened = LIMIT_NAMES.find((name) => {
    const value = change[name];
    return value !== undefined && tightness(name, value, now) < tightness(name, limits[name], now);
  });
  if (loosened)
    return refuseWith('LOOSENING_NOT_ALLOWED', `${loosened}: only the operator can loosen it`, {
      limit: loosened,
    });
  if (change.excludedUntil && !isExcluded(change, now))
    return refuseWith(
      'INVALID_REQUEST',
      `excludedUntil: is in the past, so it would exclude no one; it is now ${now}`,
      { limit: 'excludedUntil', now },
    );
  return undefined;
}

export function hasPeriodLimit({ limits }: Controls): boolean {
  return PERIODS.some(
    (period) => limits[`${period}StakeCents`] !== null || limits[`${period}LossCents`] !== null,
  );
}
