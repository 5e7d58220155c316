import { DEFAULT_OPERATOR, Refused, refuse } from 'banca/sdk';
import {
  type Change,
  insertRows,
  logAction,
  type Scope,
  type Storage,
  type StorageWriter,
  saveRows,
} from 'banca/sdk/server';
import type { PrizeTableFile, TablePublication } from '../rules/schemas.ts';
import type { BesouroTypes } from '../rules/title.ts';
import { chosenTables, prizeTables, stocks } from './schema.ts';
import { choiceIdOf, DEFAULT_POOL, nextTableOf, openNextSeries } from './stock.ts';
import type { Tables } from './tables.ts';
import type { BesouroMaths } from '../rules/maths.ts';
import { figuresOf, readPrizeTable, tableVersionOf } from '../rules/prize-table.ts';

interface Request {
  file: unknown;
  dryRun: boolean;
  /** Every stake, if left out. */
  stakeCents?: number;
  at: string;
}

async function storeTable(writer: StorageWriter, table: PrizeTableFile, at: string): Promise<string> {
  const version = tableVersionOf(table);
  if ((await writer.find(prizeTables, 'version', [version])).length === 0)
    await writer.write([insertRows(prizeTables, [{ version, file: table, publishedAt: at }])]);
  return version;
}

/** The table that the service starts with, for each stake where `default` has chosen none. */
export async function publishFirstTable(
  storage: Storage,
  table: PrizeTableFile,
  stakesCents: readonly number[],
  at: string,
): Promise<void> {
  await storage.update(['prize-tables'], async (writer) => {
    const version = await storeTable(writer, table, at);
    const known = await writer.find(stocks, 'stakeCents', stakesCents, { lock: true });
    for (const stakeCents of stakesCents) {
      const before = known.find((stock) => stock.stakeCents === stakeCents);
      if (before?.byOperator || before?.nextTableVersion === version) continue;
      const blank = { stakeCents, serial: 0, tableVersion: version, unsold: [], byOperator: false };
      const stock = { ...blank, ...before, nextTableVersion: version };
      const opening = before ? [] : [openNextSeries(stock, DEFAULT_POOL, { version, table }, at)];
      await writer.write([...opening, saveRows(stocks, [stock])]);
    }
  });
}

/** Makes a table the one that the operator's next series open from at these stakes, in every currency. */
async function chooseTable(
  { storage, pool }: Scope<BesouroTypes>,
  tables: Tables,
  table: PrizeTableFile,
  stakesCents: readonly number[],
  at: string,
): Promise<void> {
  await storage.update(['prize-tables'], async (writer) => {
    const tableVersion = await storeTable(writer, table, at);
    const changes: Change[] = [];
    for (const stakeCents of stakesCents) {
      const replaced = { tableVersion: await nextTableOf(writer, tables, { pool, stakeCents }) };
      changes.push(
        logAction('prize-table.publish', `besouro-turbo/${stakeCents}`, replaced, { tableVersion }),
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
  });
}

/** Checks an operator's prize table and, unless it is a dry run, makes it the next one on sale. */
export async function publishOperatorsTable(
  scope: Scope<BesouroTypes>,
  tables: Tables,
  maths: BesouroMaths,
  { file, dryRun, stakeCents, at }: Request,
): Promise<TablePublication> {
  if (stakeCents !== undefined && !maths.stakesCents.includes(stakeCents))
    throw new Refused(refuse('INVALID_STAKE', `stakeCents: must be one of ${maths.stakesCents.join(', ')}`));
  const table = readPrizeTable(maths, file);
  const stakesCents = stakeCents === undefined ? [...maths.stakesCents] : [stakeCents];
  if (!dryRun) await chooseTable(scope, tables, table, stakesCents, at);
  return {
    tableName: table.name,
    tableVersion: tableVersionOf(table),
    ...figuresOf(maths, table),
    stakesCents,
    published: !dryRun,
  };
}
