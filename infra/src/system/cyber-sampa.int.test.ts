import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { cyberSampaInfo, cyberSampaResult } from '@banca/cyber-sampa/rules/schemas';
import { readMaths } from '@banca/cyber-sampa/rules/maths';
import { SHIPPED_REEL_SET } from '@banca/cyber-sampa/rules/shipped';
import { cyberSampa } from '@banca/cyber-sampa/rules/title';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ROUTES as CYBER_SAMPA_ROUTES } from '@banca/cyber-sampa/rules/routes';
import { Operator } from './client.ts';
import { arrangeSeeds } from './known-seed.ts';
import { until } from './listener.ts';
import { startStack } from './stack.ts';
import { verifyRecord } from './titles.ts';

const game = 'cyber-sampa';
const FUNDS = 1_000_000;
const OFFER_SECONDS = 3;
const SPIN = { game, stakeCents: 100 };
const maths = readMaths(SHIPPED_REEL_SET);
const folder = mkdtempSync(join(tmpdir(), 'banca-cyber-sampa-'));
const reelSet = join(folder, 'reels.json');
let stack, inside, operator;

beforeAll(async () => {
  writeFileSync(reelSet, JSON.stringify(SHIPPED_REEL_SET));
  stack = await startStack({
    env: { BANCA_CYBER_SAMPA_MATHS: reelSet, BANCA_OFFER_TTL_SECONDS: String(OFFER_SECONDS) },
  });
  inside = { database: new pg.Pool({ connectionString: stack.databaseUrl }), env: stack.env };
  operator = new Operator(stack);
});

afterAll(async () => {
  await inside?.database.end();
  await stack?.stop();
  rmSync(folder, { recursive: true });
});

const offersOn = (result) => result.spin_result.nudge_offers;
const isQuiet = (result) => offersOn(result).length === 0 && !result.spin_result.bonus_triggered;
/** The second of two nudges is the better, so that taking the first is never mistaken for expiry's choice. */
const hasChoice = (result) =>
  offersOn(result).length === 2 && offersOn(result)[0].total_win_after < offersOn(result)[1].total_win_after;
const quotesOf = (player, stakeCents = 100) =>
  player.call(CYBER_SAMPA_ROUTES.quotes.gateway, { params: { game }, query: { stakeCents } });
const post = (player, round, action) => player.send('POST', `/v1/rounds/${round.roundId}/actions`, action);
const heldBet = ({ basisRoundId, quotes }, holds) => ({
  ...SPIN,
  basisRoundId,
  ...quotes.find((quote) => String(quote.holds) === String(holds)),
});

/** A new player's first spin, of the kind wanted. Its offer is prolonged, unless it is the one to expire. */
async function spin(wanted, { expires = false } = {}) {
  const player = await operator.player(FUNDS);
  await arrangeSeeds(inside, player, cyberSampa, (wordsAt) =>
    wanted(
      cyberSampa.view(maths, cyberSampa.open(maths, { bet: SPIN, basis: null, draw: null }, wordsAt(0))),
    ),
  );
  const round = await player.bet(SPIN);
  if (!expires && round.offers.length > 0) {
    const { rowCount } = await inside.database.query(
      `update cyber_sampa.rounds set offer_expires_at = now() + interval '1 hour', due_at = now() + interval '1 hour'
        where id = $1 and stage = 'offered'`,
      [round.roundId],
    );
    expect(rowCount).toBe(1);
  }
  return { player, round };
}

async function settled(player, { roundId }) {
  await until(async () => (await player.send('GET', `/v1/rounds/${roundId}`)).body.status === 'settled');
  return player.round(roundId);
}

/** These are all the player's rounds: each verifies, and the balance is what they leave. */
async function expectPaidAndVerified(player, ...rounds) {
  const net = rounds.reduce((sum, round) => sum + round.winCents - round.wageredCents, 0);
  expect(await player.balance()).toMatchObject({ balanceCents: FUNDS + net, reservedCents: 0 });
  await player.rotate();
  for (const round of rounds) {
    expect(round).toMatchObject({
      status: 'settled',
      winCents: cyberSampaResult.parse(round.result).total_coins * 10,
    });
    const record = await player.record(round.roundId);
    expect(record.round.result).toEqual(round.result);
    expect(verifyRecord(record).checks.filter(({ status }) => status !== 'passed')).toEqual([]);
  }
}

