import { DEFAULT_OPERATOR } from '@banca/contracts/account-id';
import { CURRENCY_HEADER, OPERATOR_HEADER, scopeHeaders } from '@banca/contracts/routes/operators';
import { refuse } from '@banca/contracts/codes';
import { ACTOR_HEADER } from '@banca/contracts/routes/services';
import { describeIssues, plainText } from '@banca/contracts/values';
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
  /** Whose log the action goes to; `default` if left out. */
  operator?: string;
}

/** A route that names no account acts for this operator and, if it is left out, in the operator's first currency. */
export interface ServiceCaller extends Actor {
  operator: string;
  currency?: string;
}

export type ServiceRouter = Router<{ anyone: null; service: ServiceCaller }>;

function actorOf(request: FastifyRequest): string {
  try {
    return actorName.parse(decodeURIComponent(String(request.headers[ACTOR_HEADER] ?? 'service')));
  } catch {
    throw new Refused(refuse('INVALID_REQUEST', 'Banca-Actor: must be 1 to 128 characters, percent-encoded'));
  }
}

function scopeOf({ headers }: FastifyRequest): Pick<ServiceCaller, 'operator' | 'currency'> {
  const { data, error } = scopeHeaders.safeParse(headers);
  if (error) throw new Refused(refuse('INVALID_REQUEST', describeIssues(error)));
  return { operator: data[OPERATOR_HEADER] ?? DEFAULT_OPERATOR, currency: data[CURRENCY_HEADER] };
}

/** Serves the routes that services call on one another, under the service key. */
export function createServiceRouter(http: FastifyInstance, context: Context): ServiceRouter {
  const serviceKey = secret(context.env, 'BANCA_SERVICE_KEY');
  return createRouter(http, {
    anyone: () => null,
    service: (request) => {
      if (sameKey(bearerToken(request.headers.authorization), serviceKey))
        return { actor: actorOf(request), at: context.now(), ...scopeOf(request) };
      throw new Refused(refuse('UNAUTHORIZED', 'Authorization: must be Bearer and the service key'));
    },
  });
}
