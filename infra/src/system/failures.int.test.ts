import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { auditDatabase } from './shipped-audit.ts';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { cyberSampaStudy } from '@banca/cyber-sampa/rules/study';
import { cyberSampa } from '@banca/cyber-sampa/rules/title';
import { offersOf } from '@banca/sdk/engine';
import { flipStudy } from '@banca/flip/rules/study';
import { roundIdOf } from '@banca/runtime/ids';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { buyMany, buyTicket, postingsOf, reconciled, SMALL_TABLE } from './besouro-tickets.ts';
import { arrangeSeeds } from './known-seed.ts';
import { until } from './listener.ts';
import { startRig } from './rig.ts';
import { verifyRecord } from './titles.ts';

/* Ways in which game servers and wallets are known to have failed, each with its right result. */

const FLIP = { game: 'flip', caseId: 'boteco', stakeCents: 100 };
const SPIN = { game: 'cyber-sampa', stakeCents: 100 };
const TICKET = { game: 'besouro-turbo', stakeCents: 100 };
const OFFER_SECONDS = 300;
const STALL_SECONDS = 120;
let rig;

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'banca-table-'));
  writeFileSync(join(folder, 'table.json'), JSON.stringify(SMALL_TABLE));
  rig = await startRig({
    BANCA_BESOURO_TURBO_TABLE: join(folder, 'table.json'),
    BANCA_STALL_SECONDS: String(STALL_SECONDS),
    BANCA_BET_TTL_SECONDS: '3600',
    BANCA_ANSWER_TIMEOUT_MS: '60000',
  });
  rmSync(folder, { recursive: true });
});
afterAll(() => rig?.stop());

const bet = (player, body, requestId) => player.send('POST', '/v1/rounds', body, requestId);
const tick = (service) => rig.services.get(service).tick();
const moneyOf = async ({ playerId }) => {
  const { balanceCents, reservedCents } = await rig.operator.call(PUBLIC_ROUTES.player, {
    params: { playerId },
  });
  return [balanceCents, reservedCents];
};
const netOf = (rounds) => rounds.reduce((sum, round) => sum + round.winCents - round.wageredCents, 0);

async function offeredNudge(player) {
  const maths = cyberSampa.readMaths(Object.values(cyberSampaStudy.shipped)[0]);
  const input = { bet: { stakeCents: 100 }, basis: null, draw: null };
  await arrangeSeeds(
    rig,
    player,
    cyberSampa,
    (wordsAt) => offersOf(cyberSampa, maths, cyberSampa.open(maths, input, wordsAt(0))).length > 0,
  );
  return player.bet(SPIN);
}

test.each(['stake.requested', 'stake.reserved', 'roll.generated', 'round.resolved'])(
  'a round whose %s is lost is sent on, and is paid once when the lost message turns up after all',
  async (topic) => {
    const player = await rig.operator.player(1000);
    const dam = rig.dam(topic);
    const answer = player.bet(FLIP);
    const lost = await dam.caught();
    dam.open();
    rig.skipSeconds(STALL_SECONDS + 1);
    await tick('flip');
    const round = await answer;

    const settled = rig.dam('round.settled');
    await rig.bus.publish(lost);
    expect(JSON.parse((await settled.caught())[0].value).round).toEqual(round);
    settled.open();
    expect(await moneyOf(player)).toEqual([900 + round.winCents, 0]);
    expect(await postingsOf(rig, round)).toEqual([
      ['stake', -100],
      ['win', round.winCents],
    ]);
  },
);

test.each(['action', 'expiry'])(
  'of an action and an expiry that come together, with the %s just ahead, one applies',
  async (first) => {
    const player = await rig.operator.player(1000);
    const { roundId, offers } = await offeredNudge(player);
    const dam = rig.dam('action.requested');
    const reply = player.send('POST', `/v1/rounds/${roundId}/actions`, offers[0].action);
    const request = await dam.caught();
    dam.open();
    if (first === 'expiry') rig.skipSeconds(OFFER_SECONDS);
    await Promise.all([rig.bus.publish(request), tick('cyber-sampa')]);
    expect((await reply).body).toMatchObject(
      first === 'expiry' ? { code: 'OFFER_EXPIRED' } : { status: 'settled' },
    );

    rig.skipSeconds(OFFER_SECONDS);
    await tick('cyber-sampa');
    await until(async () => (await player.round(roundId)).status === 'settled');
    const round = await player.round(roundId);
    expect(round.actions.map(({ by }) => by)).toEqual([first === 'expiry' ? 'expiry' : 'player']);
    expect(await moneyOf(player)).toEqual([900 + round.winCents, 0]);
  },
);

