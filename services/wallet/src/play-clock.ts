import { accountOf } from '@banca/contracts/account-id';
import { CLOCK_RUNS_ON_MS, type Limits, PERIODS, type Period } from '@banca/contracts/controls';
import { periodsAt } from './calendar.ts';
import { homeAccountId } from './player-controls.ts';
import type { PlayClock } from './schema.ts';

/** A player has one clock for all currencies. Play money keeps its own. */
export function clockIdOf(accountId: string): string {
  return accountOf(accountId).demo ? accountId : homeAccountId(accountId);
}

export function hasTimeLimit(limits: Limits): boolean {
  return PERIODS.some((period) => typeof limits[`${period}PlayMinutes`] === 'number');
}

/** Milliseconds played in each calendar period. One that has begun since the latest debit starts from nothing. */
export function playedAt(
  clock: PlayClock | undefined,
  now: string,
  timeZone: string,
): Record<Period, number> {
  const played = { day: 0, week: 0, month: 0 };
  if (!clock) return played;
  const counted = periodsAt(clock.debitAt, timeZone);
  const current = periodsAt(now, timeZone);
  const sinceMs = Math.min(CLOCK_RUNS_ON_MS, Math.max(0, Date.parse(now) - Date.parse(clock.debitAt)));
  for (const period of PERIODS)
    if (current[period] <= counted[period]) played[period] = clock.playedMs[period] + sinceMs;
  return played;
}

/** A purchase keeps the clock running, but only a bet starts a round. */
export function withDebit(
  clock: PlayClock | undefined,
  { playerId, isBet }: { playerId: string; isBet: boolean },
  now: string,
  timeZone: string,
): PlayClock {
  return {
    playerId: clockIdOf(playerId),
    debitAt: clock && clock.debitAt > now ? clock.debitAt : now,
    betAt: isBet ? now : (clock?.betAt ?? null),
    playedMs: playedAt(clock, now, timeZone),
  };
}
