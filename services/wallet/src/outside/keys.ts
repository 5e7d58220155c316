import { createPublicKey } from 'node:crypto';
import { refuse } from '@banca/contracts/codes';
import type { Operator, WalletSettings } from '@banca/contracts/operator';
import { addressFault } from '@banca/dialects/http';
import { type KeyPair, newKeyPair, RSA_BITS } from '@banca/dialects/rsa-keys';
import { type Env, secret, secretList } from '@banca/runtime/config';
import { later } from '@banca/runtime/context';
import { type Change, deleteRows, rowsWhere, saveRows } from '@banca/runtime/db/batch';
import type { Reader } from '@banca/runtime/db/database';
import { Refused } from '@banca/runtime/http/refused';
import { Sealer } from '@banca/runtime/sealing';
import { walletKeys } from './schema.ts';

const OVERLAP_MS = 7 * 24 * 60 * 60 * 1000;

/** A key, and the one that it replaced, which serves until the operator has switched too. */
export interface Rotating {
  current: string;
  previous?: { key: string; until: string };
}

/** With a shared secret, both are that secret. */
export interface WalletKeys {
  signing: Rotating;
  verifying: Rotating;
}

export function keysAt({ current, previous }: Rotating, now: string): string[] {
  return previous && previous.until > now ? [current, previous.key] : [current];
}

export function rotated(old: Rotating | undefined, key: string, now: string): Rotating {
  if (!old) return { current: key };
  return old.current === key
    ? old
    : { current: key, previous: { key: old.current, until: later(now, OVERLAP_MS) } };
}

/** Seals wallets' keys and operators' tokens. A deployment with no outside wallet needs no key for it. */
export class Secrets {
  private readonly optionalSealer: Sealer | undefined;

  constructor(env: Env) {
    const previous = secretList(env, 'BANCA_PREVIOUS_WALLET_KEYS');
    this.optionalSealer = env.BANCA_WALLET_KEY
      ? new Sealer('banca wallet secrets', secret(env, 'BANCA_WALLET_KEY'), previous)
      : undefined;
  }

  get sealer(): Sealer {
    if (this.optionalSealer) return this.optionalSealer;
    throw invalid("wallet: needs BANCA_WALLET_KEY in the wallet service's settings, to encrypt its secrets");
  }

  seal(owner: string, text: string): string {
    return this.sealer.seal(owner, Buffer.from(text));
  }

  open(owner: string, sealed: string): string {
    return this.sealer.open(owner, sealed).toString();
  }

  async loadKeys(reader: Reader, operator: string): Promise<WalletKeys | undefined> {
    const [row] = (await reader.load({ rows: rowsWhere(walletKeys, walletKeys.operator, [operator]) })).rows;
    return row && (JSON.parse(this.open(operator, row.sealed)) as WalletKeys);
  }

  saveKeys(operator: string, keys: WalletKeys | undefined): Change {
    return keys
      ? saveRows(walletKeys, [{ operator, sealed: this.seal(operator, JSON.stringify(keys)) }])
      : deleteRows(walletKeys, walletKeys.operator, [operator]);
  }
}

function invalid(detail: string): Refused {
  return new Refused(refuse('INVALID_REQUEST', detail));
}

function rsaBitsOf(pem: string): number {
  try {
    const key = createPublicKey(pem);
    return key.asymmetricKeyType === 'rsa' ? (key.asymmetricKeyDetails?.modulusLength ?? 0) : 0;
  } catch {
    return 0;
  }
}

/** Checks a `wallet` setting. It gives a key pair in case one is needed, as making one is too slow for a transaction. */
export async function prepareWallet(wallet: WalletSettings | undefined): Promise<KeyPair | undefined> {
  if (!wallet || wallet.kind === 'ledger') return undefined;
  const fault = addressFault(wallet.url);
  if (fault) throw invalid(`wallet.url: ${fault}`);
  if (!('publicKey' in wallet)) return undefined;
  if (wallet.publicKey.includes('PRIVATE KEY'))
    throw invalid('wallet.publicKey: is a private key, which must stay with the operator');
  if (rsaBitsOf(wallet.publicKey) < RSA_BITS)
    throw invalid(`wallet.publicKey: must be an RSA public key of at least ${RSA_BITS} bits, as PEM`);
  return newKeyPair();
}

export function publicKeyOf({ signing }: WalletKeys): string {
  return createPublicKey(signing.current).export({ type: 'spki', format: 'pem' }).toString();
}

/** The keys that go with a new `wallet` setting, and the setting as it is shown. `old` is of the same dialect. */
export function keysFor(
  wallet: WalletSettings,
  old: WalletKeys | undefined,
  pair: KeyPair | undefined,
  now: string,
): { keys?: WalletKeys; shown: Operator['wallet'] } {
  if (wallet.kind === 'ledger') return { shown: wallet };
  if (wallet.kind === 'softswiss') {
    const { secret: given = old?.signing.current, ...shown } = wallet;
    if (given === undefined) throw invalid('wallet.secret: is needed');
    const shared = rotated(old?.signing, given, now);
    return { keys: { signing: shared, verifying: shared }, shown };
  }
  const signing = old?.signing ?? (pair && { current: pair.privateKey });
  if (!signing) throw new Error('no key pair was prepared');
  const keys = { signing, verifying: rotated(old?.verifying, wallet.publicKey, now) };
  return { keys, shown: { ...wallet, signingKey: publicKeyOf(keys) } };
}
