import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SHIPPED_REEL_SET } from '../rules/shipped.ts';
import { settingsOf } from '@banca/runtime/title/host';
import { afterAll, expect, test } from 'vitest';
import { loadReelSet } from './reel-set.ts';

const folder = mkdtempSync(join(tmpdir(), 'banca-reels-'));
afterAll(() => rmSync(folder, { recursive: true }));

function load(content) {
  const path = join(folder, 'reels.json');
  rmSync(path, { force: true });
  if (content !== null) writeFileSync(path, content);
  return loadReelSet(settingsOf({ name: 'cyber-sampa', env: { BANCA_CYBER_SAMPA_MATHS: path } }));
}

const own = { ...SHIPPED_REEL_SET, name: 'own' };

test.each(['utf8', 'utf16le'])('a reel set saved in %s with a byte order mark loads', async (encoding) => {
  const maths = await load(Buffer.from(`\uFEFF${JSON.stringify(own)}`, encoding));
  expect(maths.file).toEqual(own);
});

test.each([
  [
    'outside its stated RTP',
    JSON.stringify({ ...own, rtp: 0.96 }),
    'states an RTP of 96.0000%, but returns 93.9992%',
  ],
  ['that is missing', null, 'cannot read'],
  ['that is not JSON', '{\n"rtp": NaN\n}', 'is not JSON'],
  ['with a comma too many', '{\n"rtp": 0.94,\n}', 'on line 3'],
  ['that is too large', ' '.repeat(6_000_000), 'it is over 5 MB'],
  ['of another kind', '[]', 'the reel set: '],
])('a file %s does not load, and one line says why', async (_name, content, cause) => {
  const error = await load(content).catch((thrown) => thrown);
  expect(error.message).toMatch(/^BANCA_CYBER_SAMPA_MATHS .*$/);
  expect(error.message).toContain(cause);
});
