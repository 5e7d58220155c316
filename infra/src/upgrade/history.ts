import type { Sql } from '@banca/audit/snapshot';
import { schemaOf } from '@banca/runtime/db/roles';
import { GAMES } from '../system/titles.ts';

/** Every table of 1.0 that grows with play, and which of its rows may be copied. */
const GROWING = {
  ...Object.fromEntries(
    [
      ...['accounts', 'ledger', 'settlements', 'transfers', 'refusals', 'operator_log'].map(
        (table) => `wallet.${table}`,
      ),
      'seed.rolls',
      ...['sales', 'beetle_markings', 'z_ball_transactions', 'answered_actions'].map(
        (table) => `besouro_turbo.${table}`,
      ),
    ].map((table) => [table, 'true']),
  ),
  ...Object.fromEntries(GAMES.map((game) => [`${schemaOf(game)}.rounds`, 'due_at is null'])),
  'besouro_turbo.series': 'closed_at is not null',
};

const ROUNDS_PER_ACCOUNT = 10;

export interface Stored {
  rounds: number;
  accounts: number;
  megabytes: number;
}

export async function countStored(sql: Sql): Promise<Stored> {
  const { rows } = await sql.query(`select (select count(*)::int from wallet.settlements) as rounds,
    (select count(*)::int from wallet.accounts) as accounts, (pg_database_size(current_database()) >> 20)::int as megabytes`);
  return rows[0] as Stored;
}

/** Each copy has ids and players of its own, and lies seconds before the last, as on a busy site. */
function copyOf({ name, type }: { name: string; type: string }): string {
  if (type === 'uuid') return `overlay(${name}::text placing lpad(to_hex(copy), 8, '0') from 1)::uuid`;
  if (type === 'timestamptz') return `"${name}" - copy * interval '10 seconds'`;
  return ['id', 'player_id', 'series_id'].includes(name) ? `${name} || '.' || copy` : `"${name}"`;
}

/** Copies what was played until at least this many rounds are stored. */
export async function multiplyHistory(admin: Sql, rounds: number): Promise<void> {
  const copies = Math.ceil(rounds / (await countStored(admin)).rounds) - 1;
  for (const [table, condition] of Object.entries(GROWING)) {
    const { rows } = await admin.query(`select attname as name, typname as type
      from pg_attribute join pg_type on pg_type.oid = atttypid
      where attrelid = '${table}'::regclass and attnum > 0 and attidentity = ''`);
    const columns = rows as { name: string; type: string }[];
    await admin.query(`insert into ${table} (${columns.map(({ name }) => `"${name}"`).join()})
      select ${columns.map(copyOf).join()} from generate_series(1, ${copies}) copy, ${table} where ${condition}`);
  }
  await admin.query(`insert into wallet.accounts (player_id, posted_cents, posted_at)
    select md5(n::text), 0, now() from generate_series(1, ${rounds} / ${ROUNDS_PER_ACCOUNT} - (select count(*) from wallet.accounts)) n`);
  // A database that grew by play would have had both long ago.
  await admin.query('vacuum analyze');
  await admin.query('checkpoint');
}
