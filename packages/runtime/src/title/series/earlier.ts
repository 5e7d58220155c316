import type { Pool } from '@banca/sdk/server';
import type { Reader, Transaction } from '../../db/database.ts';

/*
 * A series closes only by selling out, so one that has sold goes on under its own maths after others are published.
 * A round's maths are fixed at its bet, and its ticket is drawn later, so bets must stop as the last ticket is spoken for.
 */

/** An open series whose maths are no longer the operator's latest. */
export interface EarlierSeries {
  seriesId: string;
  stakeCents: number;
  mathVersion: string;
  hasSold: boolean;
}

/** More than all replicas can accept at one moment. Nearer the end than this, they take turns. */
const NEAR_THE_END = 5000;

const EARLIER = `select id as "seriesId", stake_cents::float8 as "stakeCents", math_version as "mathVersion",
    exists (select from sales where series_id = series.id) as "hasSold"
  from series where closed_at is null and coalesce(pool->>'id', '') = $1 and math_version <> all($2::text[])
  order by opened_at, id`;

const UNSPOKEN = `select ((select sum((line->>'tickets')::int) from json_array_elements(file->'rows') line)
    - coalesce((select max(position) + 1 from sales where series_id = series.id), 0)
    - (select count(*) from rounds r where due_at is not null and stage = 'staking' and r.math_version = series.math_version
        and (bet->>'stakeCents')::bigint = stake_cents * coalesce(scale, 1)
        and coalesce(substring(player_id from '^.*' || chr(31)), '') = coalesce(pool->>'id', '')
        and not exists (select from sales where round_id = r.id)))::int as tickets
  from series join prize_tables on version = table_version where id = $1 and closed_at is null`;

const TAKE_TURNS = 'select pg_advisory_xact_lock(hashtext(current_schema()), -1)::text';

/** Oldest first. */
export function earlierSeries(
  reader: Reader,
  pool: Pool,
  latest: readonly string[],
): Promise<EarlierSeries[]> {
  return reader.query<EarlierSeries>(EARLIER, [pool.id, latest]);
}

/** The tickets that are neither sold nor owed to a bet that waits for its roll. It must not leave the service. */
export async function unspokenTickets(tx: Transaction, seriesId: string): Promise<number> {
  const count = async (): Promise<number> =>
    (await tx.query<{ tickets: number }>(UNSPOKEN, [seriesId]))[0]?.tickets ?? 0;
  const tickets = await count();
  if (tickets > NEAR_THE_END) return tickets;
  // A batch takes this after its stocks' locks and waits for no other, so it cannot deadlock.
  await tx.query(TAKE_TURNS);
  return count();
}
