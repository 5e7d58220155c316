import type { PrizeTable } from '@banca/sdk/series/schemas';
import { tableVersionOf } from '@banca/sdk/series/stock';
import type { StorageReader, StorageWriter } from '@banca/sdk/storage';
import { prizeTables } from './schema.ts';

const ADD_TABLE = `insert into prize_tables (version, file, published_at) values ($1, $2::text::json, $3)
  on conflict do nothing`;

/** Stored prize tables. A version is named by its content, so what was read once stays true. */
export class Tables {
  private readonly known = new Map<string, PrizeTable>();
  private readonly versions = new WeakMap<PrizeTable, string>();

  versionOf(table: PrizeTable): string {
    const version = this.versions.get(table) ?? tableVersionOf(table);
    this.versions.set(table, version);
    return version;
  }

  async get(reader: StorageReader, version: string): Promise<PrizeTable> {
    const known = this.known.get(version);
    if (known) return known;
    const [found] = await reader.find(prizeTables, 'version', [version]);
    if (!found) throw new Error(`prize table ${version} is unknown`);
    this.known.set(version, found.file);
    return found.file;
  }

  /** Returns its version. */
  async add(writer: StorageWriter, table: PrizeTable, at: string): Promise<string> {
    const version = this.versionOf(table);
    await writer.query(ADD_TABLE, [version, JSON.stringify(table), at]);
    return version;
  }
}
