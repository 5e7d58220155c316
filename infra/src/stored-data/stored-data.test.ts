import { Casino } from '@banca/casino/casino';
import { serveCasino } from '@banca/casino/server';
import { ADMIN_ROUTES } from '@banca/contracts/routes/operators';
import { OUTSIDE_WALLET_ROUTES } from '@banca/contracts/routes/outside-wallet';
import { FEED_ROUTES } from '@banca/contracts/routes/feed';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { addOperator, newKey } from '../operators/tenants.ts';
import { auditPglite } from '../system/shipped-audit.ts';
import { fetchSeries } from '@banca/besouro-turbo/server/commands';
import { terminalFor } from '@banca/cli/terminal';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { verifySeries } from '@banca/besouro-turbo/rules/verify-series';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Operator, Player } from '../system/client.ts';
import { until } from '../system/listener.ts';
import { openFixture, storedVersions } from './fixture.ts';
import { startSystem } from './system.ts';
import { verifyRecord } from '../system/titles.ts';

const SPIN = { game: 'cyber-sampa', stakeCents: 100 };

describe.each(storedVersions())('the database that version %s left', (version) => {
  let database, story, system, untouched;
  const player = (playerId) => new Player(system.url, playerId, story.sessions[playerId]);
  const openRound = (playerId) => player(playerId).round(story.openRoundIds[playerId]);
  const audit = () => auditPglite(database, story.env.BANCA_SEED_KEY);

  async function onceSettled(playerId) {
    await until(async () => (await openRound(playerId)).status === 'settled');
    return openRound(playerId);
  }

  beforeAll(async () => {
    ({ database, story } = await openFixture(version));
    untouched = await audit();
    system = await startSystem({ database, env: story.env, startAt: story.stoppedAt });
  });
  afterAll(async () => {
    await system?.stop();
    await database?.close();
  });

  test('opens, migrates and passes the audit', async () => {
    expect(untouched).toMatchObject({ outcome: 'passed', findings: [] });
    const report = await audit();
    expect(report).toMatchObject({ outcome: 'passed', findings: [] });
    expect(report.replayedRounds).toBeGreaterThanOrEqual(story.settled.length);
  });

  test('keeps its sessions, balances and settled rounds', async () => {
    for (const playerId of ['regular', 'limited', 'awaits-nudge', 'awaits-z-ball'])
      expect(await player(playerId).balance()).toMatchObject(story.balances[playerId]);
    expect(new Set(story.settled.map(({ round }) => round.game)).size).toBeGreaterThanOrEqual(3);
    for (const { playerId, round } of story.settled)
      expect(await player(playerId).round(round.roundId)).toMatchObject(round);
  });

  test('opens as the operator `default`, whose key it keeps, and which a new operator does not see', async () => {
    const { operator: administrator } = system;
    expect(await administrator.call(OPERATOR_ROUTES.operator)).toMatchObject({
      administrator: true,
      operator: { id: 'default' },
    });
    expect(await player('regular').call(PUBLIC_ROUTES.currentSession)).toMatchObject({
      playerId: 'regular',
      currency: 'BRL',
      operator: { id: 'default' },
    });
    const seenBy = async (key) => ({
      balanceCents: (await key.call(PUBLIC_ROUTES.player, { params: { playerId: 'regular' } })).balanceCents,
      roundStatus: (await key.send('GET', `/v1/rounds/${story.settled[0].round.roundId}/file`)).status,
      hasDeposits:
        (await key.call(OPERATOR_ROUTES.operatorLog, { query: { action: 'player.deposit' } })).entries
          .length > 0,
    });
    expect(await seenBy(await newKey(administrator, 'default'))).toEqual({
      balanceCents: story.balances.regular.balanceCents,
      roundStatus: 200,
      hasDeposits: true,
    });
    expect(await seenBy(await addOperator(administrator, 'acme'))).toEqual({
      balanceCents: 0,
      roundStatus: 404,
      hasDeposits: false,
    });
  });

  test('keeps its limits, the loosening that waits, and a refusal', async () => {
    const limited = player('limited');
    expect(await limited.call(OPERATOR_ROUTES.ownLimits)).toMatchObject(story.controls);
    expect((await limited.send('POST', '/v1/rounds', SPIN)).body.code).toBe('STAKE_LIMIT');
    const reuse = await limited.send('POST', '/v1/rounds', { ...SPIN, stakeCents: 10 }, 'refused-bet');
    expect(reuse.body.code).toBe('IDEMPOTENCY_CONFLICT');
  });

  test('finishes, unasked, the rounds whose messages were lost', async () => {
    for (const playerId of ['awaits-roll', 'awaits-payment', 'awaits-purchase']) {
      const { wageredCents, winCents } = await onceSettled(playerId);
      const { balanceCents, reservedCents } = story.balances[playerId];
      expect(await player(playerId).balance()).toMatchObject({
        balanceCents: balanceCents + reservedCents - wageredCents + winCents,
        reservedCents: 0,
      });
    }
    expect((await openRound('awaits-purchase')).actions).toMatchObject([{ action: { type: 'zball' } }]);
  });

  test('lets players answer their offers, and expires the one that is left', async () => {
    for (const [playerId, type] of [
      ['awaits-nudge', 'nudge'],
      ['awaits-z-ball', 'zball'],
    ]) {
      const { roundId, offers } = await openRound(playerId);
      const { action } = offers.find((offer) => offer.action.type === type);
      expect(await player(playerId).act(roundId, action)).toMatchObject({ status: 'settled' });
    }
    system.skip(6 * 60_000);
    await system.services.get('cyber-sampa').tick();
    expect((await onceSettled('awaits-expiry')).actions).toMatchObject([{ by: 'expiry' }]);
  });

  test('verifies every round, old and newly finished, and the records that were saved', async () => {
    for (const playerId of Object.keys(story.sessions)) await player(playerId).rotate();
    const all = [
      ...story.settled.map(({ playerId, round }) => [playerId, round.roundId]),
      ...Object.entries(story.openRoundIds),
    ];
    for (const [playerId, roundId] of all) {
      const record = await player(playerId).record(roundId);
      const isOnSale = (record.round.result.seriesId ?? story.closedSeriesId) !== story.closedSeriesId;
      expect(verifyRecord(record).outcome).toMatch(isOnSale ? /incomplete|verified/ : 'verified');
    }
    expect(story.records.map((record) => verifyRecord(record).outcome)).toEqual(Array(3).fill('verified'));
    expect(story.records.map(({ round }) => round.result)).toMatchObject([
      { isFlip: true },
      { held_reels: expect.arrayContaining([expect.any(Number)]) },
      { zBall: { number: expect.any(Number) } },
    ]);
  });

  test('still proves its closed series', async () => {
    const url = `${system.url}/v1/games/besouro-turbo/series/${story.closedSeriesId}`;
    const { series, readPage } = await fetchSeries(url, terminalFor({}));
    expect(await verifySeries(series, readPage)).toMatchObject({ status: 'passed' });
  });

  test('has its old rounds and transfers in the feed, before the new ones', async () => {
    const { events } = await system.operator.call(FEED_ROUTES.feed, { query: { limit: 1000 } });
    const { rows } = await database.query(
      `select ref, player_id from wallet.ledger where kind in ('stake', 'deposit', 'withdrawal')
        and strpos(player_id, chr(31)) = 0 order by seq`,
    );
    const idsOf = (list, playerId) => list.filter(([, owner]) => owner === playerId).map(([id]) => id);
    const fed = events.map(({ id, playerId }) => [id, playerId]);
    const posted = rows.map(({ ref, player_id }) => [ref, player_id]);
    expect(fed).toHaveLength(posted.length);
    for (const playerId of new Set(rows.map((row) => row.player_id)))
      expect(idsOf(fed, playerId)).toEqual(idsOf(posted, playerId));
    for (const { playerId, round } of story.settled)
      expect(events.find(({ id }) => id === round.roundId)).toMatchObject({
        playerId,
        requestId: version === '1.0.0' ? null : expect.any(String),
        time: round.settledAt,
        round: { wageredCents: round.wageredCents, winCents: round.winCents },
      });
  });

  if (version !== '1.0.0')
    test("keeps a second operator's key, currency, series and free rounds", async () => {
      const { key, session, balance, rounds, freeBet } = story.secondOperator;
      const regular = new Player(system.url, 'regular', session);
      const manager = new Operator({ url: system.url, operatorKey: key });
      expect(await manager.call(PUBLIC_ROUTES.player, { params: { playerId: 'regular' } })).toMatchObject(
        balance,
      );
      for (const round of rounds) expect(await regular.round(round.roundId)).toMatchObject(round);
      expect(await regular.bet(freeBet)).toMatchObject({
        wageredCents: 0,
        result: { seriesId: rounds[0].result.seriesId },
      });
      expect((await regular.send('POST', '/v1/rounds', freeBet)).body.code).toBe('GRANT_USED_UP');
      await regular.rotate();
      for (const { roundId } of rounds)
        expect(verifyRecord(await regular.record(roundId)).outcome).toBe('incomplete');
    });

  if (version !== '1.0.0')
    test("keeps a casino's signing key and tokens, and pays the win that it still owes", async () => {
      const { key, session, wallet, token, paid, owed } = story.casino;
      const casino = new Casino('casino', wallet.kind);
      casino.trust(wallet);
      vi.spyOn(casino.books, 'apply').mockReturnValue({
        playerId: 'regular',
        currency: 'BRL',
        balanceCents: 7,
      });
      const server = await serveCasino(casino);
      onTestFinished(() => server.stop());
      const body = { name: 'casino', wallet: await casino.newSettings(server.walletUrl) };
      await system.operator.call(ADMIN_ROUTES.putOperator, { params: { id: 'casino' }, body });

      const regular = new Player(system.url, 'regular', session);
      const manager = new Operator({ url: system.url, operatorKey: key });
      expect(await regular.round(paid.roundId)).toMatchObject(paid);
      const { transactions } = await manager.call(OUTSIDE_WALLET_ROUTES.owed);
      expect(transactions).toMatchObject([{ roundId: owed.roundId, amountCents: owed.winCents }]);
      const [{ transactionId }] = transactions;
      await manager.call(OUTSIDE_WALLET_ROUTES.retryTransaction, { params: { transactionId } });
      await until(async () => (await regular.round(owed.roundId)).paidAt !== null);
      expect(await regular.bet({ game: 'flip', caseId: 'praia', stakeCents: 500 })).toMatchObject({
        balanceCents: 7,
      });
      expect(casino.calls.slice(0, 2).map(({ order }) => order)).toMatchObject([
        { type: 'win', id: transactionId, amountCents: owed.winCents, token },
        { type: 'bet', amountCents: 500, token },
      ]);
    });

  test('plays on, and passes the audit with no money held', async () => {
    expect(await player('regular').play(SPIN)).toMatchObject({ status: 'settled' });
    for (const playerId of Object.keys(story.sessions))
      expect((await player(playerId).balance()).reservedCents).toBe(0);
    expect(await audit()).toMatchObject({ outcome: 'passed', findings: [] });
  });
});
