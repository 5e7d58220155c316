import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { type CodeTable, type Refusal, refuse, toProblem } from '@banca/contracts/codes';
import { MathsError } from '@banca/sdk/title';
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { ConfigError, type Env, wholeNumber } from '../config.ts';
import { causeOf, type Logger } from '../log.ts';
import { OutageError } from '../outage.ts';
import { acceptConnectionsFirst } from './accept-first.ts';
import { parseJsonBody } from './json-body.ts';
import { Refused } from './refused.ts';

export const BODY_LIMIT_BYTES = 16_384;
const PROBLEM_TYPE = 'application/problem+json';

export function sendProblem(reply: FastifyReply, refusal: Refusal, codes?: CodeTable): FastifyReply {
  const problem = toProblem(refusal, codes);
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
  if (problem.status === 503) reply.header('retry-after', '1');
  return reply.status(problem.status).type(PROBLEM_TYPE).send(problem);
}

export function refusalFor(error: unknown, request: FastifyRequest, log: Logger): Refusal {
  if (error instanceof Refused) return error.refusal;
  if (error instanceof MathsError) return { ...refuse('INVALID_MATHS', error.message), values: error.fault };
  const route = request.routeOptions.url;
  if (error instanceof OutageError) {
    log.warn({ route, cause: error.message }, 'request failed in an outage');
    return refuse('UNAVAILABLE', 'the bus, the database or another service is not answering');
  }
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  if (status === 413)
    return refuse('PAYLOAD_TOO_LARGE', `body: must be at most ${request.routeOptions.bodyLimit} bytes`);
  if (status === 415) return refuse('UNSUPPORTED_MEDIA_TYPE', 'Content-Type: must be application/json');
  if (status < 500) return refuse('INVALID_REQUEST', causeOf(error).slice(0, 200));
  log.error(
    { route, cause: causeOf(error), stack: error instanceof Error ? error.stack : undefined },
    'request failed',
  );
  return refuse('INTERNAL', 'the request failed; the cause is in the log');
}

/** For requests so broken that Node refuses them before there is a reply object. */
function answerOnSocket(error: Error & { code?: string }, socket: Socket): void {
  if (error.code === 'ECONNRESET' || !socket.writable) return void socket.destroy();
  let refusal = refuse('INVALID_REQUEST', 'the request is not valid HTTP');
  if (error.code === 'HPE_HEADER_OVERFLOW')
    refusal = refuse('HEADERS_TOO_LARGE', 'the headers must be at most 16 KiB');
  if (error.code === 'ERR_HTTP_REQUEST_TIMEOUT')
    refusal = refuse('REQUEST_TIMEOUT', 'the request did not arrive in time');
  const problem = toProblem(refusal);
  const body = JSON.stringify(problem);
  const head = `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}\r\nConnection: close\r\nContent-Type: ${PROBLEM_TYPE}`;
  socket.end(`${head}\r\nContent-Length: ${body.length}\r\n\r\n${body}`, () => socket.destroy());
}

function bareServer(env: Env, trustedProxies: string | undefined): FastifyInstance {
  const requestTimeout = 1000 * wholeNumber(env, 'BANCA_REQUEST_TIMEOUT_SECONDS', 30, 1, 600);
  return Fastify({
    bodyLimit: BODY_LIMIT_BYTES,
    requestTimeout,
    // Node goes by the longer of its two limits, and by default checks them only every 30 seconds.
    http: { requestTimeout, headersTimeout: requestTimeout, connectionsCheckingInterval: 1000 },
    keepAliveTimeout: 1000 * wholeNumber(env, 'BANCA_KEEP_ALIVE_SECONDS', 72, 1, 7200),
    return503OnClosing: false,
    trustProxy: trustedProxies ?? false,
    // Long enough for any id once percent-encoded, so that the contract is what refuses one.
    routerOptions: { maxParamLength: 4096 },
    clientErrorHandler: answerOnSocket,
    frameworkErrors: (_error, _request, reply) =>
      void sendProblem(reply, refuse('INVALID_REQUEST', 'the URL is malformed')),
  });
}

/** A server on which every failure is a problem document. */
export function createServer(
  log: Logger,
  trustedProxies?: string,
  env: Env = {},
  codes?: CodeTable,
): FastifyInstance {
  let server: FastifyInstance;
  try {
    server = bareServer(env, trustedProxies);
  } catch (error) {
    if (!trustedProxies || error instanceof ConfigError) throw error;
    throw new ConfigError(
      `BANCA_TRUSTED_PROXIES must be addresses or ranges, with commas; ${causeOf(error)}`,
    );
  }
  acceptConnectionsFirst(server);
  // A kept-alive connection whose reply comes after the close began would otherwise hold the close up.
  let closer: NodeJS.Timeout | undefined;
  server.addHook('preClose', async () => {
    closer = setInterval(() => server.server.closeIdleConnections(), 50);
  });
  server.addHook('onClose', async () => clearInterval(closer));
  server.removeAllContentTypeParsers();
  server.addContentTypeParser(
    'application/json',
    { parseAs: 'buffer' },
    async (_request: FastifyRequest, bytes: Buffer) => parseJsonBody(bytes),
  );
  server.setErrorHandler((error, request, reply) =>
    sendProblem(reply, refusalFor(error, request, log), codes),
  );
  server.setNotFoundHandler((request, reply) =>
    sendProblem(reply, refuse('NOT_FOUND', `there is no ${request.method} route at this path`)),
  );
  return server;
}

/** Returns the address that a browser on this machine would use. */
export async function listen(server: FastifyInstance, host: string, port: number): Promise<string> {
  try {
    return await server.listen({ host, port, backlog: 4096 });
  } catch (error) {
    throw new ConfigError(`cannot listen on ${host} port ${port}: ${causeOf(error)}`);
  }
}
