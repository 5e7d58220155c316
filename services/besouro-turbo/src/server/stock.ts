import {
  type Change,
  insertRows,
  logAction,
  type Storage,
  type StorageWriter,
  saveRows,
} from 'banca/sdk/server';
import type { PrizeTableFile } from '../rules/schemas.ts';
import { tableVersionOf } from '../rules/prize-table.ts';
import { seriesIdOf, unsoldAtOpening } from '../rules/series.ts';
import { prizeTables, type Stock, series, stocks } from './schema.ts';

/** Always in rising order of stake, and after any player's lock, so that no two takers deadlock. */
export async function lockStocks(
  writer: StorageWriter,
  stakesCents: Iterable<number>,
): Promise<Map<number, Stock>> {
  const rows = await writer.find(stocks, 'stakeCents', stakesCents, { lock: true });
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
 * first at once. Unless an operator chose it, it is the table that the service starts with.
 */
export async function publishTable(
  storage: Storage,
  table: PrizeTableFile,
  stakesCents: readonly number[],
  at: string,
  byOperator = false,
): Promise<void> {
  const version = tableVersionOf(table);
  await storage.update(['prize-tables'], async (writer) => {
    if ((await writer.find(prizeTables, 'version', [version])).length === 0)
      await writer.write([insertRows(prizeTables, [{ version, file: table, publishedAt: at }])]);
    const known = await lockStocks(writer, stakesCents);
    for (const stakeCents of stakesCents) {
      const before = known.get(stakeCents);
      if (!byOperator && (before?.byOperator || before?.nextTableVersion === version)) continue;
      const stock = {
        stakeCents,
        serial: 0,
        tableVersion: version,
        unsold: [],
        ...before,
        nextTableVersion: version,
        byOperator,
      };
      const changes = before ? [] : [openNextSeries(stock, table, at)];
      if (byOperator) {
        const replaced = before ? { tableVersion: before.nextTableVersion } : null;
        changes.push(
          logAction('prize-table.publish', `besouro-turbo/${stakeCents}`, replaced, {
            tableVersion: version,
          }),
        );
      }
      await writer.write([...changes, saveRows(stocks, [stock])]);
    }
  });
}
