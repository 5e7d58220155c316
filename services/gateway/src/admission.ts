import { refuse } from '@banca/contracts/codes';
import { type Env, wholeNumber } from '@banca/runtime/config';
import { sendProblem } from '@banca/runtime/http/server';
import type { FastifyInstance } from 'fastify';

/** Bounds the API requests in hand, and so the memory that they hold, whatever is slow behind them. */
export function limitWaitingRequests(server: FastifyInstance, env: Env): void {
  const limit = wholeNumber(env, 'BANCA_MAX_WAITING_REQUESTS', 5000);
  let inHand = 0;
  const leave = (): void => {
    inHand -= 1;
  };
  server.addHook('onRequest', (request, reply, done) => {
    if (!request.url.startsWith('/v1/')) return done();
    if (inHand >= limit)
      return void sendProblem(reply, refuse('OVERLOADED', `${limit} requests are already waiting`));
    inHand += 1;
    reply.raw.once('close', leave);
    done();
  });
}
