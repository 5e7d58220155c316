import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { createServer, listen } from '@banca/runtime/http/server';
import { createLogger } from '@banca/runtime/log';
import { expect, test, vi } from 'vitest';
import { limitWaitingRequests } from './admission.ts';

const log = createLogger('test', 'silent');

test.for(['/v1/slow', '/%761/slow'])(
  'pipelined requests for %s count, and give their places back when the connection drops',
  async (path, { onTestFinished }) => {
    const server = createServer(log).decorateRequest('rateKey', '');
    limitWaitingRequests(server, { BANCA_MAX_WAITING_REQUESTS: '3' });
    let arrived = 0;
    server.get('/v1/slow', () => {
      arrived++;
    });
    server.get('/v1/quick', async () => 'done');
    const url = new URL(await listen(server, '127.0.0.1', 0));
    onTestFinished(() => server.close());
    const status = async () => (await fetch(new URL('/v1/quick', url))).status;

    for (const round of [1, 2]) {
      const socket = connect(Number(url.port), url.hostname);
      onTestFinished(() => void socket.destroy());
      socket.write(`GET ${path} HTTP/1.1\r\nHost: test\r\n\r\n`.repeat(3));
      await vi.waitUntil(() => arrived === 3 * round, 30_000);
      expect(await status()).toBe(503);
      socket.destroy();
      await vi.waitUntil(async () => (await status()) === 200, 30_000);
    }
  },
);

test('a request that does not arrive gets 408 at its time limit, and idle connections are kept as set', async ({
  onTestFinished,
}) => {
  const env = { BANCA_REQUEST_TIMEOUT_SECONDS: '1', BANCA_KEEP_ALIVE_SECONDS: '620' };
  const server = createServer(log, undefined, env).post('/', async () => 'done');
  const url = new URL(await listen(server, '127.0.0.1', 0));
  onTestFinished(() => server.close());
  expect((await fetch(url, { method: 'POST' })).headers.get('keep-alive')).toBe('timeout=620');

  const socket = connect(Number(url.port), url.hostname);
  onTestFinished(() => void socket.destroy());
  socket.write(
    'POST / HTTP/1.1\r\nHost: test\r\nContent-Type: application/json\r\nContent-Length: 9\r\n\r\n{',
  );
  // Node's own timers would take a minute.
  socket.setTimeout(20_000, () => socket.destroy(new Error('no answer')));
  expect(await text(socket)).toMatch(/^HTTP.1.1 408 .*REQUEST_TIMEOUT/s);
});

test('a wrong list of proxies is named as the setting that it is', () => {
  expect(() => createServer(log, 'nonsense')).toThrow(/^BANCA_TRUSTED_PROXIES .*nonsense/);
});
