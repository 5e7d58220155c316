import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { createLogger } from '../log.ts';
import { createServer, listen } from './server.ts';

test('a crowd that connects at once is let in before any of it is served', async ({ onTestFinished }) => {
  const server = createServer(createLogger('test', 'silent'));
  let accepted = 0;
  server.server.on('connection', () => accepted++);
  server.get('/', async () => `accepted ${accepted}`);
  const { port, hostname } = new URL(await listen(server, '127.0.0.1', 0));
  onTestFinished(() => server.close());

  const replies = Array.from({ length: 60 }, () => {
    const socket = connect(Number(port), hostname);
    socket.write('GET / HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n');
    return text(socket);
  });
  const bodies = (await Promise.all(replies)).map((reply) => reply.split('\r\n').at(-1));
  expect(new Set(bodies)).toEqual(new Set(['accepted 60']));
});
