import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { SERVICES } from '@banca/contracts/services';
import { assetPath } from '@banca/runtime/assets';
import { afterAll, describe, expect, inject, test } from 'vitest';
import { launch, whenReady } from './launch.ts';
import { cleanEnv } from './stack.ts';

const cwd = mkdtempSync(join(tmpdir(), 'banca-lab-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const env = { ...cleanEnv(), NODE: process.execPath, BUNDLE: inject('bundle') };
const shell = (line) =>
  launch(['bash', '-o', 'pipefail', '-c', `banca() { "$NODE" "$BUNDLE" "$@"; }; ${line}`], { cwd, env })
    .ended;

describe.concurrent('the commands for a test lab', () => {
  test('rng bytes gives as many as are asked for, new each time, and ends quietly with its reader', async () => {
    const ending = await shell(
      'banca rng bytes --count 1001 --out a.bin && banca rng bytes | head -c 1001 > b.bin',
    );
    expect(ending).toEqual({ code: 0, stdout: '', stderr: '' });
    const [a, b] = ['a.bin', 'b.bin'].map((name) => readFileSync(join(cwd, name)));
    expect([a.length, b.length, a.equals(b)]).toEqual([1001, 1001, false]);
  });

  test('rng test reads what rng outcomes wrote, and fails it against a range that it does not fill', async () => {
    const { code, stdout } = await shell(
      'banca rng outcomes --range 40 --count 5000 --out stops.txt && banca rng test stops.txt --range 50 --json',
    );
    const values = readFileSync(join(cwd, 'stops.txt'), 'utf8').trimEnd().split('\n').map(Number);
    expect([...new Set(values)].sort((a, b) => a - b)).toEqual([...Array(40).keys()]);
    expect(code).toBe(1);
    const [{ count, findings }] = JSON.parse(stdout).samples;
    expect([count, findings[0]]).toMatchObject([5000, { test: 'chi-square', assessment: 'failed' }]);
  });

  test('rng test names the line that is no outcome', async () => {
    writeFileSync(join(cwd, 'wrong.txt'), '\uFEFF1\r\n\r\n40\r\n');
    expect(await shell('banca rng test wrong.txt --range 40')).toEqual({
      code: 2,
      stdout: '',
      stderr: 'banca: wrong.txt, line 3: must be a whole number below 40\n',
    });
  });

  test('sha256sum accepts the manifest, whose hash every service logs as it starts', async ({
    onTestFinished,
  }) => {
    const { stdout: manifest } = await shell('banca manifest | tee manifest.txt');
    const paths = manifest.match(/(?<=^[0-9a-f]{64} {2}).+/gm);
    expect(paths).toEqual(
      expect.arrayContaining([
        relative(assetPath(), inject('bundle')),
        'packages/games/maths/cyber-sampa.json',
        'services/wallet/migrations/0000_tables.sql',
      ]),
    );
    const check = launch(['sha256sum', '-c', join(cwd, 'manifest.txt')], { cwd: assetPath(), env });
    expect(await check.ended).toMatchObject({
      code: 0,
      stdout: paths.map((path) => `${path}: OK\n`).join(''),
    });

    const start = launch([process.execPath, inject('bundle'), 'start', '--port', '0'], { cwd, env });
    onTestFinished(() => start.stop());
    await whenReady(start);
    await start.stop();
    const logged = readFileSync(join(cwd, '.banca/sandbox.log'), 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter(({ msg }) => msg === 'manifest');
    const manifestHash = createHash('sha256').update(manifest).digest('hex');
    expect(logged).toMatchObject(SERVICES.map((service) => ({ service, manifestHash })));
  });
});
