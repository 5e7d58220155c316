import { z } from 'zod';
import { CODES, type Code, problem } from '../codes.ts';
import type { Route } from '../route.ts';
import { OPERATOR_ROUTES } from '../routes/operator.ts';
import { PUBLIC_ROUTES, readiness } from '../routes/public.ts';
import { BESOURO_ROUTES } from '../routes/series.ts';
import { FLIP_ROUTES } from '../routes/services.ts';
import { prizeTableFile } from '../titles/besouro-turbo.ts';
import { caseFile } from '../titles/flip.ts';
import { requestId, slug, uuid } from '../values.ts';
import { parametersOf, type Schemas } from './json-schema.ts';
import { TITLE_CONTRACTS } from './titles.ts';

type Fields = Record<string, unknown>;

const TITLES = Object.entries(TITLE_CONTRACTS);
const anyTitlesBet = z.union(
  TITLES.map(([game, { name, bet }]) =>
    z.strictObject({ game: z.literal(game), ...bet.shape }).meta({ title: `${name} bet` }),
  ),
);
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

/** Bodies that the router lets through for a title to check. */
const CHECKED_LATER = new Map<Route, z.ZodType>([
  [PUBLIC_ROUTES.bet, anyTitlesBet],
  [OPERATOR_ROUTES.publishCase, caseFile],
  [OPERATOR_ROUTES.publishPrizeTable, prizeTableFile],
  [FLIP_ROUTES.publishCase, caseFile],
  [BESOURO_ROUTES.publishTable, prizeTableFile],
]);

function bodyOf(route: Route): z.ZodType | undefined {
  return CHECKED_LATER.get(route) ?? route.body;
}

/** The schemas that `operationOf` will ask for. */
export function schemasOf(route: Route): z.ZodType[] {
  return [bodyOf(route), route.reply, deferred].filter((schema) => schema !== undefined);
}

/** The codes that a route is known to give. Those of overload and outage, which any route can, are left out. */
function refusalsOf(route: Route): Code[] {
  const common: (Code | false | undefined)[] = [
    (route.params ?? route.query ?? route.body) && 'INVALID_REQUEST',
    route.needsIdempotencyKey && 'IDEMPOTENCY_KEY_REQUIRED',
    route.needsIdempotencyKey && 'IDEMPOTENCY_CONFLICT',
    route.caller !== 'anyone' && 'UNAUTHORIZED',
    route.caller === 'player' && 'SESSION_EXPIRED',
  ];
  return [...common.filter((code) => typeof code === 'string'), ...((route.refusals ?? []) as Code[])];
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

function responses(route: Route, schemas: Schemas): Fields {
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
  const codes = refusalsOf(route);
  for (const status of new Set(codes.map((code) => CODES[code][0]))) {
    const lines = codes
      .filter((code) => CODES[code][0] === status)
      .map((code) => `- \`${code}\`: ${CODES[code][1]}`);
    all[status] = { description: lines.join('\n'), content };
  }
  return all;
}

function requestBody(route: Route, schemas: Schemas): Fields | undefined {
  const body = bodyOf(route);
  if (!body) return undefined;
  const bets = TITLES.map(([game, { name, exampleBet }]) => [
    game,
    { summary: name, value: { game, ...exampleBet } },
  ]);
  const examples = body === anyTitlesBet ? (Object.fromEntries(bets) as Fields) : undefined;
  const files = (route.uploadTypes ?? []).map((type) => [type, { schema: { type: 'string' } }]);
  return {
    required: true,
    content: { ...Object.fromEntries(files), 'application/json': { schema: schemas.of(body), examples } },
  };
}

/** A route as an OpenAPI operation. */
export function operationOf(route: Route, schemas: Schemas): Fields {
  return {
    summary: route.summary,
    description: route.description,
    security: SECURITY[route.caller],
    parameters: [
      ...parameters('path', route.params),
      ...parameters('query', route.query),
      ...parameters('header', route.needsIdempotencyKey && idempotencyHeader),
      ...parameters('header', route.caller === 'service' && route.method !== 'GET' ? actorHeader : undefined),
    ],
    requestBody: requestBody(route, schemas),
    responses: responses(route, schemas),
  };
}
