import type { Context } from '@banca/runtime/context';
import type { ServiceRouter } from '@banca/runtime/http/service-router';
import { RECOVERY_ROUTES } from '@banca/runtime/recovery';
import { and, eq, sql } from 'drizzle-orm';
import { IS_OWED, transactions } from './schema.ts';
import { HELD_FOR_STAFF } from './transactions.ts';

/** Staff may have paid one by hand since the backup, and the wallet would then take its id for a new win. */
export function holdOwedRoute({ db }: Context, route: ServiceRouter): void {
  route(RECOVERY_ROUTES.holdOwed, () =>
    db.transact([], async ({ orm }) => {
      const held = await orm
        .update(transactions)
        .set(HELD_FOR_STAFF)
        .where(and(sql.raw(IS_OWED), eq(transactions.status, 'pending')))
        .returning({ id: transactions.id });
      return { count: held.length };
    }),
  );
}
