import { refuse } from '@banca/contracts/codes';
import { OUTSIDE_WALLET_SERVICE_ROUTES } from '@banca/contracts/routes/outside-wallet';
import { describeIssues, slug } from '@banca/contracts/values';
import type { Dialect, GameServer } from '@banca/dialects/dialect';
import { DIALECTS } from '@banca/dialects/dialects';
import { textOrNumber } from '@banca/dialects/launch-fields';
import { wholeNumber } from '@banca/runtime/config';
import type { Context } from '@banca/runtime/context';
import { parseJsonBody } from '@banca/runtime/http/json-body';
import { Refused } from '@banca/runtime/http/refused';
import { refusalFor } from '@banca/runtime/http/server';
import type { Operators } from '@banca/runtime/operators';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { API_ROUTE } from '../admission.ts';
import { createThrottle } from '../throttle.ts';

/** Launch calls carry many fields that Banca has no use for. */
const BODY_LIMIT_BYTES = 65_536;

/** The operator's name is all that is read of a body before its signature is checked. */
function operatorNamedIn(bytes: Buffer, { operatorField }: Dialect): string | undefined {
  try {
    return z.object({ [operatorField]: textOrNumber.pipe(slug) }).parse(JSON.parse(bytes.toString()))[
      operatorField
    ];
  } catch {
    return undefined;
  }
}

/** The calls that casinos make in each dialect. They are signed, and take no bearer key. */
export async function launchRoutes(
  { ask, env, log }: Context,
  server: FastifyInstance,
  operators: Operators,
  gameServerOf: (operator: string, dialect: string, request: FastifyRequest) => GameServer,
): Promise<void> {
  const throttle = createThrottle(server, 'launchRateKey');
  const perStranger = wholeNumber(env, 'BANCA_RATE_LIMIT_PER_SECOND', 300);

  async function signer(
    name: string,
    dialect: Dialect,
    request: FastifyRequest,
    bytes: Buffer,
  ): Promise<string | undefined> {
    const id = operatorNamedIn(bytes, dialect);
    const signature = request.headers[dialect.signatureHeader];
    if (id === undefined || typeof signature !== 'string') return undefined;
    const body = { dialect: name, signature, bodyBase64: bytes.toString('base64') };
    const { valid } = await ask('wallet', OUTSIDE_WALLET_SERVICE_ROUTES.checkSignature, {
      params: { id },
      body,
    });
    return valid ? id : undefined;
  }

  for (const [name, dialect] of Object.entries(DIALECTS)) {
    const { signatureHeader, operatorField } = dialect;
    const unsigned = refuse(
      'UNAUTHORIZED',
      `${signatureHeader}: must be the body's signature, by the ${name} operator that ${operatorField} names`,
    );
    await server.register(async (scope) => {
      scope.removeAllContentTypeParsers();
      scope.addContentTypeParser(
        '*',
        { parseAs: 'buffer' },
        async (_: FastifyRequest, bytes: Buffer) => bytes,
      );
      scope.setErrorHandler((error, request, reply) => {
        const { status, body } = dialect.failure(refusalFor(error, request, log));
        return reply.status(status).send(body);
      });
      for (const [path, route] of Object.entries(dialect.routes)) {
        const options = { bodyLimit: BODY_LIMIT_BYTES, config: API_ROUTE };
        scope.post<{ Body?: Buffer }>(path, options, async (request, reply) => {
          const bytes = request.body ?? Buffer.alloc(0);
          const operator = await signer(name, dialect, request, bytes);
          if (operator === undefined) {
            await throttle(`address ${request.ip}`, perStranger, request, reply);
            throw new Refused(unsigned);
          }
          const { rateLimitPerSecond } = (await operators.terms({ operator })).settings;
          if (rateLimitPerSecond) await throttle(`operator ${operator}`, rateLimitPerSecond, request, reply);
          const { data, error } = route.body.safeParse(parseJsonBody(bytes));
          if (error) throw new Refused(refuse('INVALID_REQUEST', describeIssues(error)));
          reply.header('cache-control', 'no-store');
          return route.answer(data, gameServerOf(operator, name, request));
        });
      }
    });
  }
}
