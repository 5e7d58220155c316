import { refuse } from '@banca/contracts/codes';
import { ConfigError, checkSecret, type Env, secret, wholeNumber } from '@banca/runtime/config';
import type { Context } from '@banca/runtime/context';
import { bearerToken, sameKey } from '@banca/runtime/http/keys';
import { Refused } from '@banca/runtime/http/refused';
import { createRouter, type Router } from '@banca/runtime/http/router';
import type { Actor } from '@banca/runtime/operator-log';
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { SessionRow } from './schema.ts';
import type { Sessions } from './sessions.ts';

export type PublicRouter = Router<{ anyone: null; player: SessionRow; operator: Actor }>;

type Throttle = (key: string, request: FastifyRequest, reply: FastifyReply) => Promise<void>;

/** The main key acts as "operator". Each further key has a name, which the operator log shows. */
function operatorKeys(env: Env): [name: string, key: string][] {
  const named = (env.BANCA_OPERATOR_KEYS ?? '')
    .split(',')
    .filter(Boolean)
    .map((entry): [string, string] => {
      const [, name, key] = /^\s*([\w.@-]{1,64}):(\S+)\s*$/.exec(entry) ?? [];
      if (!name || !key)
        throw new ConfigError('BANCA_OPERATOR_KEYS must be name:key pairs, separated by commas');
      return [name, checkSecret(`the key of ${name} in BANCA_OPERATOR_KEYS`, key)];
    });
  return [['operator', secret(env, 'BANCA_OPERATOR_KEY')], ...named];
}

function createThrottle(server: FastifyInstance, perSecond: number): Throttle {
  server.decorateRequest('rateKey', '');
  const count = server.createRateLimit({
    max: perSecond,
    timeWindow: 1000,
    keyGenerator: (request) => request.getDecorator<string>('rateKey'),
  });
  return async (key, request, reply) => {
    request.setDecorator('rateKey', key);
    const tally = await count(request);
    if (tally.isAllowed || !tally.isExceeded) return;
    reply.header('retry-after', '1');
    throw new Refused(refuse('RATE_LIMITED', `at most ${perSecond} requests a second are allowed`));
  };
}

/** Who may call what, and how often. The operator is trusted, and is bounded by the limit on waiting requests alone. */
export async function createPublicRouter(
  { env, now }: Context,
  server: FastifyInstance,
  sessions: Sessions,
): Promise<PublicRouter> {
  const keys = operatorKeys(env);
  await server.register(rateLimit, { global: false, cache: 50_000 });
  const throttle = createThrottle(server, wholeNumber(env, 'BANCA_RATE_LIMIT_PER_SECOND', 300));
  const throttleStranger = (request: FastifyRequest, reply: FastifyReply): Promise<void> =>
    throttle(`address ${request.ip}`, request, reply);

  return createRouter(server, {
    anyone: async (request, reply) => {
      // A load balancer's probes must not be crowded out by its other traffic.
      if (request.routeOptions.url?.startsWith('/v1/')) await throttleStranger(request, reply);
      return null;
    },
    player: async (request, reply) => {
      const token = bearerToken(request.headers.authorization);
      const session = await sessions.authenticate(token).catch(async (error: unknown) => {
        if (error instanceof Refused) await throttleStranger(request, reply);
        throw error;
      });
      await throttle(`player ${session.playerId}`, request, reply);
      return session;
    },
    operator: async (request, reply) => {
      const token = bearerToken(request.headers.authorization);
      const [match] = keys.filter(([, key]) => sameKey(token, key));
      if (match) return { actor: match[0], at: now() };
      await throttleStranger(request, reply);
      throw new Refused(refuse('UNAUTHORIZED', "Authorization: must be Bearer and the operator's key"));
    },
  });
}
