import { refuse } from '@banca/contracts/codes';
import type { Operator, WalletSettings } from '@banca/contracts/operator';
import type { KeyPair } from '@banca/dialects/rsa-keys';
import { later } from '@banca/runtime/context';
import type { Transaction } from '@banca/runtime/db/database';
import { ofOperator } from '@banca/runtime/db/scopes';
import { Refused } from '@banca/runtime/http/refused';
import { and, eq, exists, gt, isNotNull, or, type SQL, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { accounts, reservations } from '../schema.ts';
import { keysFor, publicKeyOf, rotated, type Secrets, type WalletKeys } from './keys.ts';
import { lockKind } from './kind-lock.ts';
import { IS_OWED, tokens, transactions } from './schema.ts';

/** After this, a call that moves no money, such as a lost round's close, no longer keeps a dead wallet in place. */
const LAST_CALLS_MS = 60 * 60 * 1000;

/** Money on its way under one kind of wallet could not be finished under another. */
async function leaveWallet(tx: Transaction, { id, wallet }: Operator, now: string): Promise<void> {
  await lockKind(tx, id);
  const { orm } = tx;
  const isOwn = eq(transactions.operator, id);
  const isDue = and(isOwn, isNotNull(transactions.dueAt));
  const isLive = or(
    eq(transactions.kind, 'debit'),
    gt(transactions.amountCents, 0),
    gt(transactions.createdAt, later(now, -LAST_CALLS_MS)),
  );
  const some = (table: PgTable, where: SQL | undefined): SQL => exists(orm.select().from(table).where(where));
  // One statement, and so one snapshot: a round that goes on meanwhile is always in one of these.
  const cause = sql<string | null>`case
    when ${some(reservations, ofOperator(reservations.playerId, id))} then 'rounds are open'
    when ${some(transactions, and(isOwn, sql.raw(IS_OWED)))} then 'wins or rollbacks are owed'
    when ${some(transactions, and(isDue, isLive))} then 'calls to it are under way'
    when ${some(accounts, and(ofOperator(accounts.playerId, id), gt(accounts.postedCents, 0)))}
      then 'players have money on Banca''s ledger' end`;
  const [found] = await orm.select({ cause }).from(sql`(select 1) as once`);
  if (found?.cause)
    throw new Refused(refuse('SETTING_IN_USE', `wallet.kind: must stay ${wallet.kind} while ${found.cause}`));

  const detail = 'given up when the wallet was changed';
  await orm
    .update(transactions)
    .set({ status: 'refused', detail })
    .where(and(isDue, eq(transactions.status, 'pending')));
  await orm.update(transactions).set({ dueAt: null }).where(isDue);
  await orm.delete(tokens).where(ofOperator(tokens.playerId, id));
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
  if (!isSameKind) await leaveWallet(tx, before, change.at);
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
