import { refuse } from '@banca/contracts/codes';
import { ACTOR_HEADER } from '@banca/contracts/routes/services';
import { plainText } from '@banca/contracts/values';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { secret } from '../config.ts';
import type { Context } from '../context.ts';
import { bearerToken, sameKey } from './keys.ts';
import { Refused } from './refused.ts';
import { createRouter, type Router } from './router.ts';

const actorName = plainText(128);

/** Who is acting, and when. */
export interface Actor {
  actor: string;
  at: string;
}

export type ServiceRouter = Router<{ anyone: null; service: Actor }>;

function actorOf(request: FastifyRequest): string {
  try {
    return actorName.parse(decodeURIComponent(String(request.headers[ACTOR_HEADER] ?? 'service')));
  } catch {
    throw new Refused(refuse('INVALID_REQUEST', 'Banca-Actor: must be 1 to 128 characters, percent-encoded'));
  }
}

/** Serves the routes that services call on one another, under the service key. */
export function createServiceRouter(http: FastifyInstance, context: Context): ServiceRouter {
  const serviceKey = secret(context.env, 'BANCA_SERVICE_KEY');
  return createRouter(http, {
    anyone: () => null,
    service: (request) => {
      if (sameKey(bearerToken(request.headers.authorization), serviceKey))
        return { actor: actorOf(request), at: context.now() };
      throw new Refused(refuse('UNAUTHORIZED', 'Authorization: must be Bearer and the service key'));
    },
  });
}
