import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FAULT_NAMES } from '@banca/casino/faults';
import { writeStatement } from '@banca/casino/statement';
import { runReconcile } from '@banca/cli/wallet/reconcile';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { ADMIN_ROUTES } from '@banca/contracts/routes/operators';
import { OUTSIDE_WALLET_ROUTES as ROUTES } from '@banca/contracts/routes/outside-wallet';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { newKey } from '../operators/tenants.ts';
import { arrangeTicket, buyTicket } from '../system/besouro-tickets.ts';
import { auditPglite } from '../system/shipped-audit.ts';
import { verifyRecord } from '../system/titles.ts';
import { addBrand } from './brand.ts';
import {
  balanceAt,
  callsOf,
  codeOf,
  DIALECTS,
  FLIP,
  once,
  regular,
  settleCalls,
  startBrands,
  stopBrands,
  WAIT,
  zBallOf,
} from './brands.ts';

let database, env, system, brands;

beforeAll(async () => {
  ({ database, env, system, brands } = await startBrands());
});
afterAll(() => stopBrands({ database, system, brands }));

const metrics = async () => (await system.services.get('wallet').http.inject('/metrics')).body;

const settleUp = () => settleCalls({ database, system });
const zBallTicket = (player) =>
  buyTicket({ database, env }, player, 100, { cardsMultiple: 0, zBallPattern: 'linha' });

describe.each(DIALECTS)('%s', (dialect) => {
  test('plays every title, with a Z-Ball, from the casino’s money', async () => {
    const brand = brands[dialect];
    const player = await regular(brand, 'ana');
    let balance = balanceAt(brand, 'ana');
    const ticket = await zBallTicket(player);
    expect(ticket.balanceCents).toBe(balance - 100);
    const plays = [
      () => player.act(ticket.roundId, zBallOf(ticket).action),
      () => player.play(FLIP),
      () => player.play({ game: 'cyber-sampa', stakeCents: 100 }),
    ];
    for (const play of plays) {
      const round = await play();
      balance += round.winCents - round.wageredCents;
      expect(round).toMatchObject({ status: 'settled', balanceCents: balance, paidAt: expect.any(String) });
      expect(await player.round(round.roundId)).toEqual(round);
    }
    await settleUp();
    expect(balanceAt(brand, 'ana')).toBe(balance);
    expect(await player.balance()).toEqual({ balanceCents: balance, reservedCents: 0, currency: 'BRL' });
    expect(brand.casino.books.openRounds).toEqual(new Set());
    expect(
      (await callsOf(brand, ticket)).map(({ kind, amountCents, status }) => [kind, amountCents, status]),
    ).toEqual([
      ['debit', 100, 'confirmed'],
      ['debit', 800, 'confirmed'],
      ['credit', 1000, 'confirmed'],
    ]);
    await player.rotate();
    expect(verifyRecord(await player.record(ticket.roundId)).allValid).toBe(true);
  });

  test.each(['JPY', 'KWD'])('counts %s in its own minor units', async (currency) => {
    const player = await brands[dialect].launch('kenji', 7777, { currency });
    const { winCents, balanceCents } = await player.play(FLIP);
    expect([balanceCents, balanceAt(brands[dialect], 'kenji', currency)]).toEqual([
      7277 + winCents,
      7277 + winCents,
    ]);
  });
});

test('softswiss hears of a free round only its win, and its Z-Ball in cash', async () => {
  const brand = brands.softswiss;
  const player = await regular(brand, 'fay');
  const before = balanceAt(brand, 'fay');
  const bet = { game: 'besouro-turbo', stakeCents: 100 };
  const terms = { ...bet, count: 1, expiresAt: '2027-01-01T00:00:00Z' };
  const { grantId } = (await brand.manager.send('POST', '/v1/players/fay/grants', terms)).body;
  await arrangeTicket({ database, env }, player, 100, { cardsMultiple: 0, zBallPattern: 'linha' });
  const ticket = await player.bet({ ...bet, grantId });
  expect(ticket.balanceCents).toBe(before);
  await player.act(ticket.roundId, zBallOf(ticket).action);
  const entries = [...brand.casino.books.entries.values()].filter(
    ({ roundId }) => roundId === ticket.roundId,
  );
  expect(entries.map(({ type, amountCents }) => `${type} ${amountCents}`)).toEqual(['bet 800', 'win 1000']);
});

