import { type Limits, type LimitUsage, PERIODS } from '@banca/contracts/controls';
import { type AccountState, reservedCents } from './book.ts';
import { periodEnd } from './calendar.ts';
import { playedAt } from './play-clock.ts';
import type { PlayClock } from './schema.ts';
import { spendingAt } from './spending.ts';

/** What the next debit would be judged on. Nothing is counted for a player until a limit needs it. */
export function usageOf(
  limits: Limits,
  player: AccountState,
  clock: PlayClock | undefined,
  now: string,
  timeZone: string,
): LimitUsage {
  const spent = player.account.spending && spendingAt(player.account.spending, now);
  const reserved = reservedCents(player);
  const played = playedAt(clock, now, timeZone);
  const usage = PERIODS.flatMap((period) => {
    const resetsAt = periodEnd(period, now, timeZone);
    return [
      { limit: `${period}StakeCents` as const, used: (spent?.staked[period] ?? 0) + reserved, resetsAt },
      { limit: `${period}LossCents` as const, used: (spent?.lost[period] ?? 0) + reserved, resetsAt },
      { limit: `${period}PlayMinutes` as const, used: Math.floor(played[period] / 60_000), resetsAt },
    ];
  });
  return { usage: usage.filter(({ limit }) => typeof limits[limit] === 'number') };
}
