import Fastify, { type FastifyInstance, type FastifyRequest } from 'fastify';
import { type Casino, launchUrlOf, type SignedCall } from './casino.ts';
import type { Reply } from './protocols.ts';

export const WALLET_PATH = '/casino';

export interface CasinoServer {
  url: string;
  walletUrl: string;
  stop(): Promise<void>;
}

/** Serves the casino's wallet on loopback, and whatever `addRoutes` adds. */
export async function serveCasino(
  casino: Casino,
  port = 0,
  addRoutes?: (server: FastifyInstance) => void,
): Promise<CasinoServer> {
  const server = Fastify({ forceCloseConnections: true });
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', { parseAs: 'buffer' }, async (_: FastifyRequest, bytes: Buffer) => bytes);
  server.post<{ Body?: Buffer }>(`${WALLET_PATH}/*`, async (request, reply) => {
    const answer = await casino.answer({
      path: request.url.slice(WALLET_PATH.length),
      headers: request.headers as Record<string, string>,
      body: request.body ?? Buffer.alloc(0),
    });
    if (!answer) return reply.hijack().raw.destroy();
    return reply
      .status(answer.status)
      .type(answer.body.startsWith('<') ? 'text/html' : 'application/json')
      .send(answer.body);
  });
  addRoutes?.(server);
  const url = await server.listen({ host: '127.0.0.1', port, backlog: 4096 });
  return { url, walletUrl: url + WALLET_PATH, stop: () => server.close() };
}

export async function sendToBanca(bancaUrl: string, { path, headers, body }: SignedCall): Promise<Reply> {
  const request = { method: 'POST', headers, body: body.toString(), redirect: 'error' } as const;
  const reply = await fetch(new URL(path, bancaUrl), { ...request, signal: AbortSignal.timeout(30_000) });
  return { status: reply.status, body: await reply.text() };
}

export async function launchAt(bancaUrl: string, call: Promise<SignedCall>): Promise<string> {
  return launchUrlOf(await sendToBanca(bancaUrl, await call));
}
