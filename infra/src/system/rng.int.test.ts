import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, inject, test } from 'vitest';
import { launch } from './launch.ts';
import { cleanEnv } from './stack.ts';

const cwd = mkdtempSync(join(tmpdir(), 'banca-lab-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const env = { ...cleanEnv(), NODE: process.execPath, BUNDLE: inject('bundle') };
const shell = (line) =>
  launch(['bash', '-o', 'pipefail', '-c', `banca() { "$NODE" "$BUNDLE" "$@"; }; ${line}`], { cwd, env })
    .ended;

describe.concurrent('banca rng', () => {
  test('bytes gives as many as are asked for, new each time, and ends quietly with its reader', async () => {
    const ending = await shell(
      'banca rng bytes --count 1001 --out a.bin && banca rng bytes | head -c 1001 > b.bin',
    );
    expect(ending).toEqual({ code: 0, stdout: '', stderr: '' });
    const [a, b] = ['a.bin', 'b.bin'].map((name) => readFileSync(join(cwd, name)));
    expect([a.length, b.length, a.equals(b)]).toEqual([1001, 1001, false]);
  });

  test('test reads what outcomes wrote, and fails it against a range that it does not fill', async () => {
    const { code, stdout } = await shell(
      'banca rng outcomes --range 40 --count 5000 --out stops.txt && banca rng test stops.txt --range 50 --json',
    );
    const values = readFileSync(join(cwd, 'stops.txt'), 'utf8').trimEnd().split('\n').map(Number);
    expect([...new Set(values)].sort((a, b) => a - b)).toEqual([...Array(40).keys()]);
    expect(code).toBe(1);
    const [{ count, findings }] = JSON.parse(stdout).samples;
    expect([count, findings[0]]).toMatchObject([5000, { test: 'chi-square', assessment: 'failed' }]);
  });

  test('test names the line that is no outcome', async () => {
    writeFileSync(join(cwd, 'wrong.txt'), '\uFEFF1\r\n\r\n40\r\n');
    expect(await shell('banca rng test wrong.txt --range 40')).toEqual({
      code: 2,
      stdout: '',
      stderr: 'banca: wrong.txt, line 3: must be a whole number below 40\n',
    });
  });
});
