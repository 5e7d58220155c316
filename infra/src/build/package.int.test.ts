import { hash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runProgram } from '@banca/local/tools';
import { assetPath } from '@banca/runtime/assets';
import { beforeAll, expect, test } from 'vitest';
import { Operator } from '../system/client.ts';
import { launch, whenReady } from '../system/launch.ts';
import { cleanEnv } from '../system/stack.ts';
import { SERVICES } from '../system/titles.ts';

const cwd = mkdtempSync(join(tmpdir(), 'banca-package-'));
// Without these, nothing leads from the installed command back to the checkout.
const env = Object.fromEntries(
  Object.entries(cleanEnv()).filter(
    ([name]) => !/^(npm_(?!config_(reg|user|ca))|NODE_PATH|INIT_CWD)/.test(name),
  ),
);
const command = join(cwd, 'node_modules/.bin/banca');
let files;

beforeAll(async () => {
  // npm prints a list, or from version 12 an object by name.
  const [packed] = Object.values(
    JSON.parse(await runProgram('npm', ['pack', '--json', assetPath()], { cwd, env })),
  );
  files = packed.files.map(({ path }) => path);
  writeFileSync(join(cwd, 'package.json'), '{}');
  await runProgram('npm', ['install', '--prefer-offline', '--no-audit', `./${packed.filename}`], {
    cwd,
    env,
  });
  return () => rmSync(cwd, { recursive: true, force: true });
});

test('the installed banca starts the sandbox, serves its pages and plays every title', async ({
  onTestFinished,
}) => {
  const start = launch([command, 'start', '--port', '0'], { cwd, env });
  onTestFinished(() => start.stop());
  const sandbox = await whenReady(start);

  const page = await (await fetch(sandbox.url)).text();
  const assets = [...page.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(([, path]) => path);
  expect(assets).not.toEqual([]);
  for (const path of [...assets, '/openapi.json'])
    expect([path, (await fetch(new URL(path, sandbox.url))).status]).toEqual([path, 200]);

  const player = await new Operator(sandbox).player(100_000);
  const { games } = (await player.send('GET', '/v1/games')).body;
  expect(games).toHaveLength(3);
  for (const { game, stakesCents, cases } of games) {
    const bet = cases
      ? { caseId: cases[0].id, stakeCents: cases[0].priceCents }
      : { stakeCents: stakesCents[0] };
    expect(await player.play({ game, ...bet })).toMatchObject({ game, status: 'settled' });
  }
});

test('sha256sum accepts its manifest, whose hash every service logged at that start', async () => {
  const manifest = await runProgram(command, ['manifest'], { cwd, env });
  const paths = manifest.match(/(?<=^[0-9a-f]{64} {2}).+/gm);
  expect(paths).toEqual(
    expect.arrayContaining(files.filter((path) => /\.(js|html|sql)$|\/maths\//.test(path))),
  );
  writeFileSync(join(cwd, 'manifest.txt'), manifest);
  const root = join(cwd, 'node_modules/banca');
  const checked = await runProgram('sha256sum', ['-c', join(cwd, 'manifest.txt')], { cwd: root, env });
  expect(checked).toBe(paths.map((path) => `${path}: OK\n`).join(''));

  const logged = readFileSync(join(cwd, '.banca/sandbox.log'), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ msg }) => msg === 'manifest');
  const manifestHash = hash('sha256', manifest);
  expect(logged).toMatchObject(SERVICES.map((service) => ({ service, manifestHash })));
});

test('the installed banca finds its worker thread', async () => {
  const args = ['simulate', 'flip', '--rounds', '200000', '--threads', '2', '--seed', 'package', '--json'];
  expect(await runProgram(command, args, { cwd, env })).toMatch(/"rounds": 200000/);
});

test('the package has the licences and no source, tests or data', () => {
  expect(files).toEqual(expect.arrayContaining(['LICENSE', 'dist/THIRD-PARTY-NOTICES.txt']));
  expect(files.filter((path) => /\.tsx?$|node_modules|(^|\/)\.(banca|env)/.test(path))).toEqual([]);
});

test('the lockfile names no registry, so it installs from whichever the user has', () => {
  expect(readFileSync(assetPath('pnpm-lock.yaml'), 'utf8').match(/resolution: .*\/\/\w+\..*/g)).toBeNull();
});
