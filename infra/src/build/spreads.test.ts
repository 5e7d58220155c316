import { expect, test } from 'vitest';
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
