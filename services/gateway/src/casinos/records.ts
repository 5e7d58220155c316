import type { GameServer } from '@banca/dialects/dialect';
import type { Context } from '@banca/runtime/context';
import { and, desc, eq } from 'drizzle-orm';
import { dialectRecords as records } from '../schema.ts';

const MAX_LISTED = 1000;

export function recordsOf({ db, now }: Context, operator: string): GameServer['records'] {
  async function list<T>(kind: string, id?: string): Promise<T[]> {
    const wanted = and(
      eq(records.operator, operator),
      eq(records.kind, kind),
      id === undefined ? undefined : eq(records.id, id),
    );
    const rows = await db.read(async ({ orm }) =>
      orm.select().from(records).where(wanted).orderBy(desc(records.createdAt)).limit(MAX_LISTED),
    );
    return rows.map((row) => row.value as T);
  }

  return {
    list,
    async save<T extends object>(kind: string, id: string, value: T) {
      await db.transact([], async ({ orm }) => {
        await orm
          .insert(records)
          .values({ operator, kind, id, value, createdAt: now() })
          .onConflictDoNothing();
      });
      return (await list<T>(kind, id))[0] ?? value;
    },
  };
}
