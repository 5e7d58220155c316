import { type Refusal, refuse } from '@banca/contracts/codes';
import type { Controls, Limits, LimitsChange } from '@banca/contracts/controls';
import { later } from '@banca/runtime/context';

export const LOOSENING_DELAY_MS = 24 * 60 * 60 * 1000;

/** Wagers less wins, so far in each calendar period. */
export type Losses = Record<'day' | 'week' | 'month', number>;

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
    excludedUntil: null,
  },
  pending: [],
};
const LIMIT_NAMES = Object.keys(NO_CONTROLS.limits) as (keyof Limits)[];

/** The controls in force: loosenings whose time has come are applied. */
export function controlsAt(stored: Controls | null, now: string): Controls {
  if (!stored) return NO_CONTROLS;
  const limits = { ...stored.limits };
  for (const { change, from } of stored.pending) if (from <= now) Object.assign(limits, change);
  return { enabled: stored.enabled, limits, pending: stored.pending.filter(({ from }) => from > now) };
}

/** Higher is tighter. An exclusion that is already over is as good as none. */
function tightness(name: keyof Limits, value: number | string | null, now: string): number {
  if (name === 'excludedUntil')
    return Math.max(Date.parse(now), value === null ? 0 : Date.parse(String(value)));
  return value === null ? -Infinity : -Number(value);
}

export function changeLimits(stored: Controls | null, change: LimitsChange, now: string): Controls {
  const { enabled, limits: current, pending: waiting } = controlsAt(stored, now);
  const limits = { ...current };
  let pending = waiting;
  for (const name of LIMIT_NAMES) {
    const value = change[name];
    // Asking again for a loosening that is already waiting does not restart its clock.
    if (value === undefined || pending.some((entry) => entry.change[name] === value)) continue;
    pending = pending.filter((entry) => !(name in entry.change));
    if (tightness(name, value, now) >= tightness(name, current[name], now))
      Object.assign(limits, { [name]: value });
    else pending.push({ change: { [name]: value }, from: later(now, LOOSENING_DELAY_MS) });
  }
  return { enabled, limits, pending };
}

export function hasLossLimit({ limits }: Controls): boolean {
  return limits.dayLossCents !== null || limits.weekLossCents !== null || limits.monthLossCents !== null;
}

/** Money that is held counts as lost, so that open rounds cannot add up past a limit. */
export function limitRefusal(
  { enabled, limits }: Controls,
  now: string,
  amountCents: number,
  heldCents: number,
  losses: Losses | undefined,
): Refusal | undefined {
  if (!enabled) return refuse('PLAYER_DISABLED', 'this player is switched off');
  if (tightness('excludedUntil', limits.excludedUntil, now) > Date.parse(now))
    return refuse('SELF_EXCLUDED', `the player is excluded until ${limits.excludedUntil}`);
  if (limits.stakeCents !== null && amountCents > limits.stakeCents) {
    return refuse('STAKE_LIMIT', `${amountCents} centavos is above the stake limit of ${limits.stakeCents}`);
  }
  for (const period of ['day', 'week', 'month'] as const) {
    const limit = limits[`${period}LossCents`];
    if (limit !== null && (losses?.[period] ?? 0) + heldCents + amountCents > limit) {
      return refuse(
        'LOSS_LIMIT',
        `losing ${amountCents} centavos would pass the ${period}'s loss limit of ${limit}`,
      );
    }
  }
  return undefined;
}
