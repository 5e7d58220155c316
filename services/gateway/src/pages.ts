import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { PAGES_FOLDER, serveTitleFiles, type TitleFolder } from './title-files.ts';

const POLICY =
  "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'self'";

/** An operator may frame the games, the back office frames its replay, and no one may frame the back office. */
function framingOf(url: string): string {
  if (/^\/(index\.html)?(\?|$)/.test(url)) return '';
  return `; frame-ancestors ${url === '/replay' ? "'self'" : "'none'"}`;
}

/** The web client, the back office and the API's page. */
export async function servePages(server: FastifyInstance, titles: readonly TitleFolder[]): Promise<void> {
  await server.register(async (pages) => {
    pages.addHook('onRequest', async (request, reply) => {
      reply
        .header('content-security-policy', POLICY + framingOf(request.url))
        .header('x-content-type-options', 'nosniff')
        .header('referrer-policy', 'no-referrer');
    });
    await serveTitleFiles(pages, titles);
    await pages.register(fastifyStatic, {
      root: PAGES_FOLDER,
      extensions: ['html'],
      suppressWarning: true,
    });
  });
}
