import { tableVersionOf } from '@banca/sdk/series/stock';
import type { TitleDefinition } from '@banca/sdk/definition';
import type { Pool, PublishedTables, TitleServer } from '@banca/sdk/server';
import type { Types } from '@banca/sdk/title';
import type { Context } from '../context.ts';
import type { Reader } from '../db/database.ts';
import type { Operators } from '../operators.ts';
import type { Catalogue } from './catalogue.ts';
import type { Slot } from './maths-history.ts';
import type { PlannedSeries } from './series/planned-series.ts';
import { readerOf } from './storage.ts';

export interface Served<T extends Types> {
  context: Context;
  title: TitleDefinition<T>;
  server: TitleServer<T>;
  catalogue: Catalogue<T>;
  operators: Operators;
  /** For a title that can be sold as tickets. */
  planned?: Pick<
    PlannedSeries,
    'describe' | 'describePast' | 'theory' | 'checkSellable' | 'versionsOnSale' | 'versionFor'
  >;
}

export interface Placed extends Slot {
  file: unknown;
  /** Of a prize table. */
  stakeCents?: number;
}

/** Where the files that operators publish are kept: the catalogue, or a title's prize tables. */
export interface MathsStore {
  /** What new bets, or new series, get. It changes nothing. */
  next(reader: Reader, pool: Pool): Promise<Placed[]>;
  onSale(pool: Pool): Promise<Placed[]>;
  find(reader: Reader, version: string): Promise<unknown>;
}

function ofCatalogue<T extends Types>({
  context,
  title,
  catalogue,
  operators,
  planned,
}: Served<T>): MathsStore {
  const next: MathsStore['next'] = async (reader, { operator }) => {
    const usual = new Map(
      title.maths.map((file) => catalogue.read(file)).map((each) => [each.variant, each.version]),
    );
    return [...(await catalogue.reread(reader, operator)).values()].map(({ variant, version, file }) => ({
      slot: variant,
      version,
      file,
      usual: usual.get(variant),
      isTable: false,
    }));
  };
  return {
    next,
    async onSale(pool) {
      const latest = await context.db.read((reader) => next(reader, pool));
      if (!planned || operators.settingsOf(pool.operator)?.draw !== 'series') return latest;
      const selling = await planned.versionsOnSale(pool);
      return latest.flatMap((placed) =>
        selling
          .filter(({ variant }) => variant === placed.slot)
          .map(({ version, file }) => ({ ...placed, version, file })),
      );
    },
    async find(reader, version) {
      await catalogue.fetch(reader, [version]);
      return catalogue.has(version) ? catalogue.get(version).file : undefined;
    },
  };
}

function ofTables(tables: PublishedTables): MathsStore {
  const placed: (found: Awaited<ReturnType<PublishedTables['next']>>) => Placed[] = (found) =>
    found.map(({ stakeCents, table }) => ({
      slot: String(stakeCents),
      stakeCents,
      version: tableVersionOf(table),
      file: table,
      usual: tableVersionOf(tables.usual),
      isTable: true,
    }));
  return {
    next: async (reader, pool) => placed(await tables.next(readerOf(reader), pool)),
    onSale: async (pool) => placed(await tables.onSale(pool)),
    find: async (reader, version) =>
      (await tables.find(readerOf(reader), version)) ??
      (version === tableVersionOf(tables.usual) ? tables.usual : undefined),
  };
}

export function storeOf<T extends Types>(served: Served<T>): MathsStore {
  return served.server.tables ? ofTables(served.server.tables) : ofCatalogue(served);
}
