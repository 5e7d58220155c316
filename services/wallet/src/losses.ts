import type { Reader } from '@banca/runtime/db/database';
import type { Book } from './book.ts';
import { controlsAt, hasLossLimit, type Losses } from './limits.ts';

const LOSSES = `
  with starts as (
    select date_trunc('day', local) at time zone zone as day,
           date_trunc('week', local) at time zone zone as week,
           date_trunc('month', local) at time zone zone as month
    from (select 'America/Sao_Paulo' as zone, $2::timestamptz at time zone 'America/Sao_Paulo' as local) clock
  )
  select player as "playerId", lost.* from unnest($1::text[]) player, starts, lateral (
    select coalesce(-sum(player_cents) filter (where at >= starts.day), 0)::float8 as day,
           coalesce(-sum(player_cents) filter (where at >= starts.week), 0)::float8 as week,
           coalesce(-sum(player_cents) filter (where at >= starts.month), 0)::float8 as month
    from ledger where player_id = player and at >= least(starts.week, starts.month) and round_id is not null
  ) lost`;

/** Read from the ledger itself, and only for players with a loss limit, so that no one else pays for it. */
export async function loadLosses(reader: Reader, book: Book, playerIds: readonly string[]): Promise<void> {
  const limited = [...new Set(playerIds)].filter((playerId) =>
    hasLossLimit(controlsAt(book.purse(playerId).account.controls, book.now)),
  );
  if (limited.length === 0) return;
  const rows = await reader.query<Losses & { playerId: string }>(LOSSES, [limited, book.now]);
  for (const { playerId, ...losses } of rows) book.purse(playerId).losses = losses;
}