test('the title publishes its reels, its paytable and its exact RTP', async () => {
  const { reels, bonusReels, paytable, bonusTriggerCount } = SHIPPED_REEL_SET;
  const info = cyberSampaInfo.parse(await operator.call(PUBLIC_ROUTES.game, { params: { game } }));
  expect(info).toMatchObject({
    reels,
    bonusReels,
    paytable,
    bonusTriggerCount,
    rtp: expect.closeTo(0.94, 3),
    offerTtlSeconds: OFFER_SECONDS,
  });
});

describe.concurrent('a round settles and verifies', () => {
  test("with the player's nudge, and then a hold of the nudged reel", async () => {
    const { player, round } = await spin(hasChoice);
    expect(round).toMatchObject({ status: 'awaiting_action', winCents: 0 });
    const [{ reel, total_win_after }] = offersOn(round.result);
    const nudged = await player.act(round.roundId, { type: 'nudge', reel });
    expect(nudged).toMatchObject({
      actions: [{ by: 'player' }],
      result: { nudged_reel: reel, spin_result: { total_win: total_win_after } },
    });

    const bet = heldBet(await quotesOf(player), [reel]);
    const held = await player.bet(bet);
    expect(held).toMatchObject({
      stakeCents: 100,
      wageredCents: bet.costCents,
      result: { held_reels: [reel], basis_round_id: round.roundId },
    });
    expect(held.result.stops[reel]).toBe((round.result.stops[reel] + 1) % 40);
    await expectPaidAndVerified(player, nudged, held);
  });

  test('with an expired nudge, which is the best', async () => {
    const { player, round } = await spin(hasChoice, { expires: true });
    const ended = await settled(player, round);
    expect(ended.actions).toMatchObject([{ by: 'expiry', action: round.offers[1].action }]);
    expect((await post(player, round, round.offers[0].action)).body.code).toBe('OFFER_EXPIRED');
    await expectPaidAndVerified(player, ended);
  });

  test('with a bonus, and again when its scatters are held', async () => {
    const { player, round } = await spin((result) => result.bonus_session?.total_bonus_win > 0);
    expect(round.result.bonus_session.spins).toHaveLength(10);
    expect(round.winCents).toBe(
      10 * (round.result.spin_result.total_win + round.result.bonus_session.total_bonus_win),
    );

    const scatters = round.result.spin_result.reel_config.flatMap((column, reel) =>
      column.includes('BONUS') ? reel : [],
    );
    const held = await player.bet(heldBet(await quotesOf(player), scatters.slice(0, 5)));
    expect(held.result.spin_result.bonus_triggered).toBe(true);
    expect(held.wageredCents).toBeGreaterThan(3000);
    await expectPaidAndVerified(player, round, held);
  });
});

