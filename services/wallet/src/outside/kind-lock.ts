import type { Lookup } from '@banca/runtime/db/batch';
import type { Transaction } from '@banca/runtime/db/database';

/*
 * A replica learns of a change of wallet up to a second late, and money that it took in meanwhile would be stranded.
 * So whatever brings money in asks the database for the kind, under a shared lock that nothing ever waits for.
 */

/** `kind` is null while it is being changed. */
export interface HeldKind {
  operator: string;
  kind: string | null;
}

export function heldKinds(operators: Iterable<string>): Lookup<HeldKind> {
  const param = [...new Set(operators)];
  return {
    param,
    isEmpty: param.length === 0,
    sql: (placeholder) =>
      `select operator, hold_wallet_kind(operator) as kind from unnest(${placeholder}::text[]) operator`,
  };
}

/** Waits for the transactions that hold the operator's kind, and keeps out any more. */
export async function lockKind(tx: Transaction, operator: string): Promise<void> {
  await tx.query("select pg_advisory_xact_lock(hashtext('wallet kind'), hashtext($1::text))::text", [
    operator,
  ]);
}
