import { readFileSync } from 'node:fs';
import { SERVICES } from '@banca/contracts/services';
import { assetPath } from '@banca/runtime/assets';
import type { FastifyInstance } from 'fastify';

type Generate = (version: string) => Promise<object>;

/** Imported on demand, so that a gateway that is never asked for them does not hold them. */
const GENERATORS = new Map<string, Generate>([
  [
    '/openapi.json',
    async (version) => (await import('@banca/contracts/documents/openapi')).gatewayOpenApi(version),
  ],
  [
    '/asyncapi.json',
    async (version) => (await import('@banca/contracts/documents/asyncapi')).asyncApi(version),
  ],
  ...SERVICES.map((service): [string, Generate] => [
    `/openapi/${service}.json`,
    async (version) =>
      (await import('@banca/contracts/documents/openapi')).serviceOpenApi(
        service,
        version,
        8090 + SERVICES.indexOf(service),
      ),
  ]),
]);

async function textOf(generate: Generate): Promise<string> {
  const { version } = JSON.parse(readFileSync(assetPath('package.json'), 'utf8')) as { version: string };
  return JSON.stringify(await generate(version));
}

/** Every API document as it is served, by its path. */
export async function allDocuments(): Promise<Record<string, unknown>> {
  const documents: Record<string, unknown> = {};
  for (const [path, generate] of GENERATORS) documents[path] = JSON.parse(await textOf(generate));
  return documents;
}

export function serveDocuments(server: FastifyInstance): void {
  for (const [path, generate] of GENERATORS) {
    let text: string | undefined;
    server.get(path, async (_request, reply) => {
      text ??= await textOf(generate);
      // Editors and client generators on other sites may read them.
      return reply.type('application/json').header('access-control-allow-origin', '*').send(text);
    });
  }
}
