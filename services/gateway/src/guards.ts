import { accountOf, DEFAULT_OPERATOR, type Scope } from '@banca/contracts/account-id';
import { refuse } from '@banca/contracts/codes';
import { wholeNumber } from '@banca/runtime/config';
import type { Context } from '@banca/runtime/context';
import { bearerToken } from '@banca/runtime/http/keys';
import { Refused } from '@banca/runtime/http/refused';
import { createRouter, type Router } from '@banca/runtime/http/router';
import type { Operators, Wanted } from '@banca/runtime/operators';
import cors from '@fastify/cors';
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { KeyHolder, Keys } from './keys.ts';
import type { SessionRow } from './schema.ts';
import type { Sessions } from './sessions.ts';
import { createThrottle } from './throttle.ts';

/** `playerId` is the account's id. */
export type PlayerCaller = SessionRow & Scope;
type CatalogueReader = Wanted & { demo?: boolean };
export type KeyCaller = KeyHolder & { at: string };
export type PublicRouter = Router<{ anyone: CatalogueReader; player: PlayerCaller; operator: KeyCaller }>;

export interface Callers {
  sessions: Sessions;
  keys: Keys;
  operators: Operators;
}

const STRANGER: Wanted = { operator: DEFAULT_OPERATOR };

/** Who may call what, from where, and how often. */
export async function createPublicRouter(
  { env, now }: Context,
  server: FastifyInstance,
  { sessions, keys, operators }: Callers,
): Promise<PublicRouter> {
  // A preflight carries no token, so any operator's origin passes it. `admit` then holds it to the caller's.
  await server.register(cors, {
    origin: (origin, answer) =>
      answer(null, origin !== undefined && operators.all().some(({ origins }) => origins.includes(origin))),
    methods: ['GET', 'POST', 'PUT', 'DELETE'],
    exposedHeaders: ['location', 'retry-after'],
    maxAge: 600,
  });
  await server.register(rateLimit, { global: false, cache: 50_000 });
  const perCaller = wholeNumber(env, 'BANCA_RATE_LIMIT_PER_SECOND', 300);
  const perDemo = Math.min(perCaller, wholeNumber(env, 'BANCA_DEMO_RATE_LIMIT_PER_SECOND', 30));
  const throttleCaller = createThrottle(server, 'rateKey');
  const throttleOperator = createThrottle(server, 'operatorRateKey');
  const throttleStranger = (request: FastifyRequest, reply: FastifyReply): Promise<void> =>
    throttleCaller(`address ${request.ip}`, perCaller, request, reply);

  /** From memory alone, so that play never waits on the wallet for it. */
  async function admit(
    operator: string,
    request: FastifyRequest,
    reply: FastifyReply,
    counter = 'operator',
  ): Promise<void> {
    const terms = operators.find({ operator });
    const settings = 'settings' in terms ? terms.settings : undefined;
    if (!settings?.origins.includes(request.headers.origin ?? ''))
      reply.removeHeader('access-control-allow-origin');
    if (settings?.rateLimitPerSecond)
      await throttleOperator(`${counter} ${operator}`, settings.rateLimitPerSecond, request, reply);
  }

  /** An ended session still tells whose odds to show. Any other token is ignored, as it was in 1.0. */
  async function catalogueReader(token: string | undefined): Promise<CatalogueReader> {
    const key = await keys.authenticate(token);
    if (key) return { operator: key.operator };
    const session = await sessions.find(token);
    if (!session) return STRANGER;
    const { operator, currency, demo } = accountOf(session.playerId);
    return { operator, currency, demo };
  }

  return createRouter(server, {
    anyone: async (request, reply, { path }) => {
      // A load balancer's probes must not be crowded out by its other traffic.
      if (path.startsWith('/v1/')) await throttleStranger(request, reply);
      return path.startsWith('/v1/games')
        ? catalogueReader(bearerToken(request.headers.authorization))
        : STRANGER;
    },
    player: async (request, reply) => {
      const token = bearerToken(request.headers.authorization);
      const session = await sessions.authenticate(token).catch(async (error: unknown) => {
        if (error instanceof Refused) await throttleStranger(request, reply);
        throw error;
      });
      const account = accountOf(session.playerId);
      await throttleCaller(`player ${session.playerId}`, account.demo ? perDemo : perCaller, request, reply);
      // Demos are counted apart, so that they use up nothing of real players' rate.
      await admit(account.operator, request, reply, account.demo ? 'demos' : 'operator');
      return { ...account, ...session };
    },
    // A route that declares no permission is the administrator's alone.
    operator: async (request, reply, { permission = 'deployment' }) => {
      const key = await keys.authenticate(bearerToken(request.headers.authorization));
      if (!key) {
        await throttleStranger(request, reply);
        throw new Refused(refuse('UNAUTHORIZED', "Authorization: must be Bearer and the operator's key"));
      }
      // The feed is counted apart, so that its consumers use up nothing of the players' rate.
      await admit(key.operator, request, reply, permission === 'feed' ? 'feed' : 'operator');
      if (key.permissions.includes(permission)) return { ...key, at: now() };
      throw new Refused(refuse('FORBIDDEN', `this needs "${permission}", which a ${key.role} key lacks`));
    },
  });
}
