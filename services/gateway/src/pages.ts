import { assetPath } from '@banca/runtime/assets';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const POLICY =
  "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'self'";

/** An operator may frame the games, the back office frames its replay, and no one may frame the back office. */
function framingOf(url: string): string {
  if (/^\/(index\.html)?(\?|$)/.test(url)) return '';
  return `; frame-ancestors ${url === '/replay' ? "'self'" : "'none'"}`;
}

/** The web client, the back office and the API's page. */
export async function servePages(server: FastifyInstance): Promise<void> {
  await server.register(async (pages) => {
    pages.addHook('onRequest', async (request, reply) => {
      reply
        .header('content-security-policy', POLICY + framingOf(request.url))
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