describe('a fault', () => {
  test.each(FAULT_NAMES)('%s: on a bet, costs nothing; on a win, pays it once', async (fault) => {
    const brand = brands.flaky;
    const player = await regular(brand, fault);
    const before = balanceAt(brand, fault);
    once(brand.casino, 'faultFor', 'bet', fault);
    expect(await codeOf(player, FLIP, 'key')).toBe('WALLET_UNAVAILABLE');
    expect(await codeOf(player, FLIP, 'key')).toBe('WALLET_UNAVAILABLE');
    await settleUp();

    const ticket = await zBallTicket(player);
    once(brand.casino, 'faultFor', 'win', fault);
    const round = await player.act(ticket.roundId, zBallOf(ticket).action);
    expect(round).toMatchObject({
      status: 'settled',
      winCents: 1000,
      paidAt: null,
      balanceCents: before - 900,
    });
    await settleUp();
    const faulted = brand.casino.calls.filter((call) => call.fault === fault);
    if (fault.startsWith('late'))
      await vi.waitFor(() => expect(faulted.every((call) => call.result)).toBe(true), WAIT);
    expect(balanceAt(brand, fault)).toBe(before + 100);
    // The reply to a repeat may carry an old balance, so none is shown.
    expect(await player.round(round.roundId)).toMatchObject({
      paidAt: expect.any(String),
      balanceCents: null,
    });
  });

  test('on a Z-Ball leaves the offer standing, and its rollback goes before the win', async () => {
    const brand = brands.flaky;
    const player = await regular(brand, 'zeca');
    const before = balanceAt(brand, 'zeca');
    const ticket = await zBallTicket(player);
    let bets = 0;
    brand.casino.faultFor = ({ type }) =>
      type === 'rollback' ? 'lostRequest' : type === 'bet' && bets++ === 0 ? 'lostReply' : undefined;
    const refused = await player.send('POST', `/v1/rounds/${ticket.roundId}/actions`, zBallOf(ticket).action);
    expect([refused.status, refused.body.code]).toEqual([424, 'WALLET_UNAVAILABLE']);
    expect(await player.act(ticket.roundId, zBallOf(ticket).action)).toMatchObject({
      winCents: 1000,
      paidAt: null,
    });
    expect((await callsOf(brand, ticket)).at(-1)).toMatchObject({ kind: 'credit', attempts: 0 });
    brand.casino.faultFor = () => undefined;
    await settleUp();
    const entries = [...brand.casino.books.entries.values()].filter(
      ({ roundId }) => roundId === ticket.roundId,
    );
    expect(entries.map(({ type }) => type)).toEqual(['bet', 'bet', 'bet', 'rollback', 'win']);
    expect(balanceAt(brand, 'zeca')).toBe(before + 100);
  });

  test('that lasts refuses bets with no call, leaves others playing, and loses nothing in hours', async () => {
    const brand = brands.flaky;
    const player = await brand.launch('olga', 10_000);
    let bets = 0;
    brand.casino.faultFor = ({ type }) => ((bets += Number(type === 'bet')), 'lostReply');
    for (let bet = 0; bet < 8; bet++) expect(await codeOf(player)).toBe('WALLET_UNAVAILABLE');
    expect(bets).toBeLessThanOrEqual(5);
    expect(await metrics()).toMatch(/banca_wallet_down\{operator="flaky".*\} 1/);
    expect((await player.send('GET', '/v1/balance')).body.code).toBe('WALLET_UNAVAILABLE');
    expect((await brand.manager.send('GET', '/v1/players/olga')).body.balanceUnknown).toContain(
      'not answering',
    );
    expect((await (await brands.caleta.launch('nina', 1000)).play(FLIP)).status).toBe('settled');
    expect((await (await system.operator.player(1000)).play(FLIP)).status).toBe('settled');

    system.skip(5 * 3_600_000);
    await system.services.get('wallet').tick();
    brand.casino.faultFor = () => undefined;
    await settleUp();
    expect(balanceAt(brand, 'olga')).toBe(10_000);
    expect((await (await brand.launch('olga', 0)).play(FLIP)).status).toBe('settled');
  });
});

