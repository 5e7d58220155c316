import { refuse } from '@banca/contracts/codes';
import type { Operator, WalletSettings } from '@banca/contracts/operator';
import type { KeyPair } from '@banca/dialects/rsa-keys';
import type { Transaction } from '@banca/runtime/db/database';
import { ofOperator } from '@banca/runtime/db/scopes';
import { Refused } from '@banca/runtime/http/refused';
import { and, eq, gt, isNotNull, not, or, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { accounts, reservations } from '../schema.ts';
import { keysFor, publicKeyOf, rotated, type Secrets, type WalletKeys } from './keys.ts';
import { IS_OWED, tokens, transactions } from './schema.ts';

/** Money on its way under one kind of wallet could not be finished under another. */
async function checkNothingHeld({ orm }: Transaction, { id, wallet }: Operator): Promise<void> {
  const isReal = (column: PgColumn): SQL | undefined =>
    and(ofOperator(column, id), not(sql`split_part(${column}, chr(31), 3) = 'demo'`));
  const unfinished = or(isNotNull(transactions.dueAt), sql.raw(IS_OWED));
  const found = [
    ...(await orm
      .select()
      .from(accounts)
      .where(and(isReal(accounts.playerId), gt(accounts.postedCents, 0)))
      .limit(1)),
    ...(await orm.select().from(reservations).where(isReal(reservations.playerId)).limit(1)),
    ...(await orm
      .select()
      .from(transactions)
      .where(and(eq(transactions.operator, id), unfinished))
      .limit(1)),
  ];
  if (found.length === 0) return;
  const cause =
    wallet.kind === 'ledger' ? "players have money on Banca's ledger" : 'rounds are open or money is owed';
  throw new Refused(refuse('SETTING_IN_USE', `wallet.kind: must stay ${wallet.kind} while ${cause}`));
}

async function keysOf(tx: Transaction, secrets: Secrets, { id, wallet }: Operator): Promise<WalletKeys> {
  const keys = await secrets.loadKeys(tx, id);
  if (keys) return keys;
  throw new Refused(
    refuse('INVALID_REQUEST', `the wallet of ${id} is of the kind ${wallet.kind}, which has no keys`),
  );
}

/* Each of these runs in the transaction that saves the operator, and returns its `wallet` as it is shown. */

export async function setWallet(
  tx: Transaction,
  secrets: Secrets,
  before: Operator,
  change: { wallet: WalletSettings; pair: KeyPair | undefined; at: string },
): Promise<Operator['wallet']> {
  const isSameKind = before.wallet.kind === change.wallet.kind;
  if (!isSameKind) {
    await checkNothingHeld(tx, before);
    await tx.orm.delete(tokens).where(ofOperator(tokens.playerId, before.id));
  }
  const old = isSameKind ? await secrets.loadKeys(tx, before.id) : undefined;
  const { keys, shown } = keysFor(change.wallet, old, change.pair, change.at);
  await tx.write([secrets.saveKeys(before.id, keys)]);
  return shown;
}

export async function replaceSigningKey(
  tx: Transaction,
  secrets: Secrets,
  operator: Operator,
  change: { pair: KeyPair; at: string },
): Promise<Operator['wallet']> {
  const { id, wallet } = operator;
  if (!('publicKey' in wallet))
    throw new Refused(
      refuse('INVALID_REQUEST', `the wallet of ${id} is of the kind ${wallet.kind}, which has no RSA key`),
    );
  const old = await keysOf(tx, secrets, operator);
  const keys = { ...old, signing: rotated(old.signing, change.pair.privateKey, change.at) };
  await tx.write([secrets.saveKeys(id, keys)]);
  return { ...wallet, signingKey: publicKeyOf(keys) };
}

export async function dropPreviousKeys(tx: Transaction, secrets: Secrets, operator: Operator): Promise<void> {
  const { signing, verifying } = await keysOf(tx, secrets, operator);
  const keys = { signing: { current: signing.current }, verifying: { current: verifying.current } };
  await tx.write([secrets.saveKeys(operator.id, keys)]);
}
