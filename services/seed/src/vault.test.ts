import { expect, test } from 'vitest';
import { Vault } from './vault.ts';

const seed = '0123456789abcdef'.repeat(4);
const sealed = new Vault('first key').seal('ana', seed);

test('a sealed seed shows nothing of itself, and opens again', () => {
  expect(Buffer.from(sealed.slice(3), 'base64url').toString('hex')).not.toContain(seed.slice(0, 16));
  expect(new Vault('first key').seal('ana', seed)).not.toBe(sealed);
  expect(new Vault('first key').open('ana', sealed)).toBe(seed);
});

test('it opens for no other key and no other player, also once it has been opened', () => {
  const vault = new Vault('first key');
  vault.open('ana', sealed);
  expect(() => vault.open('bia', sealed)).toThrow();
  expect(() => new Vault('second key').open('ana', sealed)).toThrow();
});
