import type { Pool } from '@banca/sdk/server';
import type { Reader, Transaction } from '../../db/database.ts';
import { NEAR_THE_END, OPEN_SERIES, type OpenSeries } from './open-series.ts';
import type { Shelf } from './stock.ts';

/*
 * A series closes only by selling out, so one that has sold goes on under its own maths after others are published.
 * A round's maths are fixed at its bet, and its ticket is drawn later, so bets must stop as the last ticket is spoken for.
 */

/** An open series whose maths are no longer the operator's latest. */
export type EarlierSeries = OpenSeries & { mathVersion: string };

const UNSPOKEN = `with begun as (select "tableVersion", count(*) as series, sum(sold) as sold from (${OPEN_SERIES}) lanes
    where "stakeCents" = $2::bigint and "mathVersion" = $3 and sold > 0 group by 1)
  select (coalesce((select sum(series * (select sum((line->>'tickets')::int) from json_array_elements(file->'rows') line) - sold)
      from begun join prize_tables on version = "tableVersion"), 0)
    - (select count(*) from rounds r where due_at is not null and stage = 'staking' and r.math_version = $3
        and (bet->>'stakeCents')::bigint = $2::bigint * coalesce(scale, 1)
        and coalesce(substring(player_id from '^.*' || chr(31)), '') = $1
        and not exists (select from sales where round_id = r.id)))::float8 as tickets`;

const TAKE_TURNS = 'select pg_advisory_xact_lock(hashtext(current_schema()), -1)::text';

/** Oldest first. */
export async function earlierSeries(
  reader: Reader,
  pool: Pool,
  latest: readonly string[],
): Promise<EarlierSeries[]> {
  const open = await reader.query<EarlierSeries>(OPEN_SERIES, [pool.id]);
  return open.filter(({ mathVersion }) => !latest.includes(mathVersion));
}

/**
 * Of a shelf's series that have sold, the tickets that are neither sold nor owed to a bet that waits for its roll.
 * It must not leave the service.
 */
export async function unspokenTickets(
  tx: Transaction,
  { pool, stakeCents, mathVersion }: Shelf,
): Promise<number> {
  const count = async (): Promise<number> =>
    (await tx.query<{ tickets: number }>(UNSPOKEN, [pool.id, stakeCents, mathVersion]))[0]?.tickets ?? 0;
  const tickets = await count();
  if (tickets > NEAR_THE_END) return tickets;
  // A batch takes this after its stocks' locks and waits for no other, so it cannot deadlock.
  await tx.query(TAKE_TURNS);
  return count();
}
