import { scopeHeaders } from '../routes/operators.ts';
import { z } from 'zod';
import { type Code, type CodeTable, problem } from '../codes.ts';
import type { Route } from '../route.ts';
import { PUBLIC_ROUTES, readiness } from '../routes/public.ts';
import { requestId, slug, uuid } from '../values.ts';
import { parametersOf, type Schemas } from './json-schema.ts';
import type { DocumentedTitle } from './titles.ts';

type Fields = Record<string, unknown>;

const deferred = z.object({ roundId: uuid, game: slug, status: z.literal('pending') });
const idempotencyHeader = z.object({
  'Idempotency-Key': requestId.describe(
    'Yours to choose. A repeat gets the same answer, and moves no money again',
  ),
});
const actorHeader = z.object({
  'Banca-Actor': z.string().optional().describe('Whom the operator log should name, percent-encoded'),
});

const SECURITY = {
  anyone: [],
  player: [{ session: [] }],
  operator: [{ operatorKey: [] }],
  service: [{ serviceKey: [] }],
};

interface DocumentedRoute extends Route {
  examples?: Fields;
}

/** Betting and acting take each title's own bodies, and give its own refusals. */
export function withTitles(route: Route, titles: readonly DocumentedTitle[]): DocumentedRoute {
  const refusalsOn = (request: 'bet' | 'action'): Route['refusals'] => {
    const own = titles
      .flatMap(({ api }) => Object.entries(api.refusals ?? {}))
      .flatMap(([code, { on }]) => (on?.includes(request) ? [code as Uppercase<string>] : []));
    return [...new Set([...(route.refusals ?? []), ...own])];
  };
  if (route === PUBLIC_ROUTES.act) return { ...route, refusals: refusalsOn('action') };
  if (route !== PUBLIC_ROUTES.bet) return route;
  const { game: _game, stakeCents: _stakeCents, ...ofEveryBet } = PUBLIC_ROUTES.bet.body.shape;
  return {
    ...route,
    refusals: refusalsOn('bet'),
    documentedBody: z.union(
      titles.map(({ id, name, bet }) =>
        z.strictObject({ game: z.literal(id), ...ofEveryBet, ...bet.shape }).meta({ title: `${name} bet` }),
      ),
    ),
    examples: Object.fromEntries(
      titles.map(({ id, name, api }) => [id, { summary: name, value: { game: id, ...api.exampleBet } }]),
    ),
  };
}

function bodyOf(route: Route): z.ZodType | undefined {
  return route.documentedBody ?? route.body;
}

/** The schemas that `operationOf` will ask for. */
export function schemasOf(route: Route): z.ZodType[] {
  return [bodyOf(route), route.reply, deferred].filter((schema) => schema !== undefined);
}

/** The codes that a route is known to give. Those of overload and outage, which any route can, are left out. */
function refusalsOf(route: Route): string[] {
  const common: (Code | false | undefined)[] = [
    (route.params ?? route.query ?? route.body) && 'INVALID_REQUEST',
    route.needsIdempotencyKey && 'IDEMPOTENCY_KEY_REQUIRED',
    route.needsIdempotencyKey && 'IDEMPOTENCY_CONFLICT',
    route.caller !== 'anyone' && 'UNAUTHORIZED',
    route.caller === 'operator' && 'FORBIDDEN',
    route.caller === 'player' && 'SESSION_EXPIRED',
  ];
  return [...common.filter((code) => typeof code === 'string'), ...(route.refusals ?? [])];
}

function parameters(place: string, object: z.ZodObject | undefined): Fields[] {
  return (object ? parametersOf(object) : []).map(
    ({ name, required, schema: { description, ...schema } }) => ({
      name,
      in: place,
      required,
      description,
      schema,
    }),
  );
}

function responses(route: Route, schemas: Schemas, codes: CodeTable): Fields {
  const json = (schema: z.ZodType, type = 'application/json'): Fields => ({
    [type]: { schema: schemas.of(schema) },
  });
  const content = { 'application/problem+json': { schema: schemas.of(problem) } };
  const all: Fields = {
    [route.status ?? (route.reply ? 200 : 204)]: {
      description: 'Done',
      content: route.reply && json(route.reply, route.replyType),
    },
    default: { description: 'Any other refusal, such as `RATE_LIMITED` or `UNAVAILABLE`', content },
  };
  if (route.mayDefer)
    all[202] = {
      description: 'No answer came in time, and the request goes on. Send it again under the same key',
      headers: { Location: { description: 'Where to read the round', schema: { type: 'string' } } },
      content: json(deferred),
    };
  if (route.reply === readiness) all[503] = { description: 'Not ready', content: json(readiness) };
  const lines = new Map<number, string[]>();
  for (const code of refusalsOf(route)) {
    const known = codes[code];
    if (!known) throw new Error(`${route.path} lists the refusal ${code}, which is not declared`);
    const [status, meaning] = known;
    lines.set(status, [...(lines.get(status) ?? []), `- \`${code}\`: ${meaning}`]);
  }
  for (const [status, ofStatus] of lines) all[status] = { description: ofStatus.join('\n'), content };
  return all;
}

function requestBody(route: DocumentedRoute, schemas: Schemas): Fields | undefined {
  const body = bodyOf(route);
  if (!body) return undefined;
  const { examples } = route;
  const files = (route.uploadTypes ?? []).map((type) => [type, { schema: { type: 'string' } }]);
  return {
    required: body.def.type !== 'optional',
    content: { ...Object.fromEntries(files), 'application/json': { schema: schemas.of(body), examples } },
  };
}

/** A route as an OpenAPI operation. */
export function operationOf(route: DocumentedRoute, schemas: Schemas, codes: CodeTable): Fields {
  return {
    summary: route.summary,
    description: route.description,
    security: SECURITY[route.caller],
    'x-permission': route.caller === 'operator' ? route.permission : undefined,
    parameters: [
      ...parameters('path', route.params),
      ...parameters('query', route.query),
      ...parameters('header', route.needsIdempotencyKey && idempotencyHeader),
      ...parameters('header', route.caller === 'service' && route.method !== 'GET' ? actorHeader : undefined),
      ...parameters(
        'header',
        route.caller === 'service' && !route.path.includes('{playerId}') ? scopeHeaders : undefined,
      ),
    ],
    requestBody: requestBody(route, schemas),
    responses: responses(route, schemas, codes),
  };
}
