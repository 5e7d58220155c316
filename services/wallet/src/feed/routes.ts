import { refuse } from '@banca/contracts/codes';
import { FIRST_CURSOR } from '@banca/contracts/feed';
import type { Parsed } from '@banca/contracts/route';
import { WALLET_FEED_ROUTES as ROUTES } from '@banca/contracts/routes/feed';
import type { Context } from '@banca/runtime/context';
import { Refused } from '@banca/runtime/http/refused';
import type { Operators } from '@banca/runtime/operators';
import type { ServiceRouter } from '@banca/runtime/shell';
import { dayStart } from '../calendar.ts';
import { Pacer, turnAbout } from '../pacing.ts';
import { eventsOf } from './events.ts';
import { ENDS, readFeed } from './order.ts';

type End = Parsed<typeof ROUTES.feedEnds, 'reply'>['ends'][number];

/** An export is as long as its days, so it gets more of the time than reports do. */
const EXPORT_SHARE = 0.2;
const BEFORE_ALL = '0_00000000-0000-0000-0000-000000000000';

function firstByTime(table: string, time: string, id: string, condition = 'true'): string {
  return `(select ${time} as at, ${id} as id from ${table}
    where ${condition} and feed_operator(player_id) = $1::text
      and ${time} >= greatest(${dayStart('$2', '$4')}, $5::text::timestamptz) and ${time} < ${dayStart('$3', '$4', 1)}
      and (${time}, ${id}) > ($5::text::timestamptz, $6::text::uuid)
    order by 1, 2 limit $7)`;
}

/** From the tables that the daily report adds up, by the same times, so that the two agree. */
const OF_DAYS = `${firstByTime('settlements', 'settled_at', 'round_id')}
  union all ${firstByTime('ledger', 'at', 'ref', "kind in ('deposit', 'withdrawal')")}
  order by at, id limit $7`;

export function feedRoutes({ db }: Context, route: ServiceRouter, operators: Operators): void {
  const inTurn = turnAbout();
  const pacer = new Pacer(EXPORT_SHARE);

  route(ROUTES.feed, ({ who, query }) =>
    inTurn(who.operator, () => readFeed(db, who.operator, query.cursor || FIRST_CURSOR, query.limit)),
  );

  route(ROUTES.feedEnds, async ({ body }) => ({
    ends: await db.read((reader) => reader.query<End>(ENDS, [body.operators])),
  }));

  route(ROUTES.exportEvents, async ({ who: { operator }, query: { from, to, limit, cursor } }) => {
    if (from > to) throw new Refused(refuse('INVALID_REQUEST', 'from: must not be after to'));
    const { timeZone } = (await operators.terms({ operator })).settings;
    const [millis, id] = (cursor ?? BEFORE_ALL).split('_');
    const params = [operator, from, to, timeZone, new Date(Number(millis)).toISOString(), id, limit + 1];
    const found = await pacer.run(operator, () =>
      db.read(async (reader) => {
        const rows = await reader.query<{ id: string }>(OF_DAYS, params);
        return eventsOf(
          reader,
          rows.map((row) => row.id),
        );
      }),
    );
    const last = found.length > limit ? found[limit - 1] : undefined;
    return { events: found.slice(0, limit), nextCursor: last ? `${Date.parse(last.time)}_${last.id}` : null };
  });
}