test.each([
  ['insufficient_funds', 'INSUFFICIENT_FUNDS'],
  ['limit_reached', 'WALLET_LIMIT'],
  ['player_disabled', 'PLAYER_DISABLED'],
  ['token_expired', 'WALLET_SESSION_EXPIRED'],
  ['conflict', 'WALLET_REFUSED'],
])('the casino’s %s is %s, for good', async (reason, code) => {
  const player = await brands.caleta.launch(reason, 1000);
  once(brands.caleta.casino, 'refusalFor', 'bet', reason);
  expect([await codeOf(player, FLIP, 'key'), await codeOf(player, FLIP, 'key')]).toEqual([code, code]);
  expect(balanceAt(brands.caleta, reason)).toBe(1000);
});

test('Banca’s limits hold, also for bets that race, and an exclusion makes no call', async () => {
  const brand = brands.softswiss;
  const player = await brand.launch('lia', 10_000);
  const limit = (body) =>
    brand.manager.call(OPERATOR_ROUTES.setPlayerLimits, { params: { playerId: 'lia' }, body });
  await limit({ dayStakeCents: 500 });
  brand.casino.delayMs = 200;
  const bets = [FLIP, { game: 'cyber-sampa', stakeCents: 500 }];
  const replies = await Promise.all(bets.map((bet) => player.send('POST', '/v1/rounds', bet)));
  brand.casino.delayMs = 0;
  expect(replies.map(({ body }) => body.code ?? 'played').sort()).toEqual(['STAKE_LIMIT', 'played']);
  let round = replies.find(({ status }) => status < 300).body;
  if (round.offers[0]) round = await player.act(round.roundId, round.offers[0].action);
  await settleUp();
  expect(balanceAt(brand, 'lia')).toBe(9500 + round.winCents);

  await limit({ excludedUntil: '2030-01-01T00:00:00Z' });
  const { calls } = brand.casino.counts;
  expect(await codeOf(player)).toBe('SELF_EXCLUDED');
  expect(brand.casino.counts.calls).toBe(calls);
});

test('a win is paid after the session has ended, with the token of its bet', async () => {
  const brand = brands.hub88;
  const player = await regular(brand, 'tom');
  const { roundId, offers } = await zBallTicket(player);
  const { token } = brand.casino.calls.findLast(({ order }) => order.roundId === roundId).order;
  brand.casino.books.endSession(token);
  const refused = await player.send('POST', `/v1/rounds/${roundId}/actions`, zBallOf({ offers }).action);
  expect(refused.body.code).toBe('WALLET_SESSION_EXPIRED');
  const round = await (await brand.launch('tom', 0)).act(roundId, zBallOf({ offers }).action);
  await settleUp();
  expect(brand.casino.calls.findLast(({ order }) => order.type === 'win').order).toMatchObject({
    token,
    amountCents: round.winCents,
  });
});

