import { type Code, refuse } from '@banca/contracts/codes';
import type { Caller, Parsed, Route } from '@banca/contracts/route';
import { describeIssues, requestId } from '@banca/contracts/values';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import type { z } from 'zod';
import { Refused } from './refused.ts';

export interface Call<R extends Route, Who> {
  params: Parsed<R, 'params'>;
  query: Parsed<R, 'query'>;
  body: Parsed<R, 'body'>;
  /** The Idempotency-Key, on routes that need one. */
  requestId: string;
  who: Who;
  request: FastifyRequest;
  reply: FastifyReply;
}

type Answer<R extends Route> = Parsed<R, 'reply'> | FastifyReply;

/** `Callers` says what is known of each kind of caller once it is authenticated. */
export type Router<Callers extends Partial<Record<Caller, unknown>>> = <
  R extends Route & { caller: keyof Callers },
>(
  route: R,
  handle: (call: Call<R, Callers[R['caller']]>) => Promise<Answer<R>>,
) => void;

export type Guards<Callers> = {
  [C in keyof Callers]: (
    request: FastifyRequest,
    reply: FastifyReply,
    route: Route,
  ) => Callers[C] | Promise<Callers[C]>;
};

function checked(
  schema: z.ZodType | undefined,
  value: unknown,
  subject: string,
  code: Code = 'INVALID_REQUEST',
): unknown {
  if (!schema) return undefined;
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new Refused(refuse(code, describeIssues(parsed.error, subject)));
  return parsed.data;
}

/** Serves routes from their contracts. The caller is checked before the body is read. */
export function createRouter<Callers extends Partial<Record<Caller, unknown>>>(
  server: FastifyInstance,
  guards: Guards<Callers>,
): Router<Callers> {
  server.decorateRequest('who', null);
  return (route, handle) => {
    const guard = guards[route.caller];
    const options: RouteOptions = {
      method: route.method,
      url: route.path.replace(/\{(\w+)\}/g, ':$1'),
      bodyLimit: route.bodyLimitBytes,
      onRequest: async (request, reply) => request.setDecorator('who', await guard(request, reply, route)),
      handler: (request, reply) => {
        const keySchema = route.needsIdempotencyKey && requestId;
        const call = {
          requestId:
            checked(
              keySchema,
              request.headers['idempotency-key'] ?? '',
              'Idempotency-Key',
              'IDEMPOTENCY_KEY_REQUIRED',
            ) ?? '',
          params: checked(route.params, request.params, 'path'),
          query: checked(route.query, request.query, 'query'),
          body: checked(route.body, request.body, 'body'),
          who: request.getDecorator('who'),
          request,
          reply,
        };
        reply.status(route.status ?? (route.reply ? 200 : 204)).header('cache-control', 'no-store');
        return handle(call as Parameters<typeof handle>[0]);
      },
    };
    if (!route.uploadTypes) return void server.route(options);
    // Browsers and curl label a file in many ways, so the handler goes by its bytes.
    void server.register(async (scope) => {
      scope.removeAllContentTypeParsers();
      scope.addContentTypeParser(
        '*',
        { parseAs: 'buffer' },
        async (_: FastifyRequest, bytes: Buffer) => bytes,
      );
      scope.route(options);
    });
  };
}
