import type { Socket } from 'node:net';
import { refuse } from '@banca/contracts/codes';
import { type Env, wholeNumber } from '@banca/runtime/config';
import { sendProblem } from '@banca/runtime/http/server';
import type { FastifyInstance } from 'fastify';

/** Bounds the API requests in hand, and so the memory that they hold, whatever is slow behind them. */
export function limitWaitingRequests(server: FastifyInstance, env: Env): void {
  const limit = wholeNumber(env, 'BANCA_MAX_WAITING_REQUESTS', 5000);
  const shares = new WeakMap<Socket, { count: number }>();
  let inHand = 0;

  /** A pipelined reply that is still queued when its connection closes gets no event of its own. */
  function shareOf(socket: Socket): { count: number } {
    const known = shares.get(socket);
    if (known) return known;
    const share = { count: 0 };
    shares.set(socket, share);
    socket.once('close', () => {
      inHand -= share.count;
      share.count = 0;
    });
    return share;
  }

  server.addHook('onRequest', (request, reply, done) => {
    if (!request.routeOptions.url?.startsWith('/v1/')) return done();
    if (inHand >= limit)
      return void sendProblem(reply, refuse('OVERLOADED', `${limit} requests are already waiting`));
    const share = shareOf(request.socket);
    inHand += 1;
    share.count += 1;
    reply.raw.once('close', () => {
      if (share.count === 0) return;
      inHand -= 1;
      share.count -= 1;
    });
    done();
  });
}
