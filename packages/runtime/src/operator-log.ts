import { accountOf, DEFAULT_OPERATOR } from '@banca/contracts/account-id';
import { randomUUID } from 'node:crypto';
import { SERVICE_ROUTES } from '@banca/contracts/routes/services';
import { and, eq, isNull, type SQL } from 'drizzle-orm';
import type { Context } from './context.ts';
import { type Change, insertRows } from './db/batch.ts';
import { newestFirst, pageOf, pastCursor } from './db/paging.ts';
import type { Actor, ServiceRouter } from './http/service-router.ts';
import { operatorLog } from './schema.ts';

export type { Actor };

/**
 * Written in the transaction of the action itself, so neither exists without the other. It goes to the log of
 * the actor's operator or, where the subject is an account id that names one, to that operator's.
 */
export function logAction(
  { actor, at, operator = DEFAULT_OPERATOR }: Actor,
  action: string,
  subject: string,
  before: unknown,
  after: unknown,
): Change {
  const account = accountOf(subject);
  // The log is for ever, and a demo is purged.
  if (account.demo) return insertRows(operatorLog, []);
  const owner =
    account.playerId === subject
      ? { subject, operator }
      : { subject: account.playerId, operator: account.operator, currency: account.currency };
  return insertRows(operatorLog, [
    {
      id: randomUUID(),
      at,
      actor,
      action,
      before,
      after,
      ...owner,
      operator: owner.operator === DEFAULT_OPERATOR ? null : owner.operator,
    },
  ]);
}

/** The entries of one operator's log. */
export function inLogOf(operator: string): SQL {
  return operator === DEFAULT_OPERATOR ? isNull(operatorLog.operator) : eq(operatorLog.operator, operator);
}

export function operatorLogRoutes({ db }: Context, route: ServiceRouter): void {
  route(SERVICE_ROUTES.operatorLog, async ({ who, query }) => {
    const { at, id } = operatorLog;
    const filters = (['actor', 'action', 'subject'] as const).map((name) =>
      query[name] === undefined ? undefined : eq(operatorLog[name], query[name]),
    );
    const rows = await db.read(async ({ orm }) =>
      orm
        .select()
        .from(operatorLog)
        .where(and(inLogOf(who.operator), pastCursor(at, id, query.cursor), ...filters))
        .orderBy(...newestFirst(at, id))
        .limit(query.limit + 1),
    );
    const { items, nextCursor } = pageOf(rows, query.limit, (row) => [row.at, row.id]);
    const entries = items.map(({ operator: _own, currency, ...entry }) => ({
      ...entry,
      currency: currency ?? undefined,
    }));
    return { entries, nextCursor };
  });
}
