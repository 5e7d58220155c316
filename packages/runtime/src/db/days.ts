import { and, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';

/** The instant in `column` falls on one of these days of the zone. An end that is left out is open. */
export function onDays(
  column: PgColumn,
  { from, to }: { from?: string; to?: string },
  timeZone: string,
): SQL | undefined {
  const start = (date: string, daysLater: number): SQL =>
    sql`(${date}::text::date + ${daysLater}::int)::timestamp at time zone ${timeZone}::text`;
  return and(
    from === undefined ? undefined : sql`${column} >= ${start(from, 0)}`,
    to === undefined ? undefined : sql`${column} < ${start(to, 1)}`,
  );
}
