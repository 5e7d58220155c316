import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { launch } from '../system/launch.ts';
import '../system/provided.ts';
import { launchChromium } from './chromium.ts';
import { DESKTOP } from './harness.ts';

test('banca wallet demo plays a round from its lobby, and banca reconcile agrees with its statement', async () => {
  const cwd = mkdtempSync(join(tmpdir(), 'banca-wallet-demo-'));
  const banca = (args, env) =>
    launch([process.execPath, inject('bundle'), ...args], { cwd, env: { PATH: process.env.PATH, ...env } });
  const demo = banca(['wallet', 'demo', '--dialect', 'hub88', '--port', '0']);
  onTestFinished(() => demo.stop().then(() => rmSync(cwd, { recursive: true })));
  const browser = await launchChromium(inject('chromium'));
  onTestFinished(() => browser.close());
  const lobbyUrl = await demo.printed(/lobby is ready at (\S+)\n/);

  const page = await browser.newPage({ ...DESKTOP, locale: 'en', reducedMotion: 'reduce' });
  page.setDefaultTimeout(60_000);
  await page.goto(lobbyUrl);
  await page.getByRole('button', { name: 'FLIP' }).click();
  const game = page.frameLocator('iframe');
  await game.getByTestId('balance').getByText('1,000.00').waitFor();
  const answered = page.waitForResponse(
    (reply) => reply.url().endsWith('/v1/rounds') && reply.request().method() === 'POST',
  );
  await game.getByTestId('play').click();
  const { winCents, wageredCents } = await (await answered).json();
  await page.getByRole('row', { name: /win/ }).waitFor();
  await page.getByText(`${((100_000 - wageredCents + winCents) / 100).toFixed(2)} BRL`).waitFor();

  writeFileSync(join(cwd, 'statement.csv'), await (await fetch(`${lobbyUrl}/statement.csv`)).text());
  const key = await demo.printed(/BANCA_OPERATOR_KEY=(\S+) /);
  const args = (await demo.printed(/ banca (reconcile .*)\n/)).split(' ');
  expect(await banca(args, { BANCA_OPERATOR_KEY: key }).ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('The books agree.'),
  });

  const walletUrl = await demo.printed(/wallet: (\S+)\n/);
  const check = [
    'wallet',
    'check',
    '--dialect',
    'hub88',
    '--url',
    walletUrl,
    '--player',
    'ana',
    '--game',
    'flip',
    '--token',
    'x',
  ];
  expect(await banca(check).ended).toMatchObject({ code: 2, stderr: 'banca: hub88 needs --private-key\n' });
});
