import type { StorageReader } from 'banca/sdk/server';
import type { PrizeTableFile, SeriesInfo } from '../rules/schemas.ts';
import { CURRENCY } from 'banca/sdk';
import type { BesouroMaths } from '../rules/maths.ts';
import { figuresOf, pricedRows } from '../rules/prize-table.ts';
import { prizeTables, type SeriesRow } from './schema.ts';

/** Published prize tables. A version is named by its content, so what was read once stays true. */
export class Tables {
  /** The table that the service starts with, and so every operator. */
  readonly firstVersion: string;
  private readonly maths: BesouroMaths;
  private readonly known = new Map<string, PrizeTableFile>();

  constructor(maths: BesouroMaths, firstVersion: string) {
    this.firstVersion = firstVersion;
    this.maths = maths;
  }

  async get(reader: StorageReader, version: string): Promise<PrizeTableFile> {
    const known = this.known.get(version);
    if (known) return known;
    const [found] = await reader.find(prizeTables, 'version', [version]);
    if (!found) throw new Error(`prize table ${version} is unknown`);
    this.known.set(version, found.file);
    return found.file;
  }

  /** Built from the table alone, so it cannot tell what is left. */
  async describe(
    reader: StorageReader,
    { id, stakeCents, tableVersion }: Pick<SeriesRow, 'id' | 'stakeCents' | 'tableVersion'>,
  ): Promise<SeriesInfo> {
    const table = await this.get(reader, tableVersion);
    return {
      seriesId: id,
      currency: CURRENCY,
      stakeCents,
      tableName: table.name,
      tableVersion,
      ...figuresOf(this.maths, table),
      prizeTable: pricedRows(this.maths, table, stakeCents),
    };
  }
}