test('a win that the casino refuses waits for staff, who retry it or mark it paid on the record', async () => {
  const brand = brands.caleta;
  const { manager, casino } = brand;
  const player = await regular(brand, 'wes');
  const before = balanceAt(brand, 'wes');
  await settleUp();
  const rounds = [];
  for (let count = 0; count < 2; count++) {
    const ticket = await zBallTicket(player);
    once(casino, 'refusalFor', 'win', 'player_disabled');
    rounds.unshift(await player.act(ticket.roundId, zBallOf(ticket).action));
  }
  await settleUp();
  const { transactions, totals } = await manager.call(ROUTES.owed);
  expect(totals).toEqual([{ currency: 'BRL', count: 2, amountCents: 2000 }]);
  expect(transactions).toMatchObject(
    rounds.map(({ roundId }) => ({
      roundId,
      playerId: 'wes',
      status: 'refused',
      attempts: 1,
      detail: 'RS_ERROR_USER_DISABLED',
    })),
  );
  expect(await metrics()).toMatch(/banca_wallet_owed_refused\{operator="caleta".*\} 2/);
  const toLedger = await system.operator.send('PUT', '/v1/operators/caleta', {
    name: 'x',
    wallet: { kind: 'ledger' },
  });
  expect(toLedger.body.code).toBe('SETTING_IN_USE');

  const [retried, byHand] = transactions.map(
    ({ transactionId }) => `/v1/wallet/transactions/${transactionId}`,
  );
  const note = { note: 'PIX 4411' };
  expect((await brands.hub88.manager.send('POST', `${byHand}/paid`, note)).body.code).toBe('NOT_FOUND');
  expect(await callsOf(brands.hub88, rounds[0])).toEqual([]);
  const support = await newKey(system.operator, 'caleta', 'support');
  expect((await support.send('POST', `${byHand}/paid`, note)).body.code).toBe('FORBIDDEN');
  await support.send('POST', `${retried}/retry`);
  for (let again = 0; again < 2; again++)
    expect((await manager.send('POST', `${byHand}/paid`, note)).body.status).toBe('paid_by_hand');
  await settleUp();
  expect((await manager.send('POST', `${byHand}/retry`)).body.code).toBe('NOT_OWED');
  expect((await manager.send('POST', `${retried}/paid`, note)).body.code).toBe('NOT_OWED');
  expect(balanceAt(brand, 'wes')).toBe(before - 1800 + 1000);
  for (const { roundId } of rounds) expect((await player.round(roundId)).paidAt).toEqual(expect.any(String));
  const { entries } = await manager.call(OPERATOR_ROUTES.operatorLog, { query: { action: 'wallet.paid' } });
  expect(entries).toMatchObject([{ subject: 'wes', after: { amountCents: 1000, note: 'PIX 4411' } }]);
});

test('transfers are refused, and a session with no launch has no money at a casino that needs its token', async () => {
  const { manager } = brands.caleta;
  for (const kind of ['deposits', 'withdrawals'])
    expect((await manager.send('POST', `/v1/players/ana/${kind}`, { amountCents: 1 })).body.code).toBe(
      'TRANSFERS_NOT_ALLOWED',
    );
  expect(await codeOf(await manager.player(0, 'unlaunched'))).toBe('WALLET_SESSION_EXPIRED');
});

test('a free round takes a ticket of a series, at its currency’s scale, and is paid to the casino', async () => {
  const settings = { draw: 'series', seriesSize: 100_000, currencies: [{ code: 'CLP', scale: 7 }] };
  const brand = await addBrand(system.operator, 'lotto', 'caleta', settings);
  onTestFinished(() => brand.stop());
  const player = await brand.launch('lu', 0, { currency: 'CLP' });
  const bet = { ...FLIP, stakeCents: 3500 };
  const terms = { ...bet, count: 1, expiresAt: '2027-01-01T00:00:00Z' };
  const { grantId } = (await brand.manager.send('POST', '/v1/players/lu/grants', terms)).body;
  const round = await player.play({ ...bet, grantId });
  expect(round).toMatchObject({ grantId, wageredCents: 0, result: { seriesId: expect.any(String) } });
  await settleUp();
  expect(balanceAt(brand, 'lu', 'CLP')).toBe(round.winCents);
  await player.rotate();
  expect(verifyRecord(await player.record(round.roundId)).outcome).toBe('incomplete');
});

