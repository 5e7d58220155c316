import { refuse } from '@banca/contracts/codes';
import { uuid } from '@banca/contracts/values';
import { desc, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { Refused } from '../http/refused.ts';

/** A row's place in a list that runs newest first. The same cursor pages several services' lists at once. */
export type Place = readonly [at: string, id: string];

export function newestFirst(at: PgColumn, id: PgColumn): SQL[] {
  return [desc(at), desc(id)];
}

export function pastCursor(at: PgColumn, id: PgColumn, cursor: string | undefined): SQL | undefined {
  if (cursor === undefined) return undefined;
  const [, millis, lastId] = /^(\d{1,13})_(.*)$/.exec(cursor) ?? [];
  if (!uuid.safeParse(lastId).success)
    throw new Refused(refuse('INVALID_REQUEST', 'cursor: must be the nextCursor of an earlier page'));
  return sql`(${at}, ${id}) < (${new Date(Number(millis)).toISOString()}::timestamptz, ${lastId}::uuid)`;
}

/** Cuts a page from items that were fetched with one to spare, or merged from pages that had more. */
export function pageOf<T>(
  items: readonly T[],
  limit: number,
  placeOf: (item: T) => Place,
  hasMore = false,
): { items: T[]; nextCursor: string | null } {
  const page = items.toSorted((a, b) => (placeOf(a).join() < placeOf(b).join() ? 1 : -1)).slice(0, limit);
  const last = page.at(-1);
  if (last === undefined || (items.length <= limit && !hasMore)) return { items: page, nextCursor: null };
  const [at, id] = placeOf(last);
  return { items: page, nextCursor: `${Date.parse(at)}_${id}` };
}
