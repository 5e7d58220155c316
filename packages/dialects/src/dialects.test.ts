import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import net from 'node:net';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { balanceFromDecimal, balanceFromUnits } from './amounts.ts';
import { callWallet } from './client.ts';
import { DIALECTS } from './dialects.ts';
import { addressFault, createHttpClient } from './http.ts';
import { newKeyPair } from './rsa-keys.ts';
import { BASE64_RSA_SHA256, HEX_HMAC_SHA256 } from './signatures.ts';

const { softswiss, caleta, hub88 } = DIALECTS;
const BET = {
  kind: 'debit',
  playerId: 'ana',
  currency: 'BRL',
  game: 'dice',
  token: 'a "secret" token',
  transactionId: 'bet',
  referenceId: null,
  roundId: 'round',
  amountCents: 150,
  closesRound: false,
  grantId: null,
};
const ending = (kind, amountCents) => ({
  ...BET,
  kind,
  amountCents,
  transactionId: 'end',
  referenceId: 'bet',
  closesRound: true,
});
const summary = ({ status, reason, balanceCents }) =>
  [status, reason ?? balanceCents].filter((each) => each !== undefined);

describe('calls', () => {
  const account = { account_id: 'ana', currency: 'BRL', session_id: BET.token };
  const hub = {
    request_uuid: expect.any(String),
    token: BET.token,
    supplier_user: 'ana',
    game_code: 'dice',
    round: 'round',
    is_free: false,
  };
  const hubEnd = { ...hub, transaction_uuid: 'end', reference_transaction_uuid: 'bet', round_closed: true };
  // biome-ignore format: a table
  test.each([
    [softswiss, BET, '/betwin', { ...account, game_id: 'dice', round_id: 'round', finished: false, transactions: [{ id_provider: 'bet', type: 'bet', amount: '1.50' }] }],
    [softswiss, ending('close', 0), '/finish', { ...account, round_id: 'round' }],
    [softswiss, ending('rollback', 150), '/rollback', { ...account, game_id: 'dice', round_id_provider: 'round', finished: true, transactions: [{ id_provider: 'end', type: 'rollback', original_id_provider: 'bet' }] }],
    [softswiss, { ...BET, amountCents: 0, grantId: 'gift' }, '/balance', { ...account, game_id: 'dice' }],
    [caleta, BET, '/wallet/bet', { ...hub, transaction_uuid: 'bet', round_closed: false, currency: 'BRL', amount: 150_000 }],
    [caleta, ending('close', 0), '/wallet/win', { ...hubEnd, currency: 'BRL', amount: 0 }],
    [caleta, { ...ending('credit', 7), currency: 'JPY', grantId: 'gift' }, '/wallet/win', { ...hubEnd, currency: 'JPY', amount: 700_000, is_free: true, reward_uuid: 'gift' }],
    [hub88, ending('rollback', 150), '/supplier/generic/v2/transaction/rollback', { ...hubEnd, user: 'ana' }],
  ])('%#: to $2', (dialect, request, path, body) => {
    expect(dialect.call(request)).toEqual({ path, body, read: expect.any(Function) });
  });

  test('a retry keeps its transaction, and takes a new request id', () => {
    expect(hub88.call(BET).body.request_uuid).not.toBe(hub88.call(BET).body.request_uuid);
  });
});

describe('replies', () => {
  const error = (api_code) => ({ meta: { api_code } });
  // biome-ignore format: a table
  test.each([
    [200, { balance: '12.349', transactions: [{ id_provider: 'bet' }] }, ['confirmed', 1234]],
    [200, { balance: 'much', transactions: [{ id_provider: 'bet' }] }, ['confirmed', null]],
    [200, { balance: '12.34', transactions: [{ id_provider: 'other' }] }, ['unknown']],
    [200, { balance: '12.34' }, ['unknown']],
    [200, null, ['unknown']],
    [400, error('100'), ['refused', 'insufficient_funds']],
    [400, error(403), ['refused', 'bad_signature']],
    [400, error('154'), ['refused', 'other']],
    [400, error('504'), ['unknown']],
    [500, error('100'), ['unknown']],
    [404, {}, ['unknown']],
  ])('softswiss: %i %j', (status, reply, expected) => {
    expect(summary(softswiss.call(BET).read(status, reply))).toEqual(expected);
  });

  // biome-ignore format: a table
  test.each([
    [200, { status: 'RS_OK', currency: 'BRL', balance: 1_234_999 }, ['confirmed', 1234]],
    [200, { status: 'RS_OK' }, ['confirmed', null]],
    [200, { status: 'RS_OK', currency: 'USD', balance: 1 }, ['unknown']],
    [200, { status: 'RS_OK', request_uuid: 'other' }, ['unknown']],
    [200, { status: 'RS_OK', request_uuid: undefined }, ['unknown']],
    [200, { status: 'RS_ERROR_NOT_ENOUGH_MONEY', request_uuid: 'other' }, ['unknown']],
    [200, { status: 'RS_ERROR_DUPLICATE_TRANSACTION' }, ['refused', 'conflict']],
    [200, { status: 'RS_ERROR_INVALID_SIGNATURE', request_uuid: '' }, ['refused', 'bad_signature']],
    [200, { status: 'RS_ERROR_TIMEOUT' }, ['unknown']],
    [200, { status: 'constructor' }, ['unknown']],
    [502, { status: 'RS_OK' }, ['unknown']],
  ])('caleta: %i %j', (status, reply, expected) => {
    const { body, read } = caleta.call(BET);
    expect(summary(read(status, { request_uuid: body.request_uuid, ...reply }))).toEqual(expected);
  });

  test('only hub88 rolls back a refused bet, and not for lack of money', () => {
    const wants = (dialect, status) => {
      const { body, read } = dialect.call(BET);
      return read(200, { request_uuid: body.request_uuid, status }).wantsRollback;
    };
    const statuses = ['RS_ERROR_USER_DISABLED', 'RS_ERROR_NOT_ENOUGH_MONEY', 'RS_ERROR_LIMIT_REACHED'];
    expect(statuses.map((status) => [wants(caleta, status), wants(hub88, status)])).toEqual([
      [false, true],
      [false, false],
      [false, false],
    ]);
  });

  test('a balance is rounded down, in the currency’s own minor units', () => {
    const decimals = [
      ['1.15', 'BRL'],
      ['7.9', 'JPY'],
      ['1.5', 'KWD'],
      ['-3.00', 'BRL'],
      [4.2, 'BRL'],
      ['1e9', 'BRL'],
    ];
    expect(decimals.map(([text, currency]) => balanceFromDecimal(text, currency))).toEqual([
      115,
      7,
      1500,
      0,
      420,
      null,
    ]);
    expect(['BRL', 'JPY', 'KWD'].map((currency) => balanceFromUnits(150_999, currency))).toEqual([
      150, 1, 1509,
    ]);
  });
});

