import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_NESTING, parseJsonBody } from './json-body.ts';
import { Refused } from './refused.ts';

const nested = (depth) => Buffer.from('['.repeat(depth) + ']'.repeat(depth));

test('JSON is read as it was sent, with or without a BOM', () => {
  fc.assert(
    fc.property(fc.json({ maxDepth: 4 }), fc.constantFrom('', '\uFEFF'), (text, bom) => {
      fc.pre(!text.includes('"__proto__":'));
      expect(parseJsonBody(Buffer.from(bom + text))).toEqual(JSON.parse(text));
    }),
    { seed: 6, numRuns: 300 },
  );
});

test('bytes that are not JSON are refused, and raise nothing else', () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      expect(() => parseJsonBody(Buffer.from([0x7b, ...bytes, 0x2c]))).toThrow(Refused);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test('nesting stops at its limit', () => {
  expect(parseJsonBody(nested(MAX_NESTING))).toHaveLength(1);
  expect(() => parseJsonBody(nested(MAX_NESTING + 1))).toThrow('nested more than 16 deep');
  expect(() => parseJsonBody(nested(8000))).toThrow('nested more than 16 deep');
});
