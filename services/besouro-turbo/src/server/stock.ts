import type { PrizeTableFile } from '@banca/contracts/titles/besouro-turbo';
import { tableVersionOf } from '../rules/prize-table.ts';
import { seriesIdOf, unsoldAtOpening } from '../rules/series.ts';
import { type Change, insertRows, rowsWhere, saveRows } from '@banca/runtime/db/batch';
import type { Database, Transaction } from '@banca/runtime/db/database';
import { type Actor, logAction } from '@banca/runtime/operator-log';
import { prizeTables, type Stock, series, stocks } from './schema.ts';

/** Always in rising order of stake, and after any player's lock, so that no two takers deadlock. */
export async function lockStocks(
  tx: Transaction,
  stakesCents: Iterable<number>,
): Promise<Map<number, Stock>> {
  const { rows } = await tx.load({
    rows: rowsWhere(stocks, stocks.stakeCents, stakesCents, 'true order by stake_cents for update'),
  });
  return new Map(rows.map((stock) => [stock.stakeCents, stock]));
}

/** Puts the stake's next series on sale. That takes one number for each row of the table, whatever its size. */
export function openNextSeries(stock: Stock, nextTable: PrizeTableFile, openedAt: string): Change {
  const { stakeCents, nextTableVersion: tableVersion } = stock;
  stock.serial += 1;
  stock.tableVersion = tableVersion;
  stock.unsold = unsoldAtOpening(nextTable);
  return insertRows(series, [
    { id: seriesIdOf(stakeCents, stock.serial), stakeCents, tableVersion, openedAt },
  ]);
}

/**
 * Makes a checked table the one that these stakes' next series open from; a stake with no series gets its
 * first at once. With no operator it is the table that the service starts with.
 */
export async function publishTable(
  db: Database,
  table: PrizeTableFile,
  stakesCents: readonly number[],
  at: string,
  operator?: Actor,
): Promise<void> {
  const version = tableVersionOf(table);
  await db.transact(['prize-tables'], async (tx) => {
    await tx.orm.insert(prizeTables).values({ version, file: table, publishedAt: at }).onConflictDoNothing();
    const known = await lockStocks(tx, stakesCents);
    for (const stakeCents of stakesCents) {
      const before = known.get(stakeCents);
      if (!operator && (before?.byOperator || before?.nextTableVersion === version)) continue;
      const stock = {
        stakeCents,
        serial: 0,
        tableVersion: version,
        unsold: [],
        ...before,
        nextTableVersion: version,
        byOperator: operator !== undefined,
      };
      const changes = before ? [] : [openNextSeries(stock, table, at)];
      if (operator) {
        const replaced = before ? { tableVersion: before.nextTableVersion } : null;
        changes.push(
          logAction(operator, 'prize-table.publish', `besouro-turbo/${stakeCents}`, replaced, {
            tableVersion: version,
          }),
        );
      }
      await tx.write([...changes, saveRows(stocks, [stock])]);
    }
  });
}
