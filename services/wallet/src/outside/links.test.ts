import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { Links } from './links.ts';

const NOW = '2026-07-01T15:00:00.000Z';

test("an operator has no more connections than calls in flight, and none of another's at the same host", async () => {
  const server = createServer((request, reply) => {
    if (request.url.startsWith('/sound')) reply.end('{"balance":"1"}');
  });
  let connections = 0;
  await once(server.on('connection', () => connections++).listen(0, '127.0.0.1'), 'listening');
  const walletOf = (operator) => ({
    kind: 'softswiss',
    url: `http://127.0.0.1:${server.address().port}/${operator}`,
    timeoutMs: 600_000,
  });
  const links = new Links(
    { env: { BANCA_WALLET_MAX_CALLS: '4' }, now: () => NOW, db: { read: (work) => work() } },
    { find: ({ operator }) => ({ settings: { wallet: walletOf(operator) } }) },
    { loadKeys: async () => ({ signing: { current: 'secret' } }) },
    () => {},
  );
  onTestFinished(() => links.close().then(() => void server.close()));
  const calls = (link, length) =>
    Array.from({ length }, () => link.balance({ playerId: 'ana', currency: 'BRL', token: null }, NOW));

  void calls(links.of('hanging'), 4);
  const sent = await Promise.all(calls(links.of('sound'), 40));
  expect(sent.map(({ ending }) => ending.status)).toEqual(Array(40).fill('confirmed'));
  expect(connections).toBeLessThanOrEqual(8);
});
