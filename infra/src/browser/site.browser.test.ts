import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Round } from '@banca/contracts/round';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { cyberSampaResult } from '@banca/cyber-sampa/rules/schemas';
import { flipResult } from '@banca/flip/rules/schemas';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { arrangeTicket } from '../system/besouro-tickets.ts';
import { Caller, type Player } from '../system/client.ts';
import '../system/provided.ts';
import { PHONE, type Site, startSite } from './harness.ts';
import { amountShown, cardUnderPointer, followAnimations, gridOnScreen, scrollsSideways } from './screen.ts';
import {
  arrangeSpin,
  closeRules,
  launch,
  placeBet,
  reachPhase,
  regular,
  shown,
  stopClock,
} from './staging.ts';

let site: Site;
beforeAll(async () => {
  site = await startSite(inject('chromium'), { BANCA_OFFER_TTL_SECONDS: '2' });
});
afterEach(async () => expect(await site.closePages()).toEqual([]));
afterAll(() => site?.stop());

const roundsOf = async (player: Player) => (await player.call(PUBLIC_ROUTES.history)).rounds;
const fact = (page: Page, label: string) =>
  page.locator('.fact', { has: page.getByText(label, { exact: true }) }).locator('code');

/** Offers last two seconds here, which a busy machine may not meet, so this spin has none. */
async function plainSpin(player: Player): Promise<Round> {
  await arrangeSpin(
    site,
    player,
    ({ spin_result: spin }) => spin.nudge_offers.length === 0 && !spin.bonus_triggered,
  );
  return player.bet({ game: 'cyber-sampa', stakeCents: 100 });
}

describe('getting in', () => {
  test('a visitor gets play money, and makes a client seed before the first bet', async () => {
    const page = await site.open('/', { ...PHONE, locale: 'pt-BR' });
    expect(await page.getByTestId('balance').filter({ hasText: 'R$' }).textContent()).toBe(
      'R$\u00a01.000,00',
    );
    const token = JSON.parse(await page.evaluate<string>(`localStorage['banca.visitor']`));
    const housesSeed = await new Caller(site.sandbox.url, token).call(PUBLIC_ROUTES.seed);

    await page.getByRole('link', { name: /^FLIP/ }).tap();
    await reachPhase(page, 'idle');
    expect(await page.locator('.showcase').innerText()).toContain('FLIP em 1,00% das aberturas');
    const animations = await followAnimations(page);
    const [rotation, first] = await Promise.all([page.waitForRequest('**/v1/seed/rotation'), shown(page)]);
    expect(first.fairness).toEqual({
      serverSeedHash: housesSeed.nextServerSeedHash,
      clientSeed: rotation.postDataJSON().clientSeed,
      nonce: 0,
    });
    expect(first.fairness!.clientSeed).not.toBe(housesSeed.clientSeed);
    expect(await animations(), 'under reduced motion').toEqual([]);

    await page.reload();
    expect((await shown(page)).fairness).toEqual({ ...first.fairness, nonce: 1 });
  });

  test("a launch link opens its title and language in an operator's frame, until its session is ended", async () => {
    await site.operator.deposit('framed', 12_345);
    const returnUrl = 'https://operator.example/casino';
    const { launchUrl, sessionId } = await site.operator.call(PUBLIC_ROUTES.createSession, {
      body: { playerId: 'framed', game: 'cyber-sampa', locale: 'pt-BR', returnUrl },
    });
    const operatorSite = createServer((_request, response) =>
      response
        .setHeader('content-type', 'text/html')
        .end(`<iframe src="${launchUrl}" width="400" height="740"></iframe>`),
    );
    await new Promise<void>((resolve) => operatorSite.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void operatorSite.close());
    const page = await (await site.browser.newContext({ reducedMotion: 'reduce' })).newPage();
    await page.goto(`http://localhost:${(operatorSite.address() as AddressInfo).port}`);

    const frame = page.frameLocator('iframe');
    await frame.getByText('R$\u00a0123,45').waitFor();
    expect(page.frames()[1]!.url()).toBe(`${site.sandbox.url}/#/play/cyber-sampa`);
    await frame.getByRole('button', { name: 'Girar', disabled: false }).waitFor();
    await site.operator.call(PUBLIC_ROUTES.endSession, { params: { sessionId } });
    await frame.getByRole('heading', { name: 'Sua sessão terminou' }).waitFor();
    expect(await frame.getByRole('link', { name: 'Voltar' }).getAttribute('href')).toBe(returnUrl);
  });

  test('each title states its rules before any bet, in both languages, on a 360 px screen', async () => {
    const page = await launch(site, await site.operator.player(0), '/', PHONE);
    for (const [game, english, portuguese] of [
      ['flip', 'not of equal odds', 'não a mesma chance'],
      ['cyber-sampa', 'at most 5,000 times the stake', 'no máximo 5.000 vezes'],
      ['besouro-turbo', 'The ticket decides the prize', 'O bilhete decide o prêmio'],
    ] as const) {
      await page.goto(`/#/play/${game}`);
      const { rtp } = await site.operator.call(PUBLIC_ROUTES.game, { params: { game } });
      const percent = `${(100 * rtp).toFixed(2)}%`;
      for (const expected of [
        [english, percent, 'If play is interrupted', 'R$'],
        [portuguese, percent.replace('.', ','), 'Se o jogo for interrompido', 'R$'],
      ]) {
        await page.locator(`.${game} .rules-button`).tap();
        const rules = await page.getByRole('dialog').innerText();
        for (const words of expected) expect(rules).toContain(words);
        await closeRules(page);
        expect(await scrollsSideways(page)).toBe(false);
        await page.getByRole('button', { name: /português|English/ }).tap();
      }
    }
  });
});

