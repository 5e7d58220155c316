import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { cyberSampaResult } from '@banca/cyber-sampa/rules/schemas';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from 'vitest';
import type { Player } from '../system/client.ts';
import '../system/provided.ts';
import { type Site, startSite } from './harness.ts';
import { type Inspection, inspect, SIZES } from './inspect.ts';
import { amountShown } from './screen.ts';
import { arrangeSpin, launch, reachPhase, regular, shown } from './staging.ts';

const UPRIGHT = { viewport: SIZES.upright };
const OPENING = { game: 'flip', caseId: 'boteco', stakeCents: 100 };

let site: Site;
beforeAll(async () => {
  site = await startSite(inject('chromium'));
});
afterEach(async () => expect(await site.closePages()).toEqual([]));
afterAll(() => site?.stop());

async function faultless(page: Page, name: string, options?: Inspection) {
  expect.soft(await inspect(page, name, options)).toEqual([]);
}

const seedOf = async (player: Player) => (await player.call(PUBLIC_ROUTES.seed)).clientSeed;

describe('sessions', () => {
  test('a visitor who comes back after a week has their balance and history', async () => {
    const page = await site.open('/#/play/flip', UPRIGHT);
    const { roundId, balanceCents } = await shown(page);
    await site.sandbox.pglite.query(
      `update gateway.sessions set expires_at = expires_at - interval '7 days'`,
    );
    const { rows } = await site.sandbox.pglite.query('select from gateway.sessions where expires_at > now()');
    expect(rows).toHaveLength(1);

    await page.goto('/#/');
    await page.reload();
    await page.locator(`[data-round="${roundId}"]`).waitFor();
    expect(await amountShown(page, 'balance')).toBe(balanceCents);
    await faultless(page, 'lobby');
  });

  test('an ended session says so, and keeps its language and its way back, on a reload and from its link', async () => {
    const returnUrl = 'https://operator.example/casino';
    const { launchUrl, sessionId } = await site.operator.call(PUBLIC_ROUTES.createSession, {
      body: { playerId: 'gone', locale: 'pt-BR', returnUrl },
    });
    const reloaded = await site.open(String(launchUrl));
    await reloaded.getByTestId('balance').waitFor();
    await site.operator.call(PUBLIC_ROUTES.endSession, { params: { sessionId } });
    await reloaded.reload();
    for (const page of [reloaded, await site.open(String(launchUrl))]) {
      await page.getByRole('heading', { name: 'Sua sessão terminou' }).waitFor();
      expect(await page.getByRole('link', { name: 'Voltar' }).getAttribute('href')).toBe(returnUrl);
    }
    await faultless(reloaded, 'ended', { inSight: ['h1', '.primary'] });
  });
});

test('history filters by date, and is back at the same round after a replay', async () => {
  const player = await site.operator.player(100_000_000);
  const old = await player.bet(OPENING);
  await site.sandbox.pglite.query(`update flip.rounds set created_at = '2024-03-10T15:00Z' where id = $1`, [
    old.roundId,
  ]);
  while (!(await player.call(PUBLIC_ROUTES.history)).nextCursor) await player.bet(OPENING);
  const page = await launch(site, player, '/history', UPRIGHT);
  const row = page.locator(`[data-round="${old.roundId}"]`);
  await page.getByRole('button', { name: 'FLIP' }).click();
  await page.getByRole('button', { name: 'Older rounds' }).click();
  await row.getByRole('link', { name: 'Replay' }).click();
  await reachPhase(page, 'idle');
  await page.goBack();
  await row.locator(':focus').waitFor();
  expect((await row.boundingBox())!.y).toBeLessThan(SIZES.upright.height);
  expect(await page.getByRole('button', { pressed: true }).textContent()).toBe('FLIP');

  await page.getByLabel('From', { exact: true }).fill('2024-03-11');
  await page.getByLabel('To', { exact: true }).fill('2024-03-10');
  await page.getByText('The first day is after the last.').waitFor();
  await page.getByLabel('From', { exact: true }).fill('2024-03-10');
  await row.waitFor();
  expect(await page.locator('.round-row').count()).toBe(1);
  await faultless(page, 'history');
});

describe('fairness', () => {
  test('a report is plain Portuguese, counts reels from 1, and ticks only what happened and was checked', async () => {
    const player = await regular(site);
    await arrangeSpin(
      site,
      player,
      ({ spin_result: spin }) => spin.nudge_offers[0]?.reel === 0 && !spin.bonus_triggered,
    );
    const { roundId, result } = await player.bet({ game: 'cyber-sampa', stakeCents: 100 });
    const { total_win_after } = cyberSampaResult.parse(result).spin_result.nudge_offers[0]!;
    const page = await launch(site, player, `/fairness/${roundId}`, { ...UPRIGHT, locale: 'pt-BR' });

    await page.getByRole('button', { name: 'Trocar sementes' }).click();
    await page.getByRole('link', { name: 'Ir para a rodada aberta de Cyber Sampa' }).first().click();
    await page.locator('[data-nudge="0"]').click();
    await reachPhase(page, 'idle');
    const own = await seedOf(player);
    await page.goto(`/#/fairness/${roundId}`);
    await page.getByText('Sua semente de cliente continua a mesma').waitFor();
    await page.getByRole('button', { name: 'Trocar e verificar' }).click();
    await page.getByTestId('verdict').waitFor();
    expect(await seedOf(player)).toBe(own);

    const step = (name: string) => page.locator(`[data-check="${name}"]`);
    expect(await step('action').locator('p').textContent()).toBe(
      'Empurrar o rolo 1: escolha do jogador, grátis.',
    );
    expect(await step('nudge').textContent()).toContain('O rolo 1 sobe');
    expect(await step('bonus').getAttribute('data-status')).toBe('skipped');
    expect(await page.getByTestId('not-checked').textContent()).toContain('Data');
    await faultless(page, 'fairness');

    const record = await player.record(roundId);
    const anyone = await site.open('/#/launch?token=unknown', { ...UPRIGHT, locale: 'pt-BR' });
    await anyone.getByRole('link', { name: 'Verificar o registro' }).click();
    await anyone
      .getByLabel('Registro (JSON)')
      .fill(JSON.stringify({ ...record, round: { ...record.round, winCents: 1 } }));
    await anyone.getByRole('button', { name: 'Verificar registro' }).click();
    const paid = (total_win_after / 10).toFixed(2).replace('.', ',');
    expect((await anyone.locator('[data-check="win"]').innerText()).trim().split(/\n+/)).toEqual([
      'Valor pago: não confere',
      `Este resultado paga R$\u00a0${paid}. O registro diz outra coisa.`,
    ]);
    await faultless(anyone, 'verify');
  });

  test("a first bet keeps a seed that the player set elsewhere, and only the browser's own is renewed", async () => {
    const chooser = await site.operator.player(1000);
    await chooser.rotate('0123456789abcdef');
    const elsewhere = await launch(site, chooser, '/play/flip');
    expect((await shown(elsewhere)).fairness).toMatchObject({ clientSeed: '0123456789abcdef', nonce: 0 });

    const newcomer = await site.operator.player(1000);
    const page = await launch(site, newcomer, '/play/flip');
    const { roundId, fairness } = await shown(page);
    await page.goto(`/#/fairness/${roundId}`);
    await page.getByText('made at random by this browser').waitFor();
    await page.getByRole('button', { name: 'Rotate and verify' }).click();
    await page.getByTestId('verdict').waitFor();
    expect(await seedOf(newcomer)).not.toBe(fairness!.clientSeed);
  });
});
