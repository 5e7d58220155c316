import { hash } from 'node:crypto';
import { refuse } from '@banca/contracts/codes';
import { eventsBefore, FIRST_CURSOR, type FeedEvent, type FeedPage } from '@banca/contracts/feed';
import { MAX_EVENTS_PER_PAGE } from '@banca/contracts/routes/feed';
import type { Database } from '@banca/runtime/db/database';
import { Refused } from '@banca/runtime/http/refused';
import { eventsOf } from './events.ts';

/*
 * Transactions commit out of order, so no number taken inside one can order the feed. An event gets its place
 * afterwards, from the first reader to see it committed. Places are plain rows, which outlast a dump or a failover.
 * One account's transactions commit in turn, so its events keep their order.
 */

/** Also keeps a row small enough to be stored in line. */
const IDS_PER_ROW = 100;

function lengthOf(operator: string): string {
  return `coalesce((select events_before + cardinality(ids) from feed
    where feed.operator = ${operator} order by events_before desc limit 1), 0)`;
}

/** Not one of the players' locks, whose stripes a batch of play takes nearly all of. */
const LOCK = `select pg_advisory_xact_lock(hashtext('wallet feed'), hashtext($1::text))::text`;

/** Unless the feed already has $2 events, moves enough of the queue to its end to fill any page. */
const GIVE_PLACES = `
  with feed_end as (select ${lengthOf('$1::text')} as length
  ), taken as (
    delete from feed_queue
    where (select length from feed_end) < $2::text::int8 and operator = $1::text and seq = any(array(
      select seq from feed_queue where operator = $1::text order by seq limit ${MAX_EVENTS_PER_PAGE}))
    returning seq, ids
  ), placed as (
    select id, row_number() over (order by seq, nth) - 1 as n from taken, unnest(ids) with ordinality given (id, nth))
  insert into feed (operator, events_before, ids)
  select $1::text, (select length from feed_end) + min(n), array_agg(id order by n) from placed group by n / ${IDS_PER_ROW}`;

/** The events from the $2th to the $3th. */
const IDS = `select id from feed, unnest(ids) with ordinality given (id, nth)
  where operator = $1::text and events_before between $2::text::int8 - ${IDS_PER_ROW} and $3::text::int8
    and events_before + nth between $2::text::int8 and $3::text::int8
  order by events_before + nth`;

export const ENDS = `select operator, ${lengthOf('wanted.operator')}::float8 as length,
    exists (select from feed_queue where feed_queue.operator = wanted.operator) as "hasQueued"
  from unnest($1::text[]) wanted (operator)`;

/** The check tells a cursor from one of another feed, or of a history that a restore from backup undid. */
function cursorAfter(count: number, last: FeedEvent | undefined): string {
  return last ? `${count}.${hash('sha256', last.id + last.time).slice(0, 12)}` : FIRST_CURSOR;
}

export async function readFeed(
  db: Database,
  operator: string,
  cursor: string,
  limit: number,
): Promise<FeedPage> {
  const before = eventsBefore(cursor);
  const [from, to] = [before, before + limit].map(String);
  await db.transact([], async (tx) => {
    await tx.query(LOCK, [operator]);
    await tx.query(GIVE_PLACES, [operator, to]);
  });
  const events = await db.read(async (reader) => {
    const rows = await reader.query<{ id: string }>(IDS, [operator, from, to]);
    return eventsOf(
      reader,
      rows.map(({ id }) => id),
    );
  });
  const nextCursor = cursorAfter(before === 0 ? events.length : before + events.length - 1, events.at(-1));
  if (before > 0 && cursorAfter(before, events.shift()) !== cursor)
    throw new Refused(
      refuse(
        'UNKNOWN_CURSOR',
        "cursor: is not of this operator's feed, or names an event that was lost in a restore from backup",
      ),
    );
  return { events, nextCursor };
}
