import { randomUUID } from 'node:crypto';
import { SERVICE_ROUTES } from '@banca/contracts/routes/services';
import { and, eq } from 'drizzle-orm';
import type { Context } from './context.ts';
import { type Change, insertRows } from './db/batch.ts';
import { newestFirst, pageOf, pastCursor } from './db/paging.ts';
import type { Actor, ServiceRouter } from './http/service-router.ts';
import { operatorLog } from './schema.ts';

export type { Actor };

/** Written in the transaction of the action itself, so neither exists without the other. */
export function logAction(
  { actor, at }: Actor,
  action: string,
  subject: string,
  before: unknown,
  after: unknown,
): Change {
  return insertRows(operatorLog, [{ id: randomUUID(), at, actor, action, subject, before, after }]);
}

export function operatorLogRoutes({ db }: Context, route: ServiceRouter): void {
  route(SERVICE_ROUTES.operatorLog, async ({ query }) => {
    const { at, id } = operatorLog;
    const filters = (['actor', 'action', 'subject'] as const).map((name) =>
      query[name] === undefined ? undefined : eq(operatorLog[name], query[name]),
    );
    const rows = await db.read(async ({ orm }) =>
      orm
        .select()
        .from(operatorLog)
        .where(and(pastCursor(at, id, query.cursor), ...filters))
        .orderBy(...newestFirst(at, id))
        .limit(query.limit + 1),
    );
    const { items, nextCursor } = pageOf(rows, query.limit, (row) => [row.at, row.id]);
    return { entries: items, nextCursor };
  });
}
