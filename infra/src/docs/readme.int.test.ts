import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { ensureTool } from '@banca/local/tools';
import { assetPath } from '@banca/runtime/assets';
import { expect, test } from 'vitest';
import { launch, whenReady } from '../system/launch.ts';
import { cleanEnv } from '../system/stack.ts';

test("the README's first round is played and paid", async ({ onTestFinished }) => {
  const tools = [await ensureTool('jq'), await ensureTool('curl')];
  const cwd = mkdtempSync(join(tmpdir(), 'banca-readme-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const env = { ...cleanEnv(), PATH: [...tools.map(dirname), process.env.PATH].join(delimiter) };
  const start = launch([process.execPath, assetPath('dist/banca.js'), 'start', '--port', '0'], { cwd, env });
  onTestFinished(() => start.stop());
  const { url } = await whenReady(start);

  const [, script] = /^```sh\n(.*?)^```$/ms.exec(readFileSync(assetPath('README.md'), 'utf8'));
  const shell = launch(['bash', '-euc', script.replace('http://127.0.0.1:8080', url)], { cwd, env });
  const { code, stdout, stderr } = await shell.ended;

  expect([code, stderr, stdout.split('\n')[0]]).toEqual([0, '', '10000']);
  const round = JSON.parse(stdout.slice('10000'.length));
  expect(round).toMatchObject({
    status: 'settled',
    item: expect.any(String),
    balanceCents: 9500 + round.winCents,
  });
});