test('signatures cover the exact bytes', async () => {
  // RFC 4231, test case 2.
  const body = Buffer.from('what do ya want for nothing?');
  const known = '5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843';
  expect(await HEX_HMAC_SHA256.signer('Jefe')(body)).toBe(known);
  const { publicKey, privateKey } = await newKeyPair();
  const rsa = await BASE64_RSA_SHA256.signer(privateKey)(body);
  for (const [verify, signature] of [
    [HEX_HMAC_SHA256.verifier('Jefe'), known],
    [BASE64_RSA_SHA256.verifier(publicKey), rsa],
  ]) {
    const tries = [
      [body, signature],
      [Buffer.from(`${body} `), signature],
      [body, signature.slice(4)],
      [body, ''],
      [body, '0'.repeat(64)],
    ];
    expect(tries.map((each) => verify(...each))).toEqual([true, false, false, false, false]);
  }
});

test('an address is https, or else loopback', () => {
  const sound = ['https://wallet.example/api/', 'http://127.0.0.1:1', 'http://localhost', 'http://[::1]:80'];
  const unsound = [
    'http://wallet.example',
    'http://127.0.0.1.example',
    'http://localhost@wallet.example',
    'ftp://localhost',
    'https://a:b@wallet.example',
    'https://wallet.example?key=1',
    'wallet',
  ];
  expect([...sound, ...unsound].filter((address) => addressFault(address) === undefined)).toEqual(sound);
});

describe('over HTTP', () => {
  const http = createHttpClient();
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    const kind = request.url.split('/')[1];
    if (kind === 'moved') response.writeHead(307, { location: '/elsewhere' }).end();
    if (kind === 'huge') response.end('x'.repeat(1_000_000));
    if (kind === 'trickle') response.write('{');
    if (kind === 'echo')
      request.pipe(
        response.writeHead(500).on('pipe', () => response.write(`\0${request.headers['x-request-sign']}`)),
      );
  });
  beforeAll(() => new Promise((resolve) => server.listen(0, '127.0.0.1', resolve)));
  afterAll(() => http.close().then(() => server.close()));
  const call = (kind, timeoutMs = 10_000) =>
    callWallet(
      http.post,
      { dialect: softswiss, url: `http://127.0.0.1:${server.address().port}/${kind}/`, timeoutMs },
      async () => 'the-signature',
      BET,
    );

  test('a redirect, a huge reply and one that never ends leave the outcome unknown', async () => {
    const attempts = [await call('moved'), await call('huge'), await call('trickle', 300)];
    expect(attempts.map(({ outcome }) => outcome)).toEqual([
      { status: 'unknown', detail: 'HTTP 307, and the reply is not JSON' },
      { status: 'unknown', detail: 'no reply: UND_ERR_RES_EXCEEDED_MAX_SIZE' },
      { status: 'unknown', detail: 'no reply: waited 300 ms' },
    ]);
    expect(paths).not.toContain('/elsewhere');
  });

  test('a call that is given up before it has a connection is never sent', async () => {
    const signal = new EventEmitter();
    const fresh = createHttpClient();
    const url = new URL(`http://127.0.0.1:${server.address().port}/abandoned`);
    const posting = fresh.post({ url, headers: {}, body: Buffer.from('{}'), timeoutMs: 10_000, signal });
    signal.emit('abort');
    await expect(posting).rejects.toThrow('given up');
    await fresh.close();
    expect(paths).not.toContain('/abandoned');
  });

  test("a handshake that stalls is dropped after each call's own timeout, which frees its place in the pool", async () => {
    const silent = net.createServer((socket) => socket.resume().on('error', () => {}));
    await once(silent.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void silent.close());
    const url = new URL(`https://127.0.0.1:${silent.address().port}/`);
    const post = (timeoutMs) =>
      http.post({ url, headers: {}, body: Buffer.from('{}'), timeoutMs, signal: new EventEmitter() });
    await Promise.all([
      expect(post(100)).rejects.toThrow('timeout: 600ms'),
      expect(post(200)).rejects.toThrow('timeout: 700ms'),
    ]);
  });

  test('the record of a call has no token or signature, even if the reply quotes them', async () => {
    const { record } = await call('echo');
    expect(record.reply).toMatch(/^ \(hidden\)\{"account_id":"ana"/);
    expect(JSON.stringify(record)).not.toMatch(/secret|the-signature/);
  });
});
