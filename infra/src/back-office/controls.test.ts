import type { Controls, LimitsChange } from '@banca/contracts/controls';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ROUTES as CYBER_SAMPA_ROUTES } from '@banca/cyber-sampa/rules/routes';
import { GAME } from '../system/besouro-tickets.ts';
import { Caller } from '../system/client.ts';
import { until } from '../system/listener.ts';
import {
  answer,
  type Deployment,
  instantOf,
  moneyOf,
  offeredTicket,
  refusalOf,
  sessionOf,
  startDeployment,
  ticket,
} from './deployment.ts';
import { aLossLimitAtEveryDebit } from './stories.ts';

const MARTAS_KEY = 'm'.repeat(40);
const FLIP = { game: 'flip', caseId: 'boteco', stakeCents: 100 };
const TICKET = { game: GAME, stakeCents: 100 };

let deployment: Deployment;
beforeAll(async () => {
  deployment = await startDeployment({ BANCA_OPERATOR_KEYS: `marta:${MARTAS_KEY}` });
});
afterAll(() => deployment?.stop());

const limit = (playerId: string, body: LimitsChange): Promise<Controls> =>
  deployment.operator.call(OPERATOR_ROUTES.setPlayerLimits, { params: { playerId }, body });

async function newPlayer(playerId: string, localTime: string, limits?: LimitsChange): Promise<string> {
  deployment.moveTo(localTime);
  await deployment.operator.deposit(playerId, 100_000);
  if (limits) await limit(playerId, limits);
  return playerId;
}

