import { DEFAULT_OPERATOR } from '@banca/contracts/account-id';
import { refuse } from '@banca/contracts/codes';
import { Refused } from '@banca/contracts/refused';
import type { PrizeTable } from '@banca/sdk/series/schemas';
import type { PublishedSeries, PublishedSeriesRules, Totals } from '@banca/sdk/series/selling';
import type { Host, Pool } from '@banca/sdk/server';
import { type Change, logAction, type Storage, type StorageReader, saveRows } from '@banca/sdk/storage';
import type { Types } from '@banca/sdk/title';
import type { Operators } from '../../operators.ts';
import { renewShelves, shelvesOnSale } from './closing.ts';
import { Lanes } from './open-series.ts';
import { tablesSold } from './report.ts';
import { chosenTables, prizeTables, series as seriesTable, stocks } from './schema.ts';
import { offerSeries, sellTickets, tableOnShelf } from './selling.ts';
import { runSeries } from './serving.ts';
import { DEFAULT_POOL, isOnSale, openSeries, type Seller, type Shelf, saveStocks } from './stock.ts';
import { Tables } from './tables.ts';

/* Series from tables that operators publish. */

const LOCK = 'prize-tables';
const TABLES_IN_USE = `select table_version as version from stocks union select next_table_version from stocks
  union select table_version from pool_stocks where table_version <> ''
  union select table_version from chosen_tables`;

function choiceIdOf({ pool, stakeCents }: Shelf): string {
  return `${stakeCents} ${pool.operator}`;
}

/** `default` keeps its choice, and the table that it would start with, where 1.0 does. */
async function choiceOf(
  reader: StorageReader,
  shelf: Shelf,
): Promise<{ version?: string; byOperator: boolean }> {
  if (shelf.pool.operator === DEFAULT_OPERATOR) {
    const [stock] = await reader.find(stocks, 'stakeCents', [shelf.stakeCents]);
    return { version: stock?.nextTableVersion, byOperator: stock?.byOperator ?? false };
  }
  const [chosen] = await reader.find(chosenTables, 'id', [choiceIdOf(shelf)]);
  return { version: chosen?.tableVersion, byOperator: chosen !== undefined };
}

/** Without `operators`, or until they have been read, the first table is sold as it is. */
export function publishedSeller<Table extends PrizeTable, Own extends Totals>(
  rules: PublishedSeriesRules<Table, Own>,
  operators?: Operators,
): Seller {
  const tables = new Tables();
  return {
    rules,
    tables,
    lanes: new Lanes(operators),
    goesOn: async () => true,
    async nextTable(reader, shelf) {
      const { version, byOperator } = await choiceOf(reader, shelf);
      const table = version === undefined ? rules.firstTable : ((await tables.get(reader, version)) as Table);
      const terms = operators?.find({ operator: shelf.pool.operator });
      return byOperator || !terms || 'code' in terms ? table : rules.fit(table, terms.settings);
    },
  };
}

/** The table that the service starts with, for each stake where `default` has chosen none. */
export async function publishFirstTable(
  storage: Storage,
  seller: Seller,
  table: PrizeTable,
  stakesCents: readonly number[],
  at: string,
): Promise<void> {
  await storage.update([LOCK], async (writer) => {
    const version = await seller.tables.add(writer, table, at);
    const known = await writer.find(stocks, 'stakeCents', stakesCents, { lock: true });
    for (const stakeCents of stakesCents) {
      const before = known.find((stock) => stock.stakeCents === stakeCents);
      if (before?.byOperator || before?.nextTableVersion === version) continue;
      const blank = { stakeCents, serial: 0, tableVersion: version, unsold: [], byOperator: false };
      const stock = { ...blank, ...before, nextTableVersion: version };
      const first = { ...seller, nextTable: async () => table };
      if (!isOnSale(stock)) await openSeries(writer, first, { pool: DEFAULT_POOL, stakeCents }, stock, at);
      await writer.write(saveStocks([stock]));
    }
  });
}

