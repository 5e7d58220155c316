import { expect, test } from 'vitest';
import { readerOf } from './storage.ts';

const { query } = readerOf({ query: async (text) => [text] });

test.for(['commit', 'ROLLBACK', 'set search_path = seed', 'select 1; commit'])(
  "a title's storage refuses %s",
  (text) => expect(query(text)).rejects.toThrow('must be one select'),
);

test("a title's storage runs a statement on rows", async () => {
  expect(await query('\n  SELECT count(*)\n  from tosses')).toHaveLength(1);
});
