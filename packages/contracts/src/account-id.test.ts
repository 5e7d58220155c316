import { describe, expect, it } from 'vitest';
import { accountIdOf, accountOf, DEFAULT_SCOPE } from './account-id.ts';
import { accountId, playerId } from './values.ts';

const PLAYERS = ['ana', 'acme:USD:real:ana', 'a b', '%1F', 'é😀'.repeat(64)];
const accounts = ['default', 'acme'].flatMap((operator) =>
  ['BRL', 'USD'].flatMap((currency) =>
    [false, true].flatMap((demo) => PLAYERS.map((playerId) => ({ operator, currency, demo, playerId }))),
  ),
);

describe('an account id', () => {
  it("is the player's id for the default operator in BRL", () => {
    for (const playerId of PLAYERS) expect(accountIdOf({ ...DEFAULT_SCOPE, playerId })).toBe(playerId);
  });

  it('is valid, names one account, and gives it back', () => {
    const ids = accounts.map(accountIdOf);
    expect(ids.filter((id) => !accountId.safeParse(id).success)).toEqual([]);
    expect(new Set(ids).size).toBe(accounts.length);
    expect(ids.map(accountOf)).toEqual(accounts);
  });

  it('of another scope is never a player id', () => {
    expect(accounts.map(accountIdOf).filter((id) => playerId.safeParse(id).success)).toEqual(PLAYERS);
    const id = accountIdOf({ operator: 'acme', currency: 'USD', demo: false, playerId: 'ana' });
    expect(() => accountIdOf({ ...DEFAULT_SCOPE, playerId: id })).toThrow('account id');
  });

  it('has one spelling', () => {
    for (const id of ['default\x1fBRL\x1freal\x1fana', 'acme\x1fUSD\x1fana', 'acme\x1fUSD\x1freal\x1fa\x1fb'])
      expect(accountId.safeParse(id).success, id).toBe(false);
  });
});