test("a stored round that cannot be replayed is logged, and does not hold up another's expiry", async () => {
  const players = [await rig.operator.player(1000), await rig.operator.player(1000)];
  const [broken, sound] = [await offeredNudge(players[0]), await offeredNudge(players[1])];
  const setVersion = (version) =>
    rig.database.query('update cyber_sampa.rounds set math_version = $2 where id = $1', [
      broken.roundId,
      version,
    ]);
  await setVersion('gone');
  rig.skipSeconds(OFFER_SECONDS);
  await tick('cyber-sampa');
  await until(async () => (await players[1].round(sound.roundId)).status === 'settled');
  expect(rig.logLines.find((line) => line.includes('cannot be driven'))).toContain(broken.roundId);

  await setVersion(broken.mathVersion);
  rig.skipSeconds(STALL_SECONDS);
  await tick('cyber-sampa');
  await until(async () => (await players[0].round(broken.roundId)).status === 'settled');
});

test.each([
  ['bought and paid', 1000, 'purchase.reserved', 180],
  ['neither', 100, 'purchase.refused', 100],
])(
  "when expiry fires while a Z-Ball's cost is being reserved, it is %s",
  async (_name, deposit, topic, wagered) => {
    const player = await rig.operator.player(deposit);
    const { roundId, offers } = await buyTicket(rig, player, 100, { zBallPattern: 'coluna' });
    const dam = rig.dam(topic);
    const reply = player.send(
      'POST',
      `/v1/rounds/${roundId}/actions`,
      offers.find((offer) => offer.costCents > 0).action,
    );
    const answers = await dam.caught();
    rig.skipSeconds(OFFER_SECONDS + 1);
    await tick('besouro-turbo');
    expect((await player.round(roundId)).status).toBe('awaiting_action');
    dam.open();
    await rig.bus.publish(answers);
    await reply;

    await until(async () => (await player.round(roundId)).status === 'settled');
    const round = await player.round(roundId);
    expect([round.wageredCents, round.winCents]).toEqual([wagered, wagered === 180 ? 100 : 0]);
    expect(await moneyOf(player)).toEqual([deposit + netOf([round]), 0]);
  },
);

test('of bets on three titles at once with funds for one, one is played', async () => {
  const player = await rig.operator.player(100);
  const [reserved, refused] = [rig.dam('stake.reserved'), rig.dam('stake.refused')];
  const replies = Promise.all([FLIP, SPIN, TICKET].map((body) => bet(player, body)));
  const answers = [...(await reserved.caught(1)), ...(await refused.caught(2))];
  expect(await moneyOf(player)).toEqual([0, 100]);
  reserved.open();
  refused.open();
  await rig.bus.publish(answers);
  expect((await replies).map(({ body }) => String(body.code ?? 'played')).sort()).toEqual([
    'INSUFFICIENT_FUNDS',
    'INSUFFICIENT_FUNDS',
    'played',
  ]);
});

test('a bet refused for lack of funds is still refused under its id after a deposit', async () => {
  const player = await rig.operator.player(0);
  const first = await bet(player, FLIP, 'short');
  expect([first.status, first.body.code]).toEqual([402, 'INSUFFICIENT_FUNDS']);
  await rig.operator.deposit(player.playerId, 1000);
  expect((await bet(player, FLIP, 'short')).body).toEqual(first.body);
  expect(await moneyOf(player)).toEqual([1000, 0]);
  expect((await bet(player, FLIP, 'funded')).status).toBe(200);
});

test('a hammered spin key plays one round, even if each press has an id of its own', async () => {
  const player = await rig.operator.player(10_000);
  const [reserved, refused] = [rig.dam('stake.reserved'), rig.dam('round.refused')];
  const replies = Promise.all(Array.from({ length: 20 }, () => bet(player, FLIP)));
  const answers = [...(await reserved.caught(1)), ...(await refused.caught(19))];
  reserved.open();
  refused.open();
  await rig.bus.publish(answers);
  const bodies = (await replies).map(({ body }) => body);
  const played = bodies.filter((body) => body.status === 'settled');
  expect(played).toHaveLength(1);
  expect(
    bodies.filter(({ code, roundId }) => code === 'ROUND_OPEN' && roundId === played[0].roundId),
  ).toHaveLength(19);
  expect(await moneyOf(player)).toEqual([10_000 + netOf(played), 0]);
});