describe('limits', () => {
  test('a loss limit counts money held, is net of wins, and stops a Z-Ball', () =>
    aLossLimitAtEveryDebit(deployment));

  // 1 July 2026 is a Wednesday.
  test.each([
    ['dayStakeCents', 'STAKE_LIMIT', '07-01 23:55', '07-02 00:00'],
    ['weekStakeCents', 'STAKE_LIMIT', '07-05 23:55', '07-06 00:00'],
    ['monthStakeCents', 'STAKE_LIMIT', '07-31 23:55', '08-01 00:00'],
    ['dayLossCents', 'LOSS_LIMIT', '07-01 23:55', '07-02 00:00'],
    ['weekLossCents', 'LOSS_LIMIT', '07-05 23:55', '07-06 00:00'],
    ['monthLossCents', 'LOSS_LIMIT', '07-31 23:55', '08-01 00:00'],
  ])('%s gives %s up to %s in São Paulo, and not at %s', async (name, code, last, next) => {
    const player = await newPlayer(name, '2026-07-01 00:00', { [name]: 200 });
    await ticket(deployment, player, 200);
    deployment.moveTo(`2026-${last}`);
    expect(await refusalOf(deployment, player, FLIP)).toBe(code);
    expect(await moneyOf(deployment, player)).toEqual([99_800, 0]);
    deployment.moveTo(`2026-${next}`);
    expect(await refusalOf(deployment, player, FLIP)).toBeUndefined();
  });

  test('a week counts its days in the month before, and a win buys no room under a stake limit', async () => {
    const player = await newPlayer('straddler', '2026-08-31 12:00', { weekStakeCents: 100 });
    await ticket(deployment, player, 100, 3);
    deployment.moveTo('2026-09-01 12:00');
    expect(await refusalOf(deployment, player, TICKET)).toBe('STAKE_LIMIT');
  });

  test('a limit set in mid-period counts what went before, and so does an account from before totals were kept', async () => {
    const player = await newPlayer('midway', '2026-08-31 12:00');
    await ticket(deployment, player, 500);
    deployment.moveTo('2026-09-01 12:00');
    await ticket(deployment, player, 100, 3);
    await limit(player, { weekStakeCents: 800 });
    deployment.moveTo('2026-09-02 11:00');
    await ticket(deployment, player, 200);
    expect(await refusalOf(deployment, player, TICKET)).toBe('STAKE_LIMIT');

    const totals = async () =>
      (await deployment.database.query('select spending from wallet.accounts where player_id = $1', [player]))
        .rows;
    const kept = await totals();
    expect(kept).toMatchObject([
      { spending: { staked: { day: 200, week: 800, month: 300 }, lost: { day: 200, week: 500, month: 0 } } },
    ]);
    await deployment.database.query('update wallet.accounts set spending = null', []);
    expect(await refusalOf(deployment, player, TICKET)).toBe('STAKE_LIMIT');
    expect(await totals()).toEqual(kept);
  });

  test("the most for one debit stops a Z-Ball's price, and leaves the offer to decline", async () => {
    const player = await newPlayer('z-ball', '2026-09-02 12:00', { stakeCents: 799 });
    const offered = await offeredTicket(deployment, player);
    expect(await answer(deployment, player, offered, 'zball')).toBe('STAKE_LIMIT');
    expect(await answer(deployment, player, offered, 'decline')).toBe('settled');
    expect(await moneyOf(deployment, player)).toEqual([99_900, 0]);
  });

  test.each([
    ['stakeCents', 'STAKE_LIMIT'],
    ['dayStakeCents', 'STAKE_LIMIT'],
    ['dayLossCents', 'LOSS_LIMIT'],
  ])("%s is held against a hold's price, not its stake", async (name, code) => {
    const spin = { game: 'cyber-sampa', stakeCents: 100 };
    const playerId = await newPlayer(`holder-${name}`, '2026-09-03 12:00');
    const player = await sessionOf(deployment, playerId);
    let hold: { holds: number[]; costCents: number; basisRoundId: string | null } | undefined;
    while (!hold) {
      await player.play(spin);
      const { quotes, basisRoundId } = await player.call(CYBER_SAMPA_ROUTES.quotes.gateway, {
        params: spin,
        query: { stakeCents: 100 },
      });
      const dear = quotes.find(({ costCents }) => costCents > 100);
      hold = dear && { ...dear, basisRoundId };
    }
    deployment.moveTo('2026-09-04 12:00');
    const before = await moneyOf(deployment, playerId);
    await limit(playerId, { [name]: hold.costCents - 1 });
    expect(await refusalOf(deployment, playerId, { ...spin, ...hold })).toBe(code);
    expect(await moneyOf(deployment, playerId)).toEqual(before);
    expect(await refusalOf(deployment, playerId, spin)).toBeUndefined();
  });

  test('bets on three titles at once cannot add up past a limit', async () => {
    const playerId = await newPlayer('hasty', '2026-09-05 12:00', { dayStakeCents: 200 });
    const player = await sessionOf(deployment, playerId);
    const bets = [FLIP, TICKET, { game: 'cyber-sampa', stakeCents: 100 }];
    const replies = await Promise.all(bets.map((bet) => player.send('POST', '/v1/rounds', bet)));
    expect(replies.flatMap(({ body }) => body.code ?? [])).toEqual(['STAKE_LIMIT']);
  });

  test('tightening applies at once, and loosening 24 hours after it was first asked for', async () => {
    const player = await newPlayer('loosener', '2026-09-06 12:00', { stakeCents: 500 });
    expect(await limit(player, { stakeCents: 99 })).toMatchObject({
      limits: { stakeCents: 99 },
      pending: [],
    });
    expect(await refusalOf(deployment, player, FLIP)).toBe('STAKE_LIMIT');
    expect(await limit(player, { stakeCents: null })).toMatchObject({
      limits: { stakeCents: 99 },
      pending: [{ change: { stakeCents: null } }],
    });
    deployment.moveTo('2026-09-07 11:55');
    await limit(player, { stakeCents: null });
    expect(await refusalOf(deployment, player, FLIP)).toBe('STAKE_LIMIT');
    deployment.moveTo('2026-09-07 12:05');
    expect(await refusalOf(deployment, player, FLIP)).toBeUndefined();
  });

  test('tightening withdraws a loosening that waits, and a larger loosening waits anew', async () => {
    const player = await newPlayer('waverer', '2026-09-08 12:00', { stakeCents: 50, dayLossCents: 50 });
    await limit(player, { stakeCents: 60, dayLossCents: 60 });
    deployment.moveTo('2026-09-09 11:00');
    await limit(player, { stakeCents: 40, dayLossCents: 5000 });
    deployment.moveTo('2026-09-09 13:00');
    expect(await limit(player, {})).toMatchObject({
      limits: { stakeCents: 40, dayLossCents: 50 },
      pending: [{ change: { dayLossCents: 5000 } }],
    });
  });

  test.each([
    [{ stakeCents: -1 }, 'stakeCents'],
    [{ dayLossCents: 1.5 }, 'dayLossCents'],
    [{ dayLoss: 100 }, 'dayLoss'],
    [{ excludedUntil: '31/12/2026' }, 'excludedUntil'],
    [{ excludedUntil: '0000-01-01T00:00:00+03:00' }, 'excludedUntil'],
  ])('%j is refused by name, and changes nothing', async (change, name) => {
    const reply = await deployment.operator.send('PUT', '/v1/players/typist/limits', {
      weekLossCents: 1,
      ...change,
    });
    expect(reply).toMatchObject({ status: 400, body: { detail: expect.stringContaining(name) } });
    expect((await limit('typist', {})).limits.weekLossCents).toBeNull();
  });
});

