import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { OUTSIDE_WALLET_ROUTES as ROUTES } from '@banca/contracts/routes/outside-wallet';
import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import { newKeyPair } from '@banca/dialects/rsa-keys';
import { newSecret } from '@banca/local/secrets';
import { connectPglite } from '@banca/runtime/db/pglite';
import { reseal } from '@banca/wallet/outside/reseal';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { addOperator } from '../operators/tenants.ts';
import { startSystem } from '../stored-data/system.ts';
import { buyTicket } from '../system/besouro-tickets.ts';
import { Operator, Player } from '../system/client.ts';
import { auditPglite } from '../system/shipped-audit.ts';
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
  zBallOf,
} from './brands.ts';

let database, env, system, brands;

beforeAll(async () => {
  ({ database, env, system, brands } = await startBrands());
});
afterAll(() => stopBrands({ database, system, brands }));

const settleUp = () => settleCalls({ database, system });
const zBallTicket = (player) =>
  buyTicket({ database, env }, player, 100, { cardsMultiple: 0, zBallPattern: 'linha' });

test('a wallet’s address and key are checked, and only an administrator sets them', async () => {
  const { publicKey, privateKey } = await newKeyPair();
  const put = async (wallet, caller = system.operator, id = 'new') =>
    (await caller.send('PUT', `/v1/operators/${id}`, { name: id, wallet })).body;
  const url = 'http://127.0.0.1:9';
  expect((await put({ kind: 'softswiss', url: 'http://wallet.invalid', secret: 's' })).detail).toContain(
    'https',
  );
  expect((await put({ kind: 'softswiss', url })).detail).toContain('wallet.secret');
  expect((await put({ kind: 'caleta', url, publicKey: 'nonsense' })).detail).toContain('RSA public key');
  expect((await put({ kind: 'caleta', url, publicKey: privateKey })).detail).toContain('private key');
  expect((await put({ kind: 'caleta', url, publicKey }, brands.caleta.manager, 'caleta')).code).toBe(
    'FORBIDDEN',
  );
  await system.operator.deposit('saver', 1);
  expect((await put({ kind: 'caleta', url, publicKey }, system.operator, 'default')).code).toBe(
    'SETTING_IN_USE',
  );
});

describe('a change of wallet', () => {
  const put = async (id, wallet) =>
    (await system.operator.send('PUT', `/v1/operators/${id}`, { name: id, wallet })).body;
  /** As another replica's change looks before this one has read it. */
  const changeUnseen = (id, wallet) =>
    database.query(
      "update wallet.operators set settings = jsonb_set(settings::jsonb, '{wallet}', $2)::json where id = $1",
      [id, wallet],
    );

  test('that a replica has not seen yet lets no money in, where it would be stranded', async () => {
    const manager = await addOperator(system.operator, 'moving');
    const player = await manager.player(0, 'mia');
    const terms = { ...FLIP, count: 1, expiresAt: '2027-01-01T00:00:00Z' };
    const { grantId } = (await manager.send('POST', '/v1/players/mia/grants', terms)).body;
    await changeUnseen('moving', { kind: 'softswiss', url: 'http://127.0.0.1:9' });
    const deposit = await manager.send('POST', '/v1/players/mia/deposits', { amountCents: 1 });
    expect([deposit.body.code, await codeOf(player, { ...FLIP, grantId })]).toEqual([
      'TRANSFERS_NOT_ALLOWED',
      'WALLET_UNAVAILABLE',
    ]);
    await changeUnseen('moving', { kind: 'ledger' });

    const { casino, manager: key } = brands.hub88;
    const guest = await brands.hub88.launch('mia', 1000);
    const { wallet } = (await key.call(OPERATOR_ROUTES.operator)).operator;
    await changeUnseen('hub88', { kind: 'ledger' });
    expect([await codeOf(guest), casino.books.balance('mia', 'BRL')]).toEqual(['WALLET_UNAVAILABLE', 1000]);
    await changeUnseen('hub88', wallet);
  });

  test('waits for an open round and for its calls, but not for ever for one that moves no money', async () => {
    const brand = await addBrand(system.operator, 'leaving', 'caleta');
    onTestFinished(() => brand.stop());
    const leave = () => put('leaving', { kind: 'ledger' });
    const player = await regular(brand, 'leo');
    once(brand.casino, 'faultFor', 'bet', 'lostReply');
    expect(await codeOf(player)).toBe('WALLET_UNAVAILABLE');
    await settleUp();
    const { roundId } = await zBallTicket(player);
    expect((await leave()).detail).toContain('rounds are open');
    brand.casino.faultFor = () => 'lostRequest';
    await player.act(roundId, { type: 'decline' });
    expect((await leave()).detail).toContain('calls to it are under way');
    system.skip(3_600_001);
    // A rollback that may have overtaken its debit is confirmed, and yet due again.
    const setRollbackDue = (dueAt) =>
      database.query(
        "update wallet.wallet_transactions set due_at = $1 where operator = 'leaving' and kind = 'rollback'",
        [dueAt],
      );
    await setRollbackDue('2030-01-01T00:00:00Z');
    expect((await leave()).detail).toContain('calls to it are under way');
    await setRollbackDue(null);
    expect((await leave()).wallet).toEqual({ kind: 'ledger' });
    await settleUp();
    expect((await callsOf(brand, { roundId })).at(-1)).toMatchObject({ kind: 'close', status: 'refused' });
  });
});

test('the wallet’s key changes while a win is owed', async () => {
  const brand = brands.caleta;
  const player = await regular(brand, 'kim');
  const before = balanceAt(brand, 'kim');
  await settleUp();
  const ticket = await zBallTicket(player);
  once(brand.casino, 'refusalFor', 'win', 'player_disabled');
  await player.act(ticket.roundId, zBallOf(ticket).action);
  const restart = async (keys) => {
    await system.stop();
    system = await startSystem({ database, env: { ...env, ...keys }, startAt: system.now() });
  };
  const keys = { BANCA_WALLET_KEY: newSecret(), BANCA_PREVIOUS_WALLET_KEYS: env.BANCA_WALLET_KEY };
  const db = await connectPglite(database, 'wallet');
  await expect(reseal(db, keys, true)).rejects.toThrow('restart it with the new keys first');
  await restart(keys);
  await system.services.get('wallet').tick();
  expect(await reseal(db, keys, true)).toBeGreaterThan(DIALECTS.length);
  await restart({ BANCA_WALLET_KEY: keys.BANCA_WALLET_KEY });

  const manager = new Operator({ url: system.url, operatorKey: brand.manager.token });
  const [{ transactionId }] = (await manager.call(ROUTES.owed)).transactions;
  await manager.call(ROUTES.retryTransaction, { params: { transactionId } });
  await settleUp();
  expect((await new Player(system.url, 'kim', player.session).call(PUBLIC_ROUTES.balance)).balanceCents).toBe(
    before + 100,
  );
});

test('the audit passes after these changes', async () => {
  expect((await auditPglite(database, env.BANCA_SEED_KEY)).findings).toEqual([]);
});