test('two handlers on one message have one effect, one nonce and one ticket', async () => {
  const player = await rig.operator.player(10_000);
  rig.isDoubled = true;
  const offered = await buyTicket(rig, player, 200, { zBallPattern: 'coluna' });
  const bought = await player.act(
    offered.roundId,
    offered.offers.find((offer) => offer.costCents > 0).action,
  );
  const rounds = [bought, await player.play(SPIN), await player.play(FLIP)];
  rig.isDoubled = false;
  expect(rounds.map(({ fairness }) => fairness.nonce)).toEqual([0, 1, 2]);
  expect((await player.call(PUBLIC_ROUTES.seed)).nonce).toBe(3);
  expect(await moneyOf(player)).toEqual([10_000 + netOf(rounds), 0]);
  const sold = await rig.database.query('select round_id from besouro_turbo.sales where series_id = $1', [
    bought.result.seriesId,
  ]);
  expect(sold.rows).toEqual([{ round_id: bought.roundId }]);
});

test('of two players who buy the last ticket, one gets it and the other the first of the next series', async () => {
  const players = await Promise.all(Array.from({ length: 50 }, () => rig.operator.player(100_000)));
  const decline = () => ({ type: 'decline' });
  const [{ round: earlier }] = await buyMany(players, 50, 399, decline);
  const last = await buyMany(players.slice(0, 2), 50, 2, decline);
  const { rows } = await rig.database.query(
    'select position, series_id = $2 as old from besouro_turbo.sales where round_id = any($1) order by position desc',
    [last.map(({ round }) => round.roundId), earlier.result.seriesId],
  );
  expect(rows).toEqual([
    { position: 399, old: true },
    { position: 0, old: false },
  ]);
  expect((await reconciled(players[0], earlier.result.seriesId)).reconciliation.status).toBe('balanced');
});

describe('a rotation that races a bet', () => {
  const rotate = async (player) => {
    const { nextServerSeedHash } = await player.call(PUBLIC_ROUTES.seed);
    return player.send('POST', '/v1/seed/rotation', { clientSeed: 'nova', nextServerSeedHash });
  };

  test.each([
    ['stake.reserved', 200, false],
    ['roll.generated', 409, true],
    ['round.resolved', 409, true],
  ])(
    'while %s is on its way gets %i, and the round verifies under the seed that it names',
    async (topic, status, isOldSeed) => {
      const player = await rig.operator.player(1000);
      const before = await player.call(PUBLIC_ROUTES.seed);
      const dam = rig.dam(topic);
      const answer = player.bet(FLIP);
      const held = await dam.caught();
      expect((await rotate(player)).status).toBe(status);
      dam.open();
      await rig.bus.publish(held);
      const round = await answer;
      expect(round.fairness.serverSeedHash).toBe(
        isOldSeed ? before.serverSeedHash : before.nextServerSeedHash,
      );
      expect((await player.send('GET', `/v1/rounds/${round.roundId}/verification`)).body.code).toBe(
        'SEED_NOT_REVEALED',
      );
      await player.rotate();
      expect(verifyRecord(await player.record(round.roundId)).outcome).toBe('verified');
    },
  );

  test('freely leaves every round verifiable', async () => {
    const player = await rig.operator.player(100_000);
    const rounds = [];
    for (let turn = 0; turn < 15; turn++)
      rounds.push((await Promise.all([player.bet(FLIP), rotate(player), rotate(player)]))[0]);
    await player.rotate();
    for (const { roundId } of rounds)
      expect(verifyRecord(await player.record(roundId)).outcome).toBe('verified');
  });
});