describe('self-exclusion', () => {
  const at = (localTime: string): string => new Date(instantOf(localTime)).toISOString();

  test("a player's own stops every debit at once, lets them finish and withdraw, and runs out", async () => {
    const playerId = await newPlayer('excluded', '2026-10-01 12:00');
    const offered = await offeredTicket(deployment, playerId);
    const player = await sessionOf(deployment, playerId);
    await player.call(OPERATOR_ROUTES.setOwnLimits, { body: { excludedUntil: '2026-10-08T12:00:00-03:00' } });
    expect(await refusalOf(deployment, playerId, FLIP)).toBe('SELF_EXCLUDED');
    expect(await answer(deployment, playerId, offered, 'zball')).toBe('SELF_EXCLUDED');
    expect(await answer(deployment, playerId, offered, 'decline')).toBe('settled');
    await deployment.operator.call(PUBLIC_ROUTES.withdraw, {
      params: { playerId },
      body: { amountCents: 900 },
    });
    expect(await moneyOf(deployment, playerId)).toEqual([99_000, 0]);
    deployment.moveTo('2026-10-08 11:55');
    expect(await refusalOf(deployment, playerId, FLIP)).toBe('SELF_EXCLUDED');
    deployment.moveTo('2026-10-08 12:00');
    expect(await refusalOf(deployment, playerId, FLIP)).toBeUndefined();
  });

  test("a player's own past date is refused; an operator's is kept, and the reply says that it excludes no one", async () => {
    const playerId = await newPlayer('late', '2026-10-08 12:10');
    const change = { excludedUntil: '2020-01-01T00:00:00Z', stakeCents: 1 };
    const player = await sessionOf(deployment, playerId);
    expect(await player.send('PUT', '/v1/limits', change)).toMatchObject({
      status: 400,
      body: { code: 'INVALID_REQUEST', detail: expect.stringContaining('excludedUntil: is in the past') },
    });
    expect(await refusalOf(deployment, playerId, FLIP)).toBeUndefined();
    expect(await limit(playerId, change)).toMatchObject({
      excluded: false,
      limits: { excludedUntil: '2020-01-01T00:00:00.000Z' },
    });
  });

  test.each(['9999-12-31T23:59:59Z', '9999-12-31T23:59:59-03:00'])(
    '%s is for ever',
    async (excludedUntil) => {
      const playerId = await newPlayer(`never-${excludedUntil}`, '2026-10-08 12:20');
      const permanent = {
        excluded: true,
        limits: { excludedUntil: '9999-12-31T23:59:59.000Z' },
        pending: [],
      };
      const player = await sessionOf(deployment, playerId);
      expect(await player.call(OPERATOR_ROUTES.setOwnLimits, { body: { excludedUntil } })).toMatchObject(
        permanent,
      );
      expect(await limit(playerId, { excludedUntil })).toMatchObject(permanent);
      expect(await player.call(OPERATOR_ROUTES.ownLimits)).toMatchObject(permanent);
      expect(await refusalOf(deployment, playerId, FLIP)).toBe('SELF_EXCLUDED');
    },
  );

  test("a player cannot lift it, nor the operator's limits", async () => {
    const playerId = await newPlayer('bound', '2026-10-08 13:00');
    const body = { excludedUntil: at('2030-01-01 00:00'), dayLossCents: 1000 };
    const before = await deployment.operator.call(OPERATOR_ROUTES.setPlayerLimits, {
      params: { playerId },
      body,
    });
    const player = await sessionOf(deployment, playerId);
    for (const change of [{ excludedUntil: null }, { stakeCents: 1, dayLossCents: 1001 }]) {
      const reply = await player.send('PUT', '/v1/limits', change);
      expect([reply.status, reply.body.code]).toEqual([403, 'LOOSENING_NOT_ALLOWED']);
    }
    expect(await player.call(OPERATOR_ROUTES.ownLimits)).toEqual(before);
  });

  test.each([null, at('2020-01-01 00:00'), at('2026-10-10 13:00')])(
    'cutting it to %s takes 24 hours, whatever the switch does',
    async (excludedUntil) => {
      const playerId = await newPlayer(`cut-${excludedUntil}`, '2026-10-10 12:00', {
        excludedUntil: at('2027-01-01 00:00'),
      });
      await limit(playerId, { excludedUntil });
      await deployment.operator.call(OPERATOR_ROUTES.switchPlayer, {
        params: { playerId },
        body: { enabled: true },
      });
      deployment.moveTo('2026-10-11 11:55');
      expect(await refusalOf(deployment, playerId, FLIP)).toBe('SELF_EXCLUDED');
      deployment.moveTo('2026-10-11 12:05');
      expect(await refusalOf(deployment, playerId, FLIP)).toBeUndefined();
    },
  );
});

