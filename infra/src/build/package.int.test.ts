import { hash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ensureTool, runProgram } from '@banca/local/tools';
import { assetPath } from '@banca/runtime/assets';
import { beforeAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../browser/chromium.ts';
import { DESKTOP, PHONE } from '../browser/harness.ts';
import { amountShown, scrollsSideways } from '../browser/screen.ts';
import { closeRules, reachPhase } from '../browser/staging.ts';
import { Operator } from '../system/client.ts';
import { launch, whenReady } from '../system/launch.ts';
import { cleanEnv, freshDeployment } from '../system/stack.ts';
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

test("the package has the licences, and no source, tests or data but the template's", () => {
  expect(files).toEqual(expect.arrayContaining(['LICENSE', 'dist/THIRD-PARTY-NOTICES.txt']));
  const unwanted = /(?<!\.d)\.tsx?$|node_modules|(^|\/)\.(banca|env)/;
  expect(files.filter((path) => unwanted.test(path) && !path.startsWith('packages/template/src/'))).toEqual(
    [],
  );
});

test('the maths files are still where version 1.0 shipped them', async () => {
  const folder = 'packages/games/maths';
  expect(files.filter((path) => path.startsWith(folder))).toHaveLength(5);
  const args = ['math', 'flip', '--json', '--file', `node_modules/banca/${folder}/flip.json`];
  expect(await runProgram(command, args, { cwd, env })).toContain('"rtp"');
});

test('the lockfile names no registry, so it installs from whichever the user has', () => {
  expect(readFileSync(assetPath('pnpm-lock.yaml'), 'utf8').match(/resolution: .*\/\/\w+\..*/g)).toBeNull();
});

describe('a title written outside Banca', () => {
  const npx = (...args) => runProgram('npx', ['--no', 'banca', ...args], { cwd, env });
  const TITLES = ['--title', './dice', '--title', './coin'];
  const banca = (...args) => runProgram(command, args, { cwd, env });

  beforeAll(async () => {
    await npx('title', 'new', 'dice');
    const guide = readFileSync(join(cwd, 'node_modules/banca/docs/adding-a-title.md'), 'utf8');
    for (const [, path, code] of guide.matchAll(/^```ts\n\/\/ (\S+)\n(.*?)^```$/gms)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), code);
    }
  });

  test('the new title passes the checks and its own tests, and so does the one in the guide', async () => {
    expect((await npx('title', 'check', './dice')).match(/^ok /gm)).toHaveLength(7);
    expect(await banca('title', 'test', './dice')).toMatch(/pass 6\n.*fail 0\n/);
    await expect(banca('title', 'new', 'dice')).rejects.toThrow('already exists');
    expect((await banca('title', 'check', './coin', '--record')).match(/^ok /gm)).toHaveLength(7);
  });

  test('it has a PAR sheet, and simulates on worker threads', async () => {
    expect(await banca('math', 'dice', ...TITLES)).toMatch(/best +96\.6584%.*\n +worst +96\.0000%/);
    const args = ['--rounds', '2e6', '--threads', '2', '--strategy', 'worst', '--json'];
    expect(JSON.parse(await banca('simulate', 'dice', ...TITLES, ...args))).toMatchObject({
      threads: 2,
      expectedRtp: [0.96, 0.96],
      verdict: 'agrees',
    });
  });

  test('a browser plays, replays and verifies it, and the audit passes', async ({ onTestFinished }) => {
    const start = launch([command, 'start', '--port', '0', '--data', 'outside', ...TITLES], { cwd, env });
    onTestFinished(() => start.stop());
    const sandbox = await whenReady(start);
    const browser = await launchChromium(await ensureTool('chromium'));
    onTestFinished(() => browser.close());
    const player = await new Operator(sandbox).player(100_000);
    const uncaught = [];
    const visit = async (options) => {
      const visited = await browser.newPage({ baseURL: sandbox.url, reducedMotion: 'reduce', ...options });
      visited.setDefaultTimeout(60_000);
      await visited.on('pageerror', (error) => uncaught.push(error.message)).goto(player.session.launchUrl);
      return visited;
    };
    const page = await visit({ ...DESKTOP, locale: 'en' });
    const diceShown = () =>
      page
        .locator('.ladder')
        .getByRole('img')
        .evaluateAll((dice) => dice.map((die) => die.querySelectorAll('circle').length));
    const press = async (button) => {
      const isMove = (reply) => reply.request().method() === 'POST' && reply.url().includes('/v1/rounds');
      const [reply] = await Promise.all([page.waitForResponse(isMove), button.click()]);
      const round = await reply.json();
      await reachPhase(page, round.status === 'settled' ? 'idle' : 'offer');
      expect(await diceShown()).toEqual(round.result.dice);
      return round;
    };

    await page.locator('a[href="#/play/dice"]').click();
    await reachPhase(page, 'idle');
    let round;
    do {
      round = await press(page.getByTestId('play'));
      if (round.offers.length > 0) round = await press(page.getByRole('button', { name: 'Roll again' }));
    } while (round.offers.length === 0);
    round = await press(page.getByRole('button', { name: /Cash out R\$\s2\.16/ }));
    expect([round.winCents, await amountShown(page, 'win')]).toEqual([216, 216]);
    await page.getByRole('button', { name: 'Rules' }).click();
    await page.getByRole('cell', { name: '96.66%' }).waitFor();
    await closeRules(page);

    await page.goto('/#/history');
    await page.locator(`[data-round="${round.roundId}"]`).getByRole('link', { name: 'Replay' }).click();
    await page.getByText('Cashed out').waitFor();
    expect(await diceShown()).toEqual(round.result.dice);

    await page.getByRole('link', { name: 'Verify', exact: true }).click();
    await page.getByRole('button', { name: 'Rotate and verify' }).click();
    expect(await page.getByTestId('verdict').getAttribute('data-status')).toBe('passed');
    const phone = await visit({ ...PHONE, locale: 'pt-BR' });
    await phone.locator('a[href="#/play/dice"]').click();
    await phone.getByText('Prêmio retirado').waitFor();
    expect(await scrollsSideways(phone)).toBe(false);
    expect(uncaught).toEqual([]);

    const saved = 'dice/recorded/live.json';
    writeFileSync(join(cwd, saved), JSON.stringify(await player.record(round.roundId)));
    expect(await banca('verify', saved, ...TITLES)).toContain('Verified: every check holds');
    const toss = await player.bet({ game: 'coin', stakeCents: 100, call: 'heads' });
    expect(toss.winCents).toBe(toss.result.landed === 'heads' ? 190 : 0);

    await start.stop();
    const report = JSON.parse(await banca('audit', '--json', '--data', 'outside', ...TITLES));
    expect(report).toMatchObject({
      outcome: 'passed',
      replayedRounds: report.rounds,
      wonCents: 216 + toss.winCents,
    });
  });

  test('it plays as a service of its own on Kafka', async ({ onTestFinished }) => {
    const servers = await freshDeployment();
    const args = ['start', '--kafka', '--port', '0', '--data', 'kafka', '--title', './dice'];
    const start = launch([command, ...args], { cwd, env: { ...env, ...servers } });
    onTestFinished(() => start.stop());
    const player = await new Operator(await whenReady(start)).player(100_000);
    let round;
    do {
      round = await player.bet({ game: 'dice', stakeCents: 100 });
      if (round.offers.length > 0) round = await player.act(round.roundId, { type: 'roll' });
    } while (round.offers.length === 0);
    expect(await player.act(round.roundId, { type: 'cash-out' })).toMatchObject({
      status: 'settled',
      winCents: 216,
    });

    const { BANCA_SEED_KEY } = JSON.parse(readFileSync(join(cwd, 'kafka/secrets.json'), 'utf8'));
    const audit = ['audit', '--json', '--title', './dice'];
    const report = JSON.parse(
      await runProgram(command, audit, { cwd, env: { ...env, ...servers, BANCA_SEED_KEY } }),
    );
    expect(report).toMatchObject({ outcome: 'passed', wonCents: 216 });
  });
});