test('a roll with no digest is dead-lettered; the round is listed as stuck, driven on, and plays its true roll', async () => {
  const player = await rig.operator.player(1000);
  const dam = rig.dam('roll.generated');
  const answer = player.bet(FLIP, 'no-digest');
  const [record] = await dam.caught();
  const roll = JSON.parse(record.value);
  await rig.bus.publish(
    [undefined, [], ['undefined'], roll.digests.slice(0, 1)].map((digests) => ({
      ...record,
      value: JSON.stringify({ ...roll, digests }),
    })),
  );
  const letters = async () => (await rig.operator.call(OPERATOR_ROUTES.deadLetters)).deadLetters;
  await until(async () => (await letters()).length === 4);
  for (const { cause, preview } of await letters()) {
    expect(cause).toContain('digests');
    expect(preview).not.toContain(roll.digests[0]);
  }

  const roundId = roundIdOf(player.playerId, 'flip', 'no-digest');
  expect(await player.round(roundId)).toMatchObject({ status: 'pending', result: null });
  rig.skipSeconds(61);
  expect((await rig.operator.call(OPERATOR_ROUTES.stuckRounds)).rounds).toMatchObject([
    { roundId, waitingFor: 'roll' },
  ]);
  dam.open();
  await rig.operator.call(OPERATOR_ROUTES.driveRound, { params: { roundId } });
  await answer;
  await player.rotate();
  expect(verifyRecord(await player.record(roundId)).outcome).toBe('verified');
});

test.each([-600, 0, 12.5, '100', 1e21, null])(
  'a stake of %j is refused, naming the field',
  async (stakeCents) => {
    const player = await rig.operator.player(1000);
    for (const body of [FLIP, SPIN, TICKET]) {
      const { status, body: problem } = await bet(player, { ...body, stakeCents });
      expect([status, problem.code, problem.detail]).toEqual([
        400,
        'INVALID_REQUEST',
        expect.stringContaining('stakeCents'),
      ]);
    }
    expect(await moneyOf(player)).toEqual([1000, 0]);
  },
);

test('a win that falls due after the session expired, the player was excluded and the title was disabled is paid', async () => {
  const player = await rig.operator.player(1000);
  const { playerId } = player;
  const { roundId } = await offeredNudge(player);
  const switchTitle = (enabled) =>
    rig.operator.call(OPERATOR_ROUTES.switchGame, { params: { game: 'cyber-sampa' }, body: { enabled } });
  await rig.operator.call(OPERATOR_ROUTES.setPlayerLimits, {
    params: { playerId },
    body: { excludedUntil: '2999-01-01T00:00:00.000Z' },
  });
  await switchTitle(false);
  rig.skipSeconds(30 * 60 + 1);
  expect((await player.send('GET', '/v1/balance')).body.code).toBe('SESSION_EXPIRED');
  await tick('cyber-sampa');
  await until(async () => (await moneyOf(player))[1] === 0);
  await switchTitle(true);

  const round = await (await rig.operator.player(0, playerId)).round(roundId);
  expect(round.winCents).toBeGreaterThan(0);
  expect(await moneyOf(player)).toEqual([900 + round.winCents, 0]);
});

test("after an item's value changes, the old round still verifies", async () => {
  const player = await rig.operator.player(1000);
  const old = await player.bet(FLIP);
  const changed = structuredClone(flipStudy.shipped.boteco);
  for (const item of changed.items) item.valueCents += 1;
  expect((await rig.operator.send('POST', '/v1/games/flip/cases', changed)).status).toBeLessThan(300);
  const recent = await player.bet(FLIP);
  expect(recent.mathVersion).not.toBe(old.mathVersion);
  await player.rotate();
  for (const { roundId } of [old, recent])
    expect(verifyRecord(await player.record(roundId)).outcome).toBe('verified');
});

test('a page that reloads mid-spin gets the same result, and nothing is charged again', async () => {
  const player = await rig.operator.player(1000);
  const dam = rig.dam('roll.generated');
  const abandoned = player.bet(FLIP, 'spin');
  await dam.caught();
  dam.open();
  const resumed = await player.bet(FLIP, 'spin');
  expect(await player.bet(FLIP, 'spin')).toEqual(resumed);
  expect(await moneyOf(player)).toEqual([900 + resumed.winCents, 0]);
  await rig.bus.publish(await dam.caught());
  expect(await abandoned).toEqual(resumed);
});

test('after all of that, the audit finds nothing', async () => {
  expect((await auditDatabase(rig.env.DATABASE_URL, rig.env.BANCA_SEED_KEY)).findings).toEqual([]);
});
