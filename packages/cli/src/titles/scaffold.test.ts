import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { writeNewTitle } from './scaffold.ts';

const parent = mkdtempSync(join(tmpdir(), 'banca-scaffold-'));
writeFileSync(join(parent, 'taken'), '');
afterAll(() => rmSync(parent, { recursive: true }));

test.for([
  ['Dice', 'must be a lower-case letter'],
  ['../dice', 'must be a lower-case letter'],
  ['', 'must be a lower-case letter'],
  ['d'.repeat(23), 'up to 21 letters'],
  ['wallet', "is a name of Banca's own"],
  ['flip', 'is taken by a title that comes with Banca'],
  ['taken', 'already exists'],
])('the name "%s" is refused, and nothing is written', async ([name, cause]) => {
  await expect(writeNewTitle(name, parent)).rejects.toThrow(cause);
  expect(readdirSync(parent)).toEqual(['taken']);
});
