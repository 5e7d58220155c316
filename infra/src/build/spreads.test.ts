import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { transformSync } from 'esbuild';
import { expect, inject, test } from 'vitest';
import { withFastSpreads } from './spreads.ts';

test.for([
  ['f({ ...a, b: 1 })', 'f({ ...null, ...a, b: 1 })'],
  ['x = {\n  ...g(a),\n  b\n}', 'x = {\n  ...null, ...g(a),\n  b\n}'],
])('%j gets an empty spread first', ([code, wanted]) => {
  expect(withFastSpreads(code)).toBe(wanted);
});

test.for([
  'const { ...rest } = a',
  'const { b, ...rest } = a',
  '({ ...this.rest } = a)',
  '"{ ... }"',
  '[...a, b]',
])('%j is left alone', (code) => {
  expect(withFastSpreads(code)).toBe(code);
});

test('every empty spread in the bundle is in code, and none in a string', () => {
  // Minified code has no comment and no space after a comma, so any that is left is in a string.
  const hasOneInText = (code) => transformSync(code, { minifyWhitespace: true }).code.includes('...null, ');
  expect(hasOneInText(withFastSpreads('f("{ ...a, b }")'))).toBe(true);
  const folder = dirname(inject('bundle'));
  const changed = readdirSync(folder)
    .map((name) => [name, readFileSync(join(folder, name), 'utf8')])
    .filter(([, code]) => code.includes('...null, '));
  expect(changed.length).toBeGreaterThan(10);
  expect(changed.filter(([, code]) => hasOneInText(code)).map(([name]) => name)).toEqual([]);
});
