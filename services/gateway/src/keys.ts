import { hash, randomUUID } from 'node:crypto';
import { DEFAULT_OPERATOR } from '@banca/contracts/account-id';
import { refuse } from '@banca/contracts/codes';
import { type Permission, permissionsOf, type Role } from '@banca/contracts/permissions';
import type { OperatorKey } from '@banca/contracts/routes/operators';
import { ConfigError, checkSecret, type Env, secret } from '@banca/runtime/config';
import { type Context, later } from '@banca/runtime/context';
import { insertRows, rowsWhere, saveRows } from '@banca/runtime/db/batch';
import { Refused } from '@banca/runtime/http/refused';
import { type Actor, logAction } from '@banca/runtime/operator-log';
import { LRUCache } from 'lru-cache';
import { type KeyRow, operatorKeys } from './schema.ts';

/** How long a key is trusted without a look at the database: the delay before other gateways see it revoked. */
const TRUST_MS = 2000;
/** Tells a stored key from a session's token without a lookup, and lets a scanner find one that has leaked. */
const KEY_PREFIX = 'banca_key_';

/** What a key stands for. */
export interface KeyHolder {
  actor: string;
  operator: string;
  role: Role;
  administrator: boolean;
  permissions: readonly Permission[];
}

function holder(actor: string, operator: string, role: Role, administrator: boolean): KeyHolder {
  return { actor, operator, role, administrator, permissions: permissionsOf(role, administrator) };
}

/** By hash. The main key acts as "operator". Each further key has a name, which the operator log shows. */
function environmentKeys(env: Env): Map<string, KeyHolder> {
  const named = (env.BANCA_OPERATOR_KEYS ?? '')
    .split(',')
    .filter(Boolean)
    .map((entry): [string, string] => {
      const [, name, key] = /^\s*([\w.@-]{1,64}):(\S+)\s*$/.exec(entry) ?? [];
      if (!name || !key)
        throw new ConfigError('BANCA_OPERATOR_KEYS must be name:key pairs, separated by commas');
      return [name, checkSecret(`the key of ${name} in BANCA_OPERATOR_KEYS`, key)];
    });
  const all: [string, string][] = [['operator', secret(env, 'BANCA_OPERATOR_KEY')], ...named];
  // Reversed, so that a key given twice keeps its first name.
  return new Map(
    all
      .reverse()
      .map(([name, key]) => [hash('sha256', key), holder(name, DEFAULT_OPERATOR, 'manager', true)]),
  );
}

function present({ id, name, role, createdAt, revokedAt }: KeyRow): OperatorKey {
  return { keyId: id, name, role, createdAt, revokedAt };
}

/** A stored key is 256 random bits, so a plain SHA-256 of it is as safe as a slow hash. */
export class Keys {
  private readonly context: Context;
  private readonly ofEnvironment: Map<string, KeyHolder>;
  private readonly trusted = new LRUCache<string, { found: Promise<KeyHolder | undefined>; until: string }>({
    max: 10_000,
  });

  constructor(context: Context) {
    this.context = context;
    this.ofEnvironment = environmentKeys(context.env);
  }

  /** Looking a key up by its hash tells an eavesdropper on timing nothing of the key. */
  async authenticate(key: string | undefined): Promise<KeyHolder | undefined> {
    if (key === undefined) return undefined;
    const keyHash = hash('sha256', key);
    if (this.ofEnvironment.has(keyHash) || !key.startsWith(KEY_PREFIX))
      return this.ofEnvironment.get(keyHash);
    const now = this.context.now();
    const known = this.trusted.get(keyHash);
    if (known && known.until > now) return known.found;
    const found = this.lookUp(keyHash);
    this.trusted.set(keyHash, { found, until: later(now, TRUST_MS) });
    return found;
  }

  async create(
    who: Actor,
    operator: string,
    name: string,
    role: Role,
  ): Promise<OperatorKey & { key: string }> {
    const key = KEY_PREFIX + this.context.randomBytes(32).toString('base64url');
    const keyHash = hash('sha256', key);
    const row = { id: randomUUID(), keyHash, operator, name, role, createdAt: who.at, revokedAt: null };
    await this.context.db.transact([], (tx) =>
      tx.write([
        insertRows(operatorKeys, [row]),
        logAction({ ...who, operator }, 'key.create', row.id, null, { name, role }),
      ]),
    );
    return { ...present(row), key };
  }

  async list(operator: string): Promise<OperatorKey[]> {
    const { rows } = await this.context.db.read((reader) =>
      reader.load({ rows: rowsWhere(operatorKeys, operatorKeys.operator, [operator]) }),
    );
    return rows.sort((a, b) => a.createdAt.localeCompare(b.createdAt)).map(present);
  }

  async revoke(who: Actor, operator: string, keyId: string): Promise<void> {
    const keyHash = await this.context.db.transact([keyId], async (tx) => {
      const [row] = (await tx.load({ rows: rowsWhere(operatorKeys, operatorKeys.id, [keyId]) })).rows;
      if (row?.operator !== operator)
        throw new Refused(refuse('KEY_NOT_FOUND', `${operator} has no key ${keyId}`));
      if (row.revokedAt === null)
        await tx.write([
          saveRows(operatorKeys, [{ ...row, revokedAt: who.at }]),
          logAction({ ...who, operator }, 'key.revoke', keyId, { name: row.name, role: row.role }, null),
        ]);
      return row.keyHash;
    });
    this.trusted.delete(keyHash);
  }

  private async lookUp(keyHash: string): Promise<KeyHolder | undefined> {
    const { rows } = await this.context.db.read((reader) =>
      reader.load({ rows: rowsWhere(operatorKeys, operatorKeys.keyHash, [keyHash]) }),
    );
    const row = rows.find(({ revokedAt }) => revokedAt === null);
    return row && holder(row.name, row.operator, row.role, false);
  }
}
