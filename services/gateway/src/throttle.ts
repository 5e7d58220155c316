import { refuse } from '@banca/contracts/codes';
import { Refused } from '@banca/runtime/http/refused';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

export type Throttle = (
  key: string,
  perSecond: number,
  request: FastifyRequest,
  reply: FastifyReply,
) => Promise<void>;

/** Counts requests by key, which it leaves on the request under `name`. Needs @fastify/rate-limit registered. */
export function createThrottle(server: FastifyInstance, name: string): Throttle {
  server.decorateRequest(name, '');
  server.decorateRequest(`${name}Max`, 0);
  const count = server.createRateLimit({
    max: (request) => request.getDecorator<number>(`${name}Max`),
    timeWindow: 1000,
    keyGenerator: (request) => request.getDecorator<string>(name),
  });
  return async (key, perSecond, request, reply) => {
    request.setDecorator(name, key);
    request.setDecorator(`${name}Max`, perSecond);
    const tally = await count(request);
    if (tally.isAllowed || !tally.isExceeded) return;
    reply.header('retry-after', '1');
    throw new Refused(refuse('RATE_LIMITED', `at most ${perSecond} requests a second are allowed`));
  };
}