/** Makes a table the one that the operator's next series open from at these stakes, in every currency. */
export async function chooseTable(
  { storage, pool }: { storage: Storage; pool: Pool },
  seller: Seller,
  {
    game,
    table,
    stakesCents,
    at,
  }: { game: string; table: PrizeTable; stakesCents: readonly number[]; at: string },
): Promise<void> {
  await storage.update([LOCK], async (writer) => {
    const tableVersion = await seller.tables.add(writer, table, at);
    const changes: Change[] = [];
    for (const stakeCents of stakesCents) {
      const replaced = seller.tables.versionOf(await seller.nextTable(writer, { pool, stakeCents }));
      changes.push(
        logAction(
          'prize-table.publish',
          `${game}/${stakeCents}`,
          { tableVersion: replaced },
          { tableVersion },
        ),
      );
    }
    if (pool.operator === DEFAULT_OPERATOR) {
      const known = await writer.find(stocks, 'stakeCents', stakesCents, { lock: true });
      for (const stock of known) Object.assign(stock, { nextTableVersion: tableVersion, byOperator: true });
      changes.push(saveRows(stocks, known));
    } else {
      const chosen = stakesCents.map((stakeCents) => ({
        id: choiceIdOf({ pool, stakeCents }),
        tableVersion,
      }));
      changes.push(saveRows(chosenTables, chosen));
    }
    await writer.write(changes);
    const affected = (await shelvesOnSale(writer)).filter(
      (shelf) => shelf.pool.operator === pool.operator && stakesCents.includes(shelf.stakeCents),
    );
    await renewShelves(writer, seller, affected, at);
  });
}

export async function sellPublishedSeries<T extends Types, Table extends PrizeTable, Own extends Totals>(
  game: string,
  host: Host<T>,
  operators: Operators,
  rules: PublishedSeriesRules<Table, Own>,
): Promise<PublishedSeries<T, Table>> {
  const { storage } = host;
  const seller = publishedSeller(rules, operators);
  await publishFirstTable(storage, seller, rules.firstTable, rules.stakesCents, host.now());
  const series: PublishedSeries<T, PrizeTable> = {
    hooks: {
      ...runSeries(host, seller),
      tableOnSale: async (reader, { pool, stakeCents }) =>
        rules.stakesCents.includes(stakeCents)
          ? tableOnShelf(reader, seller, { pool, stakeCents }, host.now())
          : undefined,
      draw: (writer, rounds) =>
        sellTickets(
          writer,
          seller,
          host.now(),
          rounds.map(({ roundId, pool, bet, words }) => ({
            roundId,
            pool,
            stakeCents: bet.stakeCents,
            words,
          })),
        ),
    },
    onSale: (pool) =>
      offerSeries(
        storage,
        seller,
        rules.stakesCents.map((stakeCents) => ({ pool, stakeCents })),
        host.now(),
      ),
    async next(reader, pool) {
      const found = [];
      for (const stakeCents of rules.stakesCents)
        found.push({ stakeCents, table: await seller.nextTable(reader, { pool, stakeCents }) });
      return found;
    },
    find: async (reader, version) => (await reader.find(prizeTables, 'version', [version]))[0]?.file,
    named: (seriesId) =>
      storage.read(async (reader) => {
        const [found] = await reader.find(seriesTable, 'id', [seriesId]);
        if (!found) throw new Refused(refuse('SERIES_NOT_FOUND', `there is no series ${seriesId}`));
        const { stakeCents, tableVersion } = found;
        return { seriesId, stakeCents, tableVersion, table: await seller.tables.get(reader, tableVersion) };
      }),
    publish: (scope, table, stakesCents) =>
      chooseTable(scope, seller, { game, table, stakesCents, at: host.now() }),
    tablesInUse: () =>
      storage.read(async (reader) => {
        const found: PrizeTable[] = [];
        for (const { version } of await reader.query<{ version: string }>(TABLES_IN_USE))
          found.push(await seller.tables.get(reader, version));
        return found;
      }),
    tablesSold: (pool, period) => storage.read((reader) => tablesSold(reader, seller, pool, period)),
  };
  // The schema holds only tables that this title has read.
  return series as PublishedSeries<T, Table>;
}
