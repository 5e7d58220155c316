import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Cluster } from '@banca/local/cluster';
import { queryOnce } from '@banca/local/postgres';
import { mapValues } from './usage.ts';

/** Bytes by table, with its indexes, and by topic, for one copy. */
export type Sizes = Record<'postgres' | 'kafka', Record<string, number>>;

const TABLE_SIZES =
  "select schemaname || '.' || relname as name, pg_total_relation_size(relid)::float8 as bytes from pg_stat_user_tables";

export async function sizesOf({ databaseUrl, dataDir }: Cluster): Promise<Sizes> {
  const tables = (await queryOnce(databaseUrl, TABLE_SIZES)).rows as { name: string; bytes: number }[];
  const kafka: Sizes['kafka'] = {};
  const folder = join(dataDir, 'kafka/data');
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('.log') || file.startsWith('__')) continue;
    const topic = dirname(file).replace(/-\d+$/, '');
    kafka[topic] = (kafka[topic] ?? 0) + statSync(join(folder, file)).size;
  }
  return { postgres: Object.fromEntries(tables.map(({ name, bytes }) => [name, bytes])), kafka };
}

/** Leaves out what grew by less than a byte for each round. */
export function growthPerRound(before: Sizes, after: Sizes, rounds: number): Sizes {
  function growth(store: keyof Sizes): Record<string, number> {
    const grown = mapValues(after[store], (bytes, name) => (bytes - (before[store][name] ?? 0)) / rounds);
    return Object.fromEntries(
      Object.entries(grown)
        .filter(([, bytes]) => bytes >= 1)
        .sort(([, a], [, b]) => b - a),
    );
  }
  return { postgres: growth('postgres'), kafka: growth('kafka') };
}
