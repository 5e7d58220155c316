import { accountIdOf, accountOf } from '@banca/contracts/account-id';
import { CLOCK_RUNS_ON_MS, PERIODS } from '@banca/contracts/controls';
import type { Operator } from '@banca/contracts/operator';
import type { Reader } from '@banca/runtime/db/database';
import { isoText } from './calendar.ts';
import { clockIdOf } from './play-clock.ts';
import type { PlayClock } from './schema.ts';

const SUMS = PERIODS.map(
  (period) =>
    `'${period}', coalesce(round(sum(least(gap_ms, ${CLOCK_RUNS_ON_MS})) filter (where gap_ms is not null and at >= date_trunc('${period}', latest, $3))), 0)`,
);

const PLAYED = `select ${isoText('latest')} as "debitAt", json_build_object(${SUMS.join(', ')}) as "playedMs"
  from (select at, max(at) over () as latest, 1000 * extract(epoch from lead(at) over (order by at) - at) as gap_ms
    from ledger where player_id = any($1::text[]) and kind in ('stake', 'purchase')
      and at >= least(date_trunc('week', $2::text::timestamptz, $3), date_trunc('month', $2::text::timestamptz, $3))) debits
  group by latest`;

/** Reads a clock off the ledger as a playing-time limit is first set, so that it counts what went before. */
export async function countPlayingTime(
  reader: Reader,
  accountId: string,
  { currencies, timeZone }: Operator,
  now: string,
): Promise<PlayClock[]> {
  const accountIds = currencies.map(({ code }) => accountIdOf({ ...accountOf(accountId), currency: code }));
  const counted = await reader.query<Pick<PlayClock, 'debitAt' | 'playedMs'>>(PLAYED, [
    accountIds,
    now,
    timeZone,
  ]);
  return counted.map((clock) => ({ playerId: clockIdOf(accountId), betAt: null, ...clock }));
}
