import { DEFAULT_OPERATOR } from '@banca/contracts/account-id';
import {
  CURRENCY_HEADER,
  DEMO_HEADER,
  OPERATOR_HEADER,
  scopeHeaders,
  WALLET_OPERATOR_ROUTES,
} from '@banca/contracts/routes/operators';
import { refuse } from '@banca/contracts/codes';
import { ACTOR_HEADER, SEED_ROUTES, WALLET_ROUTES } from '@banca/contracts/routes/services';
import type { Route } from '@banca/contracts/route';
import { describeIssues, plainText } from '@banca/contracts/values';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Context } from '../context.ts';
import { bearerToken } from './keys.ts';
import { Refused } from './refused.ts';
import { createRouter, type Router } from './router.ts';
import { keyChecker } from './service-keys.ts';

const actorName = plainText(128);

/** All that a title's key opens outside the titles. None moves money, or shows a seed that is still secret. */
const OPEN_TO_TITLES: readonly Route[] = [
  WALLET_ROUTES.player,
  WALLET_ROUTES.openRounds,
  WALLET_ROUTES.settlements,
  WALLET_ROUTES.switchedOff,
  WALLET_OPERATOR_ROUTES.operators,
  SEED_ROUTES.revealedSeed,
];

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
  demo?: boolean;
}

export type ServiceRouter = Router<{ anyone: null; service: ServiceCaller }>;

function actorOf(request: FastifyRequest): string {
  try {
    return actorName.parse(decodeURIComponent(String(request.headers[ACTOR_HEADER] ?? 'service')));
  } catch {
    throw new Refused(refuse('INVALID_REQUEST', 'Banca-Actor: must be 1 to 128 characters, percent-encoded'));
  }
}

function scopeOf({ headers }: FastifyRequest): Pick<ServiceCaller, 'operator' | 'currency' | 'demo'> {
  const { data, error } = scopeHeaders.safeParse(headers);
  if (error) throw new Refused(refuse('INVALID_REQUEST', describeIssues(error)));
  return {
    operator: data[OPERATOR_HEADER] ?? DEFAULT_OPERATOR,
    currency: data[CURRENCY_HEADER],
    demo: data[DEMO_HEADER] !== undefined,
  };
}

/** Serves the routes that services call on one another, under the service key. */
export function createServiceRouter(http: FastifyInstance, context: Context): ServiceRouter {
  const kindOfKey = keyChecker(context.env, context.name);
  return createRouter(http, {
    anyone: () => null,
    service: (request, _reply, route) => {
      const kind = kindOfKey(bearerToken(request.headers.authorization));
      if (kind === 'title' && !OPEN_TO_TITLES.includes(route))
        throw new Refused(refuse('FORBIDDEN', "Authorization: a title's key does not open this route"));
      if (kind) return { actor: actorOf(request), at: context.now(), ...scopeOf(request) };
      throw new Refused(refuse('UNAUTHORIZED', 'Authorization: must be Bearer and the service key'));
    },
  });
}