describe('interruptions', () => {
  test('a reload in mid-spin shows the same round, charges nothing more and keeps the win out of the balance', async () => {
    const player = await regular(site);
    const before = (await player.balance()).balanceCents;
    const page = await launch(site, player, '/play/flip', { reducedMotion: 'no-preference' });
    const keys: string[] = [];
    page.on('request', (request) => {
      if (request.method() === 'POST') keys.push(request.headers()['idempotency-key']!);
    });
    await reachPhase(page, 'idle');
    await stopClock(page);
    const round = await placeBet(page);
    await reachPhase(page, 'showing');
    await page.reload();
    await reachPhase(page, 'showing');
    expect(keys, 'the round is looked up, and the bet not sent again').toHaveLength(1);
    expect(await amountShown(page, 'balance')).toBe(before - 100);
    await page.getByRole('button', { name: 'Skip' }).click();
    await reachPhase(page, 'idle');
    expect((await cardUnderPointer(page)).item).toBe(flipResult.parse(round.result).item.id);
    expect(await amountShown(page, 'balance')).toBe(before - 100 + round.winCents);
    expect(await roundsOf(player)).toHaveLength(2);
  });

  test('a bet whose answer is lost goes again under its key, however the spin key is hammered', async () => {
    const player = await regular(site);
    const page = await launch(site, player, '/play/flip');
    const keys: string[] = [];
    let connected = false;
    await page.route('**/v1/rounds', async (route) => {
      keys.push(route.request().headers()['idempotency-key']!);
      const response = await route.fetch();
      await (connected ? route.fulfill({ response }) : route.abort());
    });
    await reachPhase(page, 'idle');
    for (let press = 0; press < 10; press++) await page.keyboard.press('Space');
    await page.getByText('Waiting for the server').waitFor();
    connected = true;
    await reachPhase(page, 'idle');

    const rounds = await roundsOf(player);
    expect([keys.length > 1, new Set(keys).size, rounds.length]).toEqual([true, 1, 2]);
    expect(await amountShown(page, 'win')).toBe(rounds[0]!.winCents);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('an offer that expires is shown to its end', async () => {
    const player = await regular(site);
    await arrangeSpin(
      site,
      player,
      ({ spin_result: spin }) => spin.nudge_offers.length > 0 && !spin.bonus_triggered,
    );
    const page = await launch(site, player, '/play/cyber-sampa');
    const round = await player.round((await shown(page)).roundId);
    expect(round.actions).toMatchObject([{ by: 'expiry' }]);
    expect(await amountShown(page, 'win')).toBe(round.winCents);
  });

  test('a refusal is a plain sentence', async () => {
    const page = await launch(site, await site.operator.player(50), '/play/flip', { locale: 'pt-BR' });
    await reachPhase(page, 'idle');
    await page.getByTestId('play').click();
    expect(await page.getByRole('alert').innerText()).toBe(
      'Seu saldo não cobre esse valor. Nada foi cobrado.',
    );
    expect(await amountShown(page, 'balance')).toBe(50);
  });
});

describe('history and fairness', () => {
  test('history pages, filters and replays without moving money', async () => {
    const player = await site.operator.player(100_000);
    const spin = await plainSpin(player);
    const { length: pageSize } = await (async () => {
      for (;;) {
        await player.bet({ game: 'flip', caseId: 'boteco', stakeCents: 100 });
        const { rounds, nextCursor } = await player.call(PUBLIC_ROUTES.history);
        if (nextCursor) return rounds;
      }
    })();
    const { balanceCents } = await player.balance();
    const page = await launch(site, player, '/history');
    await page.getByRole('button', { name: 'Older rounds' }).click();
    await page.locator(`[data-round="${spin.roundId}"]`).waitFor();
    expect(await page.locator('.round-row').count()).toBe(pageSize + 1);

    await page.getByRole('button', { name: 'Cyber Sampa' }).click();
    await page.locator('.round-row').nth(1).waitFor({ state: 'detached' });
    await page.getByRole('link', { name: 'Replay' }).click();
    await reachPhase(page, 'idle');
    expect(await gridOnScreen(page)).toEqual(cyberSampaResult.parse(spin.result).spin_result.reel_config);
    expect(await amountShown(page, 'balance')).toBe(balanceCents);
  });

  test('a player rotates to a seed of their own, and the page gives the steps of banca verify for each title', async () => {
    const player = await regular(site);
    await arrangeTicket(site.inside, player, 100, { cardsMultiple: 1 });
    const rounds = [
      [await player.bet({ game: 'besouro-turbo', stakeCents: 100 }), 'unchecked'],
      [await plainSpin(player), 'passed'],
      [await player.bet({ game: 'flip', caseId: 'feira', stakeCents: 200 }), 'passed'],
    ] as const;
    const seed = await player.call(PUBLIC_ROUTES.seed);
    const page = await launch(site, player, `/fairness/${rounds[2][0].roundId}`, PHONE);
    await page.getByRole('button', { name: 'Rotate and verify' }).waitFor();
    expect(await fact(page, 'Fingerprint (hash) of the server seed in use').textContent()).toBe(
      seed.serverSeedHash,
    );
    expect(await fact(page, 'Fingerprint of the next server seed').textContent()).toBe(
      seed.nextServerSeedHash,
    );

    await page.getByLabel('New client seed').fill('x'.repeat(65));
    await page.getByLabel('New client seed').press('Enter');
    await page.getByText('A client seed has 1 to 64 characters').waitFor();
    await page.getByLabel('New client seed').fill(' <b>maçã</b> 🎲');
    await page.getByLabel('New client seed').press('Enter');
    const revealed = await fact(page, 'Revealed server seed').textContent();
    expect(createHash('sha256').update(revealed!).digest('hex')).toBe(seed.serverSeedHash);
    expect(await page.locator('.revealed').getAttribute('data-status')).toBe('passed');
    expect((await player.call(PUBLIC_ROUTES.seed)).clientSeed).toBe(' <b>maçã</b> 🎲');

    for (const [{ roundId }, status] of rounds) {
      await page.goto(`/#/fairness/${roundId}`);
      await page.locator('.report').getByText(roundId, { exact: true }).waitFor();
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByText('Download the record').tap(),
      ]);
      const input = readFileSync(await download.path());
      const { stdout } = spawnSync(process.execPath, [inject('bundle'), 'verify', '--json', '-'], { input });
      const checks: { name: string; detail: string }[] = JSON.parse(String(stdout)).checks;
      expect(await page.locator('.technical code').allTextContents()).toEqual(
        checks.map(({ name, detail }) => `${name}: ${detail}`),
      );
      const sentences = await page.locator('.steps p').allTextContents();
      expect(
        checks.filter(({ detail }) => sentences.includes(detail)),
        'untranslated',
      ).toEqual([]);
      expect(sentences.join().includes('and 90.20% if none is')).toBe(status === 'unchecked');
      expect(await page.getByTestId('verdict').getAttribute('data-status')).toBe(status);
      expect(await scrollsSideways(page)).toBe(false);
    }
  });

  test('anyone can verify a pasted record without a session, and an altered one fails at its step', async () => {
    const player = await regular(site);
    await player.rotate();
    const record = await player.record((await roundsOf(player))[0]!.roundId);
    const page = await site.open('/#/launch?token=unknown');
    await page.getByRole('link', { name: 'Verify a round’s record' }).click();
    const paste = async (text: string) => {
      await page.getByLabel('Record (JSON)').fill(text);
      await page.getByRole('button', { name: 'Verify record' }).click();
    };
    const failedSteps = async () => {
      await page.getByTestId('verdict').waitFor();
      return page.locator('.steps [data-status="failed"] strong').allTextContents();
    };

    const buffer = Buffer.from(`\ufeff${JSON.stringify(record)}`);
    await page
      .getByLabel('Open a file')
      .setInputFiles({ name: 'r.json', mimeType: 'application/json', buffer });
    expect(await failedSteps()).toEqual([]);
    await page.context().setOffline(true);
    await paste(
      JSON.stringify({ ...record, round: { ...record.round, winCents: record.round.winCents + 1 } }),
    );
    expect(await failedSteps()).toEqual(['Amount paid: wrong']);
    await paste('null');
    expect(await failedSteps()).toEqual(['The record: wrong']);
    await paste('{"round":');
    expect(await page.getByRole('alert').innerText()).toContain('That is not JSON');
  });
});

test("an operator's names stay text, and a picture from another site is not fetched", async () => {
  const name = '<img src=x onerror=alert(1)> & "Cia"';
  const item = { name, rarity: 'CONSUMER', valueCents: 9, imageUrl: 'https://pictures.example/a.png' };
  const published = await site.operator.send('POST', '/v1/games/flip/cases', {
    id: 'marcada',
    name,
    priceCents: 10,
    items: [{ ...item, id: 'only', isRare: false, hashRangeStart: 0, hashRangeEnd: 99_999 }],
  });
  expect(published.body).toMatchObject({ published: true });
  const page = await launch(site, await site.operator.player(10), '/play/flip');
  await reachPhase(page, 'idle');
  await page.locator('[data-case="marcada"]').click();
  await shown(page);
  expect(await page.getByTestId('prize').getByRole('heading').textContent()).toBe(name);
  expect(await page.locator('[data-case="marcada"] .item-name').textContent()).toBe(name);
  expect(await page.getByTestId('prize').locator('img').getAttribute('src')).toBe('/art/flip/item.svg');
});