describe('switches', () => {
  test.each([
    ['/v1/switch', 'PLAY_DISABLED', 'PLAY_DISABLED', 'PLAY_DISABLED'],
    ['/v1/games/flip/switch', 'GAME_DISABLED', undefined, 'GAME_DISABLED'],
    ['/v1/players/PLAYER_DISABLED/switch', 'PLAYER_DISABLED', 'PLAYER_DISABLED', undefined],
  ])(
    '%s refuses bets with %s, and a round already staked still pays',
    async (path, code, otherTitle, otherPlayer) => {
      const player = await newPlayer(code, '2026-11-01 12:00');
      const other = await newPlayer(`beside-${code}`, '2026-11-01 12:00');
      const restore = deployment.lose('stake.reserved');
      const betting = (await sessionOf(deployment, player)).send('POST', '/v1/rounds', FLIP);
      await until(async () => (await moneyOf(deployment, player))[1] === 100);
      await deployment.operator.send('PUT', path, { enabled: false });

      restore();
      const { openRounds } = await deployment.operator.call(OPERATOR_ROUTES.playerFile, {
        params: { playerId: player },
      });
      const params = { roundId: openRounds[0]!.roundId };
      await deployment.operator.call(OPERATOR_ROUTES.driveRound, { params });
      await betting;
      await until(async () => (await moneyOf(deployment, player))[1] === 0);
      const { round } = await deployment.operator.call(OPERATOR_ROUTES.roundFile, { params });
      expect(round.winCents).toBeGreaterThan(0);
      expect(await refusalOf(deployment, player, FLIP)).toBe(code);
      expect(await moneyOf(deployment, player)).toEqual([99_900 + round.winCents, 0]);
      expect(await refusalOf(deployment, player, TICKET)).toBe(otherTitle);
      expect(await refusalOf(deployment, other, FLIP)).toBe(otherPlayer);

      await deployment.operator.send('PUT', path, { enabled: true });
      expect(await refusalOf(deployment, player, FLIP)).toBeUndefined();
    },
  );

  test('with all play off, a Z-Ball cannot be bought, and its offer still expires', async () => {
    const player = await newPlayer('left', '2026-11-05 12:00');
    const offered = await offeredTicket(deployment, player);
    await deployment.operator.call(OPERATOR_ROUTES.switchAll, { body: { enabled: false } });
    expect(await answer(deployment, player, offered, 'zball')).toBe('PLAY_DISABLED');
    // The offer's own day, and the day at most that a switch gives back.
    deployment.moveTo('2026-11-07 12:05');
    await until(async () => (await moneyOf(deployment, player))[1] === 0);
    const { round } = await deployment.operator.call(OPERATOR_ROUTES.roundFile, {
      params: { roundId: offered.roundId },
    });
    expect(round).toMatchObject({ status: 'settled', wageredCents: 100, actions: [{ by: 'expiry' }] });
    await deployment.operator.call(OPERATOR_ROUTES.switchAll, { body: { enabled: true } });
  });
});

