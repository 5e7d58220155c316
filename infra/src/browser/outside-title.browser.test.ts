import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadTitles } from '@banca/cli/titles/load';
import { writeNewTitle } from '@banca/cli/titles/scaffold';
import type { Round } from '@banca/contracts/round';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { assetPath } from '@banca/runtime/assets';
import { afterAll, afterEach, beforeAll, expect, inject, test } from 'vitest';
import type { Player } from '../system/client.ts';
import '../system/provided.ts';
import { type Site, startSite } from './harness.ts';
import { amountShown } from './screen.ts';
import { launch, reachPhase, regular } from './staging.ts';

const parent = mkdtempSync(join(tmpdir(), 'banca-outside-'));

let site: Site;
beforeAll(async () => {
  // Vitest resolves a title's imports itself, past the loader's hooks.
  mkdirSync(join(parent, 'node_modules'));
  symlinkSync(assetPath('packages/sdk'), join(parent, 'node_modules/banca'));
  const [dice, bare] = [await writeNewTitle('dice', parent), await writeNewTitle('bare', parent)];
  rmSync(join(bare, 'src/ui'), { recursive: true });
  appendFileSync(join(dice, 'src/ui/game.css'), '.case-tabs { display: none !important; }');
  site = await startSite(inject('chromium'), {}, await loadTitles([dice, bare]));
});
afterEach(async () => expect(await site.closePages()).toEqual([]));
afterAll(async () => {
  await site?.stop();
  rmSync(parent, { recursive: true });
});

async function offerOf(player: Player, game: string): Promise<Round> {
  for (;;) {
    const round = await player.bet({ game, stakeCents: 100 });
    if (round.offers.length > 0) return round;
  }
}

const choice = (round: Round, roll: boolean) =>
  round.offers.find(({ action }) => (action.type === 'roll') === roll)!.action;

test('a title with a screen gets a tile, and follows a repeated choice made in another window', async () => {
  const player = await regular(site);
  const page = await launch(site, player, '/');
  await page.locator('.cover.dice').waitFor();
  expect(await page.locator('.cover h2').allTextContents()).toEqual([
    'FLIP',
    'Cyber Sampa',
    'Besouro Turbo',
    'Dice',
  ]);

  let round: Round;
  do {
    await page.goto('/#/');
    round = await offerOf(player, 'dice');
    await page.locator('.cover.dice').click();
    await reachPhase(page, 'offer');
    round = await player.act(round.roundId, choice(round, true));
  } while (round.status === 'settled');
  await page.locator('.ladder li:nth-child(2)[aria-current="step"]').waitFor();
  await page.getByRole('button', { name: 'Cash out' }).click();
  await reachPhase(page, 'idle');
  expect(await amountShown(page, 'win')).toBe(216);

  await page.goto('/#/play/flip');
  await reachPhase(page, 'idle');
  expect(await page.locator('.case-tabs').isVisible(), "another title's styles are off").toBe(true);
});

test('a title with no screen gets no link, but has its history, verifier and publishing', async () => {
  const player = await regular(site);
  const offered = await offerOf(player, 'bare');
  const { roundId } = await player.act(offered.roundId, choice(offered, false));
  await player.rotate();
  const page = await launch(site, player, '/history');
  const row = page.locator(`[data-round="${roundId}"]`);
  await row.getByText('Bare').waitFor();
  expect(await row.getByRole('link').count()).toBe(1);
  await row.getByRole('link', { name: 'Verify' }).click();
  expect(await page.getByTestId('verdict').getAttribute('data-status')).toBe('passed');

  await page.goto('/back-office#/publish');
  await page.locator('[name=key]').fill(site.sandbox.operatorKey);
  await page.keyboard.press('Enter');
  await page.getByLabel('What to publish').selectOption({ label: 'The maths of Bare' });
  const maths = JSON.parse(readFileSync(join(parent, 'bare/maths/bare.json'), 'utf8'));
  const buffer = Buffer.from(JSON.stringify({ ...maths, stakesCents: [300] }));
  await page
    .getByLabel('CSV or JSON file')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await page.getByRole('button', { name: 'Dry run' }).click();
  await page.getByRole('button', { name: 'Replace' }).click();
  await page.getByText('Published.').waitFor();
  expect(await player.call(PUBLIC_ROUTES.game, { params: { game: 'bare' } })).toMatchObject({
    stakesCents: [300],
    mathVersion: await page.locator('dt:text-is("Maths version") + dd').innerText(),
  });
});
