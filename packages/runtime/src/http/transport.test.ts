import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { createHttpTransport } from './transport.ts';

async function replica(status: number) {
  const state = { status, calls: 0, url: '' };
  const server = createServer((_request, response) => {
    state.calls++;
    response.writeHead(state.status, { connection: 'close' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  state.url = `http://127.0.0.1:${server.address().port}`;
  return state;
}

test('a replica that answers 503 is passed over and then asked last, and any other answer stands', async () => {
  const [first, second] = [await replica(503), await replica(200)];
  const transport = createHttpTransport({ BANCA_WALLET_URL: `${first.url},${second.url}` }, []);
  const ask = async () => (await transport('wallet', { method: 'GET', path: '/', headers: {} })).status;
  expect([await ask(), await ask(), first.calls]).toEqual([200, 200, 1]);
  second.status = 500;
  expect([await ask(), first.calls]).toEqual([500, 1]);
  second.status = 503;
  expect([await ask(), first.calls]).toEqual([503, 2]);
});
