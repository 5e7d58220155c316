import { assetPath } from '@banca/runtime/assets';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const POLICY =
  "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'self'";

/** The web client. An operator may frame the games, but no one may frame the back office. */
export async function servePages(server: FastifyInstance): Promise<void> {
  await server.register(async (pages) => {
    pages.addHook('onRequest', async (request, reply) => {
      const framing = /^\/(\?|$|index\.html)/.test(request.url) ? '' : "; frame-ancestors 'none'";
      reply
        .header('content-security-policy', POLICY + framing)
        .header('x-content-type-options', 'nosniff')
        .header('referrer-policy', 'no-referrer');
    });
    await pages.register(fastifyStatic, {
      root: assetPath('packages/web/dist'),
      extensions: ['html'],
      suppressWarning: true,
    });
  });
}