test('no secret, private key or token is stored or shown in the clear', async () => {
  const { casino, walletUrl } = brands.softswiss;
  const wallet = await casino.newSettings(walletUrl);
  const saved = await system.operator.call(ADMIN_ROUTES.putOperator, {
    params: { id: 'softswiss' },
    body: { name: 'softswiss', wallet },
  });
  casino.trust(saved.wallet);
  const round = await (await brands.softswiss.launch('sol', 1000)).play(FLIP);
  const [debit] = await callsOf(brands.softswiss, round);
  expect(JSON.parse(debit.calls[0].request)).toMatchObject({ account_id: 'sol', session_id: '(hidden)' });

  const { rows: tables } = await database.query(
    "select schemaname || '.' || tablename as name from pg_tables where schemaname in ('wallet', 'gateway')",
  );
  const dump = [saved, await system.operator.call(ADMIN_ROUTES.operators)];
  for (const { name } of tables) dump.push((await database.query(`select t::text from ${name} t`)).rows);
  const tokens = Object.values(brands).flatMap((brand) => brand.casino.calls.map(({ order }) => order.token));
  const text = JSON.stringify(dump);
  expect([wallet.secret, 'PRIVATE KEY', ...tokens].filter((secret) => text.includes(secret))).toEqual([]);
});

test('banca reconcile finds the books equal, and lists what differs', async () => {
  await settleUp();
  const folder = mkdtempSync(join(tmpdir(), 'banca-reconcile-'));
  async function differences(brand, text) {
    const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
    vi.stubEnv('BANCA_OPERATOR_KEY', brand.manager.token);
    writeFileSync(join(folder, 'statement.csv'), text);
    await runReconcile(join(folder, 'statement.csv'), {
      url: system.url,
      data: folder,
      scale: 1,
      json: true,
    });
    const report = JSON.parse(printed.mock.lastCall[0]);
    expect(process.exitCode ?? 0).toBe(Number(report.differences.length > 0));
    process.exitCode = 0;
    printed.mockRestore();
    return report.differences.map(({ problem }) => problem);
  }
  for (const brand of Object.values(brands))
    expect(await differences(brand, writeStatement(brand.casino.books))).toEqual([]);
  const [header, _dropped, ...rows] = writeStatement(brands.flaky.casino.books).split('\n');
  const edited = [header, ...rows, `,${randomUUID()},bet,ana,,1.00,BRL`]
    .join('\n')
    .replace(',10.00,', ',10.01,');
  expect(await differences(brands.flaky, edited)).toEqual(['differs', 'not_at_banca', 'not_in_statement']);
  rmSync(folder, { recursive: true });
});

test('the audit passes, and finds each kind of damage to these rounds', async () => {
  expect((await auditPglite(database, env.BANCA_SEED_KEY)).findings).toEqual([]);
  const first = (where) => `where id = (select id from wallet.wallet_transactions where ${where} limit 1)`;
  await database.exec(`
    delete from wallet.wallet_transactions ${first("kind = 'rollback' and operator = 'flaky'")};
    update wallet.wallet_transactions set amount_cents = amount_cents + 1 ${first("kind = 'credit' and operator = 'hub88'")};
    update wallet.wallet_transactions set status = 'pending' ${first("kind = 'close'")};
    delete from wallet.wallet_transactions ${first("kind = 'debit' and status = 'confirmed' and ref <> round_id")}`);
  const { findings } = await auditPglite(database, env.BANCA_SEED_KEY);
  const details = findings
    .filter(({ check }) => check === 'wallets')
    .map(({ detail }) => detail)
    .join('\n');
  for (const finding of [
    /is unknown, with 0 played and 0 rolled back/,
    /is posted as/,
    /but has 1 credits/,
    /no call is due/,
    /never debited/,
    /never confirmed/,
  ])
    expect(details).toMatch(finding);
});
