import { TIME_ZONE } from '@banca/contracts/values';
import type { Reader } from '@banca/runtime/db/database';
import type { Book } from './book.ts';
import { controlsAt, hasPeriodLimit, PERIODS, type Spending } from './limits.ts';

function sums(condition: string): string {
  const each = PERIODS.map(
    (period) =>
      `'${period}', coalesce(-sum(player_cents) filter (where at >= starts.${period} and ${condition}), 0)`,
  );
  return `json_build_object(${each.join(', ')})`;
}

const SPENDING = `
  with starts as (
    select ${PERIODS.map((period) => `date_trunc('${period}', $2::timestamptz, '${TIME_ZONE}') as ${period}`).join(', ')}
  )
  select player as "playerId", spent.* from unnest($1::text[]) player, starts, lateral (
    select ${sums("kind <> 'win'")} as staked, ${sums('true')} as lost
    from ledger where player_id = player and at >= least(starts.week, starts.month) and round_id is not null
  ) spent`;

/** Read from the ledger itself, and only for players with a limit by period, so that no one else pays for it. */
export async function loadLosses(reader: Reader, book: Book, playerIds: readonly string[]): Promise<void> {
  const limited = [...new Set(playerIds)].filter((playerId) => {
    const { controls } = book.player(playerId).account;
    return controls && hasPeriodLimit(controlsAt(controls, book.now));
  });
  if (limited.length === 0) return;
  const rows = await reader.query<Spending & { playerId: string }>(SPENDING, [limited, book.now]);
  for (const { playerId, ...spending } of rows) book.player(playerId).spending = spending;
}
