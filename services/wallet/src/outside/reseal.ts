import { ConfigError, type Env } from '@banca/runtime/config';
import type { Context } from '@banca/runtime/context';
import type { Database } from '@banca/runtime/db/database';
import { rowsWhere, saveRows } from '@banca/runtime/db/batch';
import type { Shell } from '@banca/runtime/shell';
import { Secrets } from './keys.ts';
import { IS_OWED, walletKeys } from './schema.ts';

const PAGE_SIZE = 500;
/** No operator has this id. Its row shows which key the running service seals with. */
const MARK = '*';
const MARK_PAUSE_MS = 10_000;

/** A finished round's token is never opened again, so it is left as it is. Each part has an index of its own. */
const UNFINISHED = `round_id = any(array(select round_id from holds
  union select round_id from wallet_transactions where due_at is not null
  union select round_id from wallet_transactions where ${IS_OWED}))`;

const PLACES = [
  { table: 'wallet_keys', owner: 'operator', sealed: 'sealed', among: `operator <> '${MARK}'` },
  { table: 'wallet_tokens', owner: 'player_id', sealed: 'token', among: 'true' },
  { table: 'wallet_transactions', owner: 'player_id', sealed: 'token', among: UNFINISHED },
] as const;

function resealed({ sealer }: Secrets, owner: string, sealed: string): string {
  try {
    return sealer.reseal(owner, sealed);
  } catch {
    throw new ConfigError(
      'BANCA_WALLET_KEY is not the key that a stored wallet secret was sealed with, nor is any of BANCA_PREVIOUS_WALLET_KEYS',
    );
  }
}

async function resealPlace(
  db: Database,
  secrets: Secrets,
  { table, owner, sealed, among }: (typeof PLACES)[number],
): Promise<number> {
  const page = `select distinct ${owner} as owner, ${sealed} as sealed from ${table}
    where ${among} and (${owner}, ${sealed}) > ($1, $2) and ${sealed} is not null order by 1, 2 limit ${PAGE_SIZE}`;
  const update = `update ${table} set ${sealed} = change.after
    from unnest($1::text[], $2::text[], $3::text[]) change (owner, before, after)
    where ${among} and ${table}.${owner} = change.owner and ${table}.${sealed} = change.before`;
  let count = 0;
  for (let last: { owner: string; sealed: string } | undefined = { owner: '', sealed: '' }; last; ) {
    const params: string[] = [last.owner, last.sealed];
    const rows = await db.read((reader) => reader.query<{ owner: string; sealed: string }>(page, params));
    const changes = rows
      .map((row) => ({ ...row, after: resealed(secrets, row.owner, row.sealed) }))
      .filter((row) => row.after !== row.sealed);
    const columns = (['owner', 'sealed', 'after'] as const).map((name) => changes.map((row) => row[name]));
    // Under the players' locks, since a batch copies a round's token to its next transaction.
    if (changes.length > 0) await db.transact(columns[0] ?? [], (tx) => tx.query(update, columns));
    count += changes.length;
    last = rows[PAGE_SIZE - 1];
  }
  return count;
}

/** While a key is being changed, lets `reseal` see that the service can open what it is about to write. */
export function markKeyInUse({ db, env }: Context, shell: Shell, secrets: Secrets): void {
  if (!env.BANCA_PREVIOUS_WALLET_KEYS) return;
  shell.every('marking of the wallet key', MARK_PAUSE_MS, () =>
    db.transact([], (tx) =>
      tx.write([saveRows(walletKeys, [{ operator: MARK, sealed: secrets.seal(MARK, '') }])]),
    ),
  );
}

async function isKeyInUse(db: Database, env: Env): Promise<boolean> {
  const { rows } = await db.read((reader) =>
    reader.load({ rows: rowsWhere(walletKeys, walletKeys.operator, [MARK]) }),
  );
  try {
    return new Secrets({ BANCA_WALLET_KEY: env.BANCA_WALLET_KEY }).open(MARK, rows[0]?.sealed ?? '') === '';
  } catch {
    return false;
  }
}

/** Moves wallets' keys and operators' tokens to BANCA_WALLET_KEY, during play. Returns how many it moved. */
export async function reseal(db: Database, env: Env, mayBeRunning: boolean): Promise<number> {
  const secrets = new Secrets(env);
  if (mayBeRunning && !(await isKeyInUse(db, env)))
    throw new Error(
      'the wallet service is not running with this BANCA_WALLET_KEY; restart it with the new keys first',
    );
  let total = 0;
  // A round under way copies its token to its next transaction, so this goes on until a pass finds none.
  for (let moved = 1; moved > 0; total += moved) {
    moved = 0;
    for (const place of PLACES) moved += await resealPlace(db, secrets, place);
  }
  return total;
}
