import { rowsWhere } from '@banca/runtime/db/batch';
import type { Database, Transaction } from '@banca/runtime/db/database';
import { gt } from 'drizzle-orm';
import { type SeedRow, seeds } from './schema.ts';

/** Few enough that no player waits long for the page's locks. */
const PAGE_SIZE = 100;

/** Works through all seeds a page at a time, under their players' locks. Returns the sum of the work's counts. */
export async function forEveryPlayer(
  db: Database,
  work: (tx: Transaction, rows: SeedRow[]) => Promise<number>,
): Promise<number> {
  let count = 0;
  for (let after: string | undefined = ''; after !== undefined; ) {
    const isLater = gt(seeds.playerId, after);
    const page = await db.read(async ({ orm }) =>
      orm.select({ id: seeds.playerId }).from(seeds).where(isLater).orderBy(seeds.playerId).limit(PAGE_SIZE),
    );
    const ids: string[] = page.map(({ id }) => id);
    count += await db.transact(ids, async (tx) =>
      work(tx, (await tx.load({ rows: rowsWhere(seeds, seeds.playerId, ids) })).rows),
    );
    after = ids[PAGE_SIZE - 1];
  }
  return count;
}
