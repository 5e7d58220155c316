import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { BESOURO_ROUTES } from '@banca/contracts/routes/series';
import { FLIP_ROUTES } from '@banca/contracts/routes/services';
import type { Context } from '@banca/runtime/context';
import { Refused } from '@banca/runtime/http/refused';
import type { FastifyRequest } from 'fastify';
import type { PublicRouter } from '../guards.ts';
import { importCase } from '../import/case.ts';
import type { Imported } from '@banca/sdk/definition';
import { importPrizeTable } from '../import/prize-table.ts';

function bytesOf({ body }: FastifyRequest): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
}

/** The title has the last word on its maths. It speaks of items and indexes, and the operator needs the row. */
async function published<File, Reply>(
  { file, locate }: Imported<File>,
  publish: (file: File) => Promise<Reply>,
): Promise<Reply & { file: File }> {
  try {
    return { ...(await publish(file)), file };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    throw new Refused({ ...error.refusal, detail: locate(error.refusal.detail) });
  }
}

/** A file is read whole before the title hears of it, and the title publishes it in one transaction. */
export function publishingRoutes({ ask }: Context, route: PublicRouter): void {
  route(OPERATOR_ROUTES.publishCase, async ({ who: { actor }, query, request }) =>
    published(importCase(bytesOf(request)), (body) =>
      ask('flip', FLIP_ROUTES.publishCase, { query, body, actor }),
    ),
  );
  route(OPERATOR_ROUTES.publishPrizeTable, async ({ who: { actor }, query, request }) =>
    published(importPrizeTable(bytesOf(request)), (body) =>
      ask('besouro-turbo', BESOURO_ROUTES.publishTable, { query, body, actor }),
    ),
  );
}
