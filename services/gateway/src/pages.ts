import { DEFAULT_OPERATOR } from '@banca/contracts/account-id';
import type { Operator } from '@banca/contracts/operator';
import type { Operators } from '@banca/runtime/operators';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { PAGES_FOLDER, serveTitleFiles, type TitleFolder } from './title-files.ts';

const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'self'; img-src 'self' data:";
/** A URL's host may hold marks, such as `;` and `*`, that mean something else in a policy. */
const PLAIN_ORIGIN = /^https?:\/\/[\w.-]+(:\d+)?$/;

function pictureOrigins({ origins, imageOrigins }: Operator): string[] {
  return [...origins, ...imageOrigins].filter((origin) => PLAIN_ORIGIN.test(origin));
}

/** A page gets its policy before its session is known, so its address says whose pictures it may show. */
export function pagePathOf(operator: Operator): string {
  const isPlain = operator.id === DEFAULT_OPERATOR || pictureOrigins(operator).length === 0;
  return isPlain ? '/' : `/?operator=${operator.id}`;
}

/** An operator may frame the games and replay links, the back office frames its replay, and no one may frame the back office. */
function framingOf(url: string): string {
  if (/^\/(index\.html|watch)?(\?|$)/.test(url)) return '';
  return `; frame-ancestors ${/^\/replay(\?|$)/.test(url) ? "'self'" : "'none'"}`;
}

/** The web client, the back office and the API's page. */
export async function servePages(
  server: FastifyInstance,
  titles: readonly TitleFolder[],
  operators: Operators,
): Promise<void> {
  await server.register(async (pages) => {
    pages.addHook('onRequest', async (request, reply) => {
      const operator = new URLSearchParams(request.url.split('?')[1]).get('operator') ?? DEFAULT_OPERATOR;
      const terms = operators.find({ operator });
      const pictures = 'settings' in terms ? pictureOrigins(terms.settings) : [];
      reply
        .header('content-security-policy', [POLICY, ...pictures].join(' ') + framingOf(request.url))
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
