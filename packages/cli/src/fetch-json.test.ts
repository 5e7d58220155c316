import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { fetchJson } from './fetch-json.ts';

test.for([
  [200, '<html>A lobby</html>', '/series is not a series: the reply is not JSON'],
  [200, '{"seriesId": 7}', '/series is not a series: tickets: '],
  [404, 'Not found', '/series answered 404'],
])('a reply of %i %s is refused with its cause', async ([status, body, cause], { onTestFinished }) => {
  const server = createServer((_request, reply) => reply.writeHead(status).end(body)).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const url = new URL(`http://127.0.0.1:${server.address().port}/series`);
  await expect(fetchJson(url, z.object({ tickets: z.int() }), 'a series')).rejects.toThrow(cause);
});
