import { type AuditScope, asCents, newerColumn } from '@banca/sdk/audit';
import { type Snapshot, schemaOf } from './snapshot.ts';

/* The checks are written once, over the relations named here. A full run gives them whole tables. */

export const TABLES = {
  accounts: 'wallet.accounts',
  ledger: 'wallet.ledger',
  /** Each account's postings after the last that was passed. `ledger` has earlier ones of the same rounds too. */
  new_postings: 'wallet.ledger',
  transfers: 'wallet.transfers',
  settlements: 'wallet.settlements',
  refusals: 'wallet.refusals',
  grants: 'wallet.grants',
  transactions: 'wallet.wallet_transactions',
  seeds: 'seed.seeds',
  revealed_seeds: 'seed.revealed_seeds',
  rolls: 'seed.rolls',
  new_rolls: 'seed.rolls',
} as const;

/** The rows that a run reads. */
export interface Coverage extends Pick<AuditScope, 'ofRounds' | 'since'> {
  /** Each table as SQL for a `from` list, and where `new_postings` and `new_rolls` start from. */
  relations: Partial<Record<keyof typeof TABLES | 'passed_balances' | 'passed_nonces', string>>;
}

export async function everything(snapshot: Snapshot): Promise<Coverage> {
  const relations: Coverage['relations'] = {
    passed_balances: "(select '' as player_id, 0::bigint as cents where false)",
    passed_nonces: "(select '' as server_seed_hash, 0::bigint as spent where false)",
  };
  // A database of version 1.0.0 lacks some.
  for (const [name, table] of Object.entries(TABLES))
    if (await snapshot.hasTable(table))
      relations[name as keyof typeof TABLES] = `(select *, xmin from ${table})`;
  return { relations, ofRounds: (table) => Promise.resolve(table) };
}

export function asUuid(text: string): string {
  return `case when ${text} ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then (${text})::uuid end`;
}

/** `rounds`, which is every title's as one relation, and `bought`, their purchases. */
export async function roundsOf(
  { ofRounds }: Pick<Coverage, 'ofRounds'>,
  games: readonly string[],
): Promise<string> {
  const tables: string[] = [];
  for (const game of games)
    tables.push(`select '${game}'::text as game, id, player_id, stage, math_version, bet, basis, draw, actions, cost_cents, win_cents,
      server_seed_hash, client_seed, nonce, attempt, purchases, refusal, created_at, ${newerColumn('r', 'grant_id', 'uuid')} as grant_id
      from ${await ofRounds(`${schemaOf(game)}.rounds`, 'id')} r`);
  return `rounds as not materialized (${tables.join(' union all ')}),
    bought as (
      select id as round_id, game, player_id, ${asUuid("item->>'debitId'")} as id, ${asCents("item->>'amountCents'")} as cents
      from (select id, game, player_id, json_array_elements(purchases) as item from rounds
        where purchases::text <> '[]' and json_typeof(purchases) = 'array') listed)`;
}

export type Over = (query: string) => string;

/** Puts the relations before a query. They are inlined, so it reads only the tables and columns that it names. */
export async function queriesOver(coverage: Coverage, games: readonly string[]): Promise<Over> {
  const relations = Object.entries(coverage.relations).map(
    ([name, rows]) => `${name} as not materialized (select * from ${rows} covered)`,
  );
  const prefix = `with ${relations.join(', ')}, ${await roundsOf(coverage, games)}`;
  return (query) => `${prefix} select * from (${query}) asked`;
}
