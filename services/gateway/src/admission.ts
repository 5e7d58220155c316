import type { Socket } from 'node:net';
import { refuse } from '@banca/contracts/codes';
import { type Env, wholeNumber } from '@banca/runtime/config';
import { Refused } from '@banca/runtime/http/refused';
import { sendProblem } from '@banca/runtime/http/server';
import type { FastifyContextConfig, FastifyInstance, FastifyRequest } from 'fastify';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** A route outside `/v1` that is bounded as those in it are. */
    isApi?: boolean;
  }
}

export const API_ROUTE: FastifyContextConfig = { isApi: true };

/** A request in hand. It has a caller while it counts against a player's bound, or an address's. */
interface Slot {
  caller?: string;
}

function awaitsBody({ raw, headers }: FastifyRequest): boolean {
  return (
    !raw.complete && (Number(headers['content-length']) > 0 || headers['transfer-encoding'] !== undefined)
  );
}

/**
 * Bounds the API requests in hand, and so the memory that they hold, whatever is slow behind them. Each player, and
 * each address without a token, has a smaller bound, so that none can take the whole. An operator's or a casino's
 * request counts against its address until its body has come. The result takes a request out of the count, for a
 * route that waits by design and has a bound of its own.
 */
export function limitWaitingRequests(server: FastifyInstance, env: Env): (request: FastifyRequest) => void {
  const limit = wholeNumber(env, 'BANCA_MAX_WAITING_REQUESTS', 5000);
  const callerLimit = wholeNumber(env, 'BANCA_MAX_WAITING_PER_PLAYER', 100);
  const bySocket = new WeakMap<Socket, Map<FastifyRequest, Slot>>();
  const byCaller = new Map<string, number>();
  let inHand = 0;

  function leaveCaller(slot: Slot): void {
    if (slot.caller === undefined) return;
    const left = (byCaller.get(slot.caller) ?? 1) - 1;
    if (left === 0) byCaller.delete(slot.caller);
    else byCaller.set(slot.caller, left);
    slot.caller = undefined;
  }

  function release(slots: Map<FastifyRequest, Slot> | undefined, request: FastifyRequest): void {
    const slot = slots?.get(request);
    if (!slot) return;
    slots?.delete(request);
    inHand -= 1;
    leaveCaller(slot);
  }

  /** A pipelined reply that is still queued when its connection closes gets no event of its own. */
  function slotsOf(socket: Socket): Map<FastifyRequest, Slot> {
    const known = bySocket.get(socket);
    if (known) return known;
    const slots = new Map<FastifyRequest, Slot>();
    bySocket.set(socket, slots);
    socket.once('close', () => {
      for (const request of slots.keys()) release(slots, request);
    });
    return slots;
  }

  server.addHook('onRequest', (request, reply, done) => {
    const { url, config } = request.routeOptions;
    if (!url?.startsWith('/v1/') && !config.isApi) return done();
    if (inHand >= limit)
      return void sendProblem(reply, refuse('OVERLOADED', `${limit} requests are already waiting`));
    const slots = slotsOf(request.socket).set(request, {});
    inHand += 1;
    reply.raw.once('close', () => release(slots, request));
    done();
  });

  // After the route's guard, which sets the rate limit's key, and before the body is read.
  server.addHook('preParsing', (request, reply, _body, done) => {
    const slot = bySocket.get(request.socket)?.get(request);
    if (!slot) return done();
    const rateKey = request.getDecorator<string>('rateKey');
    if (!rateKey && !awaitsBody(request)) return done();
    const caller = rateKey || `body from ${request.ip}`;
    const count = byCaller.get(caller) ?? 0;
    if (count >= callerLimit) {
      reply.header('retry-after', '1');
      return done(new Refused(refuse('RATE_LIMITED', `at most ${callerLimit} requests may wait at once`)));
    }
    slot.caller = caller;
    byCaller.set(caller, count + 1);
    if (!rateKey) request.raw.once('end', () => leaveCaller(slot));
    done();
  });

  // A refusal counts against no caller, so it must not keep its slot while it queues behind a slow reply.
  server.addHook('onError', (request, _reply, _error, done) => {
    const slots = bySocket.get(request.socket);
    if (slots?.get(request)?.caller === undefined) release(slots, request);
    done();
  });

  return (request) => release(bySocket.get(request.socket), request);
}
