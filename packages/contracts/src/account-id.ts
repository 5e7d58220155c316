import { CURRENCY, ACCOUNT_SEPARATOR as SEPARATOR } from './values.ts';

/** Owns all that existed before there were operators, and whatever names none. */
export const DEFAULT_OPERATOR = 'default';

/** Whose money, of what kind. Nothing is added up, drawn or reported across two scopes. */
export interface Scope {
  operator: string;
  currency: string;
  /** Play money. */
  demo: boolean;
}

export interface Account extends Scope {
  /** The operator's own id for the player. */
  playerId: string;
}

export const DEFAULT_SCOPE: Scope = { operator: DEFAULT_OPERATOR, currency: CURRENCY, demo: false };

/** What every account id of the scope starts with, and a key for the scope. Empty for the default one. */
export function scopePrefix({ operator, currency, demo }: Scope): string {
  if (operator === DEFAULT_OPERATOR && currency === CURRENCY && !demo) return '';
  return operator + SEPARATOR + currency + SEPARATOR + (demo ? 'demo' : 'real') + SEPARATOR;
}

/**
 * What messages, the services' routes and their tables call `playerId`. The separator is a control character,
 * which no player id can hold, so no player id can pass for an account of another scope.
 */
export function accountIdOf(account: Account): string {
  if (account.playerId.includes(SEPARATOR)) throw new Error('an account id was given as a player id');
  return scopePrefix(account) + account.playerId;
}

export function accountOf(accountId: string): Account {
  // A round asks this dozens of times, and `split` is slow.
  const first = accountId.indexOf(SEPARATOR);
  if (first < 0) return { operator: DEFAULT_OPERATOR, currency: CURRENCY, demo: false, playerId: accountId };
  const second = accountId.indexOf(SEPARATOR, first + 1);
  return {
    operator: accountId.slice(0, first),
    currency: accountId.slice(first + 1, second),
    demo: accountId.startsWith('demo', second + 1),
    playerId: accountId.slice(accountId.indexOf(SEPARATOR, second + 1) + 1),
  };
}

/** The same thing, named by the operator's own id for the player. */
export function withPlayerId<T extends { playerId: string }>(ofAccount: T): T {
  return { ...ofAccount, playerId: accountOf(ofAccount.playerId).playerId };
}