describe('the operator log', () => {
  test('has who, when, before and after for every service, in pages that miss nothing', async () => {
    const marta = new Caller(deployment.operator.url, MARTAS_KEY);
    const params = { playerId: 'logged' };
    const steps = [
      () => marta.call(PUBLIC_ROUTES.deposit, { params, body: { amountCents: 500 } }),
      () => marta.call(PUBLIC_ROUTES.withdraw, { params, body: { amountCents: 200 } }),
      () => marta.call(PUBLIC_ROUTES.createSession, { body: params }),
      () => marta.call(OPERATOR_ROUTES.setPlayerLimits, { params, body: { dayLossCents: 300 } }),
      () => marta.call(OPERATOR_ROUTES.switchPlayer, { params, body: { enabled: false } }),
      () =>
        marta.call(OPERATOR_ROUTES.switchGame, { params: { game: 'cyber-sampa' }, body: { enabled: false } }),
      () => marta.call(OPERATOR_ROUTES.switchAll, { body: { enabled: true } }),
    ];
    for (const [hour, step] of steps.entries()) {
      deployment.moveTo(`2026-12-01 0${hour}:00`);
      await step();
    }
    const entries = [];
    for (let cursor: string | null | undefined; cursor !== null; ) {
      const page = await marta.call(OPERATOR_ROUTES.operatorLog, {
        query: { actor: 'marta', limit: 3, cursor },
      });
      entries.unshift(...page.entries.toReversed());
      cursor = page.nextCursor;
    }
    expect(entries.map(({ at }) => at.slice(0, 13))).toEqual(
      steps.map((_, hour) => `2026-12-01T0${hour + 3}`),
    );
    expect(entries).toMatchObject([
      {
        action: 'player.deposit',
        subject: 'logged',
        before: { balanceCents: 0 },
        after: { balanceCents: 500 },
      },
      { action: 'player.withdrawal', before: { balanceCents: 500 }, after: { balanceCents: 300 } },
      { action: 'session.open', subject: 'logged', before: null },
      {
        action: 'player.limits',
        before: { limits: { dayLossCents: null } },
        after: { limits: { dayLossCents: 300 } },
      },
      { action: 'player.switch', before: { enabled: true }, after: { enabled: false } },
      { action: 'game.switch', subject: 'cyber-sampa', before: { enabled: true }, after: { enabled: false } },
      { action: 'play.switch', after: { enabled: true } },
    ]);
  });

  test("tells a player's own change from an operator's", async () => {
    await (await sessionOf(deployment, 'careful')).call(OPERATOR_ROUTES.setOwnLimits, {
      body: { stakeCents: 1 },
    });
    const query = { subject: 'careful', action: 'player.limits' };
    expect((await deployment.operator.call(OPERATOR_ROUTES.operatorLog, { query })).entries).toMatchObject([
      { actor: '(player)' },
    ]);
  });

  test.each(['gateway', 'seed', 'wallet', 'flip', 'cyber_sampa', 'besouro_turbo'])(
    'in %s, the database refuses to change it',
    async (schema) => {
      for (const statement of [`update % set actor = 'x'`, 'delete from %', 'truncate %'])
        await expect(
          deployment.database.query(statement.replace('%', `${schema}.operator_log`), []),
        ).rejects.toThrow('append-only');
    },
  );
});

test("no operator's route takes a player's token, or none", async () => {
  const player = await sessionOf(deployment, 'curious');
  for (const { method, path, caller } of Object.values(OPERATOR_ROUTES)) {
    if (caller !== 'operator') continue;
    for (const who of [player, new Caller(player.url)])
      expect(
        (await who.send(method, path.replace(/\{\w+\}/, 'curious'), method === 'GET' ? undefined : {}))
          .status,
        path,
      ).toBe(401);
  }
});
