import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { ensureTool } from '@banca/local/tools';
import { assetPath } from '@banca/runtime/assets';
import { expect, test } from 'vitest';
import { launch } from './launch.ts';
import { cleanEnv, startStack } from './stack.ts';
import { verifyRecord } from './titles.ts';

const page = readFileSync(assetPath('docs/own-gateway.md'), 'utf8');
const blocks = (language) =>
  [...page.matchAll(/^```(\w+)\n(.*?)^```$/gms)]
    .filter(([, kind]) => kind === language)
    .map(([, , text]) => text);

test("the guide's commands play and print what it shows, with Banca's own gateway stopped", async ({
  onTestFinished,
}) => {
  const tools = [
    await ensureTool('kcat'),
    await ensureTool('jq'),
    await ensureTool('curl'),
    process.execPath,
  ];
  const stack = await startStack();
  onTestFinished(() => stack.stop());
  await stack.service('gateway').stop();
  const cwd = mkdtempSync(join(tmpdir(), 'banca-guide-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  symlinkSync(stack.dataDir, join(cwd, '.banca'));

  const script = [
    'set -euo pipefail',
    "trap 'kill $(jobs -p) 2> /dev/null || true' EXIT",
    ...blocks('sh'),
  ].join('\n');
  const env = { ...cleanEnv(), PATH: [...tools.map(dirname), process.env.PATH].join(delimiter) };
  const shell = launch(['bash', '-c', script], { cwd, env });
  onTestFinished(() => shell.stop());

  expect(blocks('json').length).toBeGreaterThan(5);
  expect(await shell.ended).toEqual({ code: 0, stdout: blocks('json').join(''), stderr: '' });
  expect(verifyRecord(JSON.parse(readFileSync(join(cwd, 'record.json'), 'utf8'))).outcome).toBe('verified');
});
