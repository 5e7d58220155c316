import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { expect } from 'vitest';
import { GAME } from '../system/besouro-tickets.ts';
import { until } from '../system/listener.ts';
import { answer, type Deployment, moneyOf, offeredTicket, refusalOf, ticket } from './deployment.ts';

// Each of these rests on SQL, so it is told on PGlite and again on PostgreSQL.

/** Takes 9 and 10 March 2026, with an offer and a bought Z-Ball both open at midnight. */
export async function twoDaysOfBooks(deployment: Deployment): Promise<void> {
  const { operator } = deployment;
  deployment.moveTo('2026-03-09 00:00');
  for (const playerId of ['ana', 'bia', 'caio']) await operator.deposit(playerId, 10_000);
  await ticket(deployment, 'ana', 500);
  // It is already the 10th in UTC.
  deployment.moveTo('2026-03-09 23:55');
  await ticket(deployment, 'ana', 100, 3);
  const left = await offeredTicket(deployment, 'bia');
  const bought = await offeredTicket(deployment, 'caio');
  const params = { roundId: bought.roundId };
  const restore = deployment.lose('round.resolved');
  const answered = answer(deployment, 'caio', bought, 'zball');
  await until(async () => (await operator.call(OPERATOR_ROUTES.roundFile, { params })).postings.length > 0);
  const [live] = (await operator.call(OPERATOR_ROUTES.dailyReport)).days;

  deployment.moveTo('2026-03-10 00:00');
  restore();
  await operator.call(OPERATOR_ROUTES.driveRound, { params });
  await answered;
  await until(async () => (await moneyOf(deployment, 'caio'))[1] === 0);
  expect(await answer(deployment, 'bia', left, 'decline')).toBe('settled');
  await operator.call(PUBLIC_ROUTES.withdraw, { params: { playerId: 'ana' }, body: { amountCents: 700 } });

  const report = await operator.call(OPERATOR_ROUTES.dailyReport, { query: { from: '2026-03-08' } });
  const [before, ninth, tenth] = report.days;
  const figures = [ninth?.titles, tenth?.titles, report.totals].map((titles) =>
    titles?.find(({ game }) => game === GAME),
  );
  expect(report).toMatchObject({ to: '2026-03-10', reconciled: true });
  expect(before?.titles.map(({ rounds, actualRtp }) => [rounds, actualRtp])).toEqual([
    [0, null],
    [0, null],
    [0, null],
  ]);
  expect(figures).toMatchObject([
    {
      rounds: 2,
      wageredCents: 600,
      winCents: 300,
      grossRevenueCents: 300,
      openRounds: 2,
      openCents: 1000,
      actualRtp: 0.5,
    },
    {
      rounds: 2,
      wageredCents: 1000,
      winCents: 1000,
      grossRevenueCents: 0,
      openRounds: 0,
      openCents: 0,
      actualRtp: 1,
    },
    {
      rounds: 4,
      wageredCents: 1600,
      winCents: 1300,
      grossRevenueCents: 300,
      openCents: 0,
      verdict: 'too_few_rounds',
    },
  ]);
  expect([ninth?.ledger, tenth?.ledger]).toEqual([
    {
      houseCents: 1100,
      purchasesBroughtForwardCents: 0,
      purchasesCarriedForwardCents: 800,
      depositedCents: 30_000,
      withdrawnCents: 0,
      differenceCents: 0,
    },
    {
      houseCents: -800,
      purchasesBroughtForwardCents: 800,
      purchasesCarriedForwardCents: 0,
      depositedCents: 0,
      withdrawnCents: 700,
      differenceCents: 0,
    },
  ]);
  expect(ninth, 'the day stays as it was last seen').toEqual({ ...live, ended: true });
  expect(tenth?.ended).toBe(false);

  const { rows } = await deployment.database.query(
    `select sum(counter_cents)::int as cents from wallet.ledger where counter_account = 'house'`,
    [],
  );
  expect(rows).toEqual([{ cents: 300 }]);

  const statement = await operator.call(OPERATOR_ROUTES.statement, {
    params: { playerId: 'caio' },
    query: { from: '2026-03-10', to: '2026-03-10' },
  });
  expect(statement).toMatchObject({
    openingCents: 9200,
    wageredCents: 100,
    winCents: 1000,
    closingCents: 10_100,
  });
}

/** Takes 25 and 26 May 2026. */
export async function aLossLimitAtEveryDebit(deployment: Deployment): Promise<void> {
  const playerId = 'limited';
  const bet = { game: GAME, stakeCents: 100 };
  deployment.moveTo('2026-05-25 23:00');
  await deployment.operator.deposit(playerId, 10_000);
  await deployment.operator.call(OPERATOR_ROUTES.setPlayerLimits, {
    params: { playerId },
    body: { dayLossCents: 1099 },
  });
  await ticket(deployment, playerId, 200);
  const offered = await offeredTicket(deployment, playerId);

  // R$ 2 lost, R$ 1 held and R$ 8 for the Z-Ball are one centavo too many.
  expect(await answer(deployment, playerId, offered, 'zball')).toBe('LOSS_LIMIT');
  expect(await refusalOf(deployment, playerId, { game: 'flip', caseId: 'carnaval', stakeCents: 1000 })).toBe(
    'LOSS_LIMIT',
  );
  expect(await moneyOf(deployment, playerId)).toEqual([9700, 100]);

  deployment.moveTo('2026-05-26 00:00');
  expect(await answer(deployment, playerId, offered, 'zball')).toBe('settled');
  // That round won R$ 1 more than it cost, which leaves room to lose R$ 11.99.
  await ticket(deployment, playerId, 1000);
  await ticket(deployment, playerId, 100);
  expect(await refusalOf(deployment, playerId, bet)).toBe('LOSS_LIMIT');
  expect(await moneyOf(deployment, playerId)).toEqual([8800, 0]);
}
