import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { ensureTool } from '@banca/local/tools';
import { assetPath } from '@banca/runtime/assets';
import { expect, test } from 'vitest';
import { launch, whenReady } from '../system/launch.ts';
import { cleanEnv } from '../system/stack.ts';

test("the integrator's page goes from a new operator to a reconciled day", async ({ onTestFinished }) => {
  const tools = [await ensureTool('jq'), await ensureTool('curl'), process.execPath];
  const cwd = mkdtempSync(join(tmpdir(), 'banca-integration-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  // As in a project that has installed Banca.
  mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true });
  writeFileSync(join(cwd, 'package.json'), '{}');
  symlinkSync(assetPath('dist/banca.js'), join(cwd, 'node_modules/.bin/banca'));
  const PATH = [...tools.map(dirname), process.env.PATH].join(delimiter);
  const env = { ...cleanEnv(), PATH, npm_config_offline: 'true', npm_config_loglevel: 'error' };
  const start = launch([process.execPath, assetPath('dist/banca.js'), 'start', '--port', '0'], { cwd, env });
  onTestFinished(() => start.stop());
  const { url } = await whenReady(start);

  const page = readFileSync(assetPath('docs/integration.md'), 'utf8');
  const script = [...page.matchAll(/^```sh\n(.*?)^```$/gms)].map(([, block]) => block).join('');
  const shell = ['bash', '-euo', 'pipefail', '-c', script.replace('http://127.0.0.1:8080', url)];
  const { code, stdout, stderr } = await launch(shell, { cwd, env }).ended;

  expect([code, stderr]).toEqual([0, '']);
  const wonCents = [...stdout.matchAll(/"winCents":(\d+)/g)].reduce(
    (sum, [, cents]) => sum + Number(cents),
    0,
  );
  const revenue = 3000 - wonCents;
  expect(stdout.split('\n').slice(6)).toEqual([
    expect.stringContaining(`${url}/watch`),
    '0',
    String(50_000 - revenue),
    ...['cashier-1001', 'bet-1', 'bet-2', 'bet-3', 'cashier-1002'],
    `Reconciled: ${JSON.stringify({ reconciled: true, rounds: 3, revenue, netDeposits: revenue })}`,
    '',
  ]);
});
