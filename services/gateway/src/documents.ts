import { servicesOf } from '@banca/contracts/services';
import { VERSION } from '@banca/runtime/assets';
import type { Context } from '@banca/runtime/context';
import type { FastifyInstance } from 'fastify';
import { hasScreen } from './title-files.ts';

type Generate = () => Promise<object>;

/** Imported on demand, so that a gateway that is never asked for them does not hold them. */
function generatorsOf(loaded: Context['titles']): [path: string, Generate][] {
  const titles = loaded.map((title) => ({ ...title, hasScreen: hasScreen(title) }));
  const openApi = (): Promise<typeof import('@banca/contracts/documents/openapi')> =>
    import('@banca/contracts/documents/openapi');
  return [
    ['/openapi.json', async () => (await openApi()).gatewayOpenApi(VERSION, titles)],
    [
      '/asyncapi.json',
      async () => (await import('@banca/contracts/documents/asyncapi')).asyncApi(VERSION, titles),
    ],
    ...servicesOf(titles).map((service): [string, Generate] => [
      `/openapi/${service}.json`,
      async () => (await openApi()).serviceOpenApi(service, VERSION, titles),
    ]),
  ];
}

/** Every API document as it is served, by its path. */
export async function allDocuments(titles: Context['titles']): Promise<Record<string, unknown>> {
  const documents: Record<string, unknown> = {};
  for (const [path, generate] of generatorsOf(titles))
    documents[path] = JSON.parse(JSON.stringify(await generate()));
  return documents;
}

export function serveDocuments(server: FastifyInstance, titles: Context['titles']): void {
  for (const [path, generate] of generatorsOf(titles)) {
    let text: string | undefined;
    server.get(path, async (_request, reply) => {
      text ??= JSON.stringify(await generate());
      // Editors and client generators on other sites may read them.
      return reply.type('application/json').header('access-control-allow-origin', '*').send(text);
    });
  }
}