describe('bad input gets its own code and moves no money', () => {
  test('in a hold', async () => {
    const newcomer = await operator.player(FUNDS);
    const { player, round } = await spin(isQuiet);
    const old = heldBet(await quotesOf(player), [0]);
    const latest = await player.bet(old);
    const bet = heldBet(await quotesOf(player), [0]);
    expect(await quotesOf(newcomer)).toMatchObject({ basisRoundId: null, quotes: [] });

    for (const [who, body, status, code] of [
      [newcomer, bet, 409, 'NO_PREVIOUS_GRID'],
      [player, { ...bet, holds: [0, 1, 2, 3, 4, 5] }, 422, 'TOO_MANY_HOLDS'],
      [player, { ...bet, holds: [6] }, 422, 'UNKNOWN_REEL'],
      [player, { ...bet, holds: ['0'] }, 400, 'INVALID_REQUEST'],
      [player, old, 409, 'STALE_QUOTE'],
      [player, { ...bet, costCents: bet.costCents - 1 }, 409, 'STALE_QUOTE'],
      [player, { ...SPIN, stakeCents: 30 }, 422, 'INVALID_STAKE'],
    ]) {
      expect(await who.send('POST', '/v1/rounds', body)).toMatchObject({ status, body: { code } });
    }
    expect((await player.send('GET', `/v1/games/${game}/quotes?stakeCents=30`)).body.code).toBe(
      'INVALID_STAKE',
    );
    expect((await quotesOf(player)).basisRoundId).toBe(latest.roundId);
    await expectPaidAndVerified(newcomer);
    await expectPaidAndVerified(player, round, latest);
  });

  test('in a nudge, and the offer stands', async () => {
    const { player, round } = await spin(hasChoice);
    const stranger = await operator.player(FUNDS);
    const [first, second] = round.offers.map(({ action }) => action);
    const reel = [0, 1, 2].find((other) => other !== first.reel && other !== second.reel);

    for (const [who, action, status, code] of [
      [player, { type: 'nudge', reel }, 422, 'NUDGE_NOT_OFFERED'],
      [player, { type: 'nudge', reel: 6 }, 422, 'UNKNOWN_REEL'],
      [player, { type: 'decline' }, 422, 'ACTION_NOT_OFFERED'],
      [stranger, first, 404, 'ROUND_NOT_FOUND'],
    ]) {
      expect(await post(who, round, action)).toMatchObject({ status, body: { code } });
    }
    expect(await player.balance()).toMatchObject({ balanceCents: FUNDS - 100, reservedCents: 100 });
    const nudged = await player.act(round.roundId, first);
    expect(await post(player, round, second)).toMatchObject({
      status: 409,
      body: { code: 'ACTION_ALREADY_TAKEN' },
    });
    await expectPaidAndVerified(stranger);
    await expectPaidAndVerified(player, nudged);
  });
});

test("one call quotes every hold, and another player's rounds go on while it is asked over and over", async () => {
  const [{ player: asker }, other] = await Promise.all([spin(isQuiet), operator.player(FUNDS)]);
  const first = await quotesOf(asker, 10_000);
  expect(first.quotes.length).toBeGreaterThan(50);

  const rounds = [];
  const replies = [];
  const playing = async () => {
    while (rounds.length < 5) rounds.push(await other.play(SPIN));
  };
  const asking = async () => {
    while (rounds.length < 5 && replies.length < 60) replies.push(await quotesOf(asker, 10_000));
  };
  await Promise.all([playing(), asking(), asking(), asking()]);
  expect(replies).toEqual(replies.map(() => first));
  await expectPaidAndVerified(other, ...rounds);
});

test('offers outlive a killed service, and a new reel set clears the last grids but not the old rounds', async () => {
  const waiting = await spin((result) => offersOn(result).length > 0 && result.spin_result.bonus_triggered);
  const holder = await spin(isQuiet);
  const hold = heldBet(await quotesOf(holder.player), [0]);
  const leaving = await spin(hasChoice, { expires: true });
  const service = stack.service(game);
  await service.kill();
  const { rows } = await inside.database.query('select stage from cyber_sampa.rounds where id = $1', [
    leaving.round.roundId,
  ]);
  expect(rows).toEqual([{ stage: 'offered' }]);

  writeFileSync(
    reelSet,
    JSON.stringify({ ...SHIPPED_REEL_SET, name: 'mirrored', reels: SHIPPED_REEL_SET.reels.toReversed() }),
  );
  await service.restart();
  await stack.ready();

  const { offers, result, mathVersion } = waiting.round;
  expect(await waiting.player.round(waiting.round.roundId)).toMatchObject({
    status: 'awaiting_action',
    offers,
    result,
  });
  const nudged = await waiting.player.act(waiting.round.roundId, offers[0].action);
  expect(nudged).toMatchObject({ mathVersion, result: { bonus_session: { num_spins: 10 } } });
  await expectPaidAndVerified(waiting.player, nudged);

  const expired = await settled(leaving.player, leaving.round);
  expect(expired.actions).toMatchObject([{ by: 'expiry', action: leaving.round.offers[1].action }]);
  await expectPaidAndVerified(leaving.player, expired);

  expect(await quotesOf(holder.player)).toMatchObject({ basisRoundId: null, quotes: [] });
  expect((await holder.player.send('POST', '/v1/rounds', hold)).body.code).toBe('NO_PREVIOUS_GRID');
  const fresh = await holder.player.play(SPIN);
  expect(fresh.mathVersion).not.toBe(mathVersion);
  await expectPaidAndVerified(holder.player, holder.round, fresh);
});
