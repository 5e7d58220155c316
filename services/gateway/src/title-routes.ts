import { refuse } from '@banca/contracts/codes';
import type { Route } from '@banca/contracts/route';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { TITLE_ROUTES } from '@banca/contracts/routes/services';
import type { TitleRoute } from '@banca/contracts/title-api';
import type { Context } from '@banca/runtime/context';
import { Refused } from '@banca/runtime/http/refused';
import type { LoadedTitle } from '@banca/sdk/definition';
import type { FastifyRequest } from 'fastify';
import type { PublicRouter } from './guards.ts';
import { knownTitle } from './titles.ts';

/** A title's route has any parameters, any body and any caller, so the router's types cannot be known here. */
interface AnyCall {
  params?: { game?: string };
  query?: object;
  body?: unknown;
  who: { operator: string; currency?: string; actor?: string; playerId?: string };
  requestId: string;
  request: FastifyRequest;
}

/** The file is read whole before the title hears of it. The title speaks of fields, and the operator needs the row. */
async function withUpload<Reply>(
  title: LoadedTitle,
  { body }: FastifyRequest,
  send: (file: unknown) => Promise<Reply>,
): Promise<Reply & { file: unknown }> {
  const importer = title.importer
    ? (await title.importer()).default
    : (await import('@banca/sdk/sheets/imported')).importJson;
  const { file, locate } = importer(Buffer.isBuffer(body) ? body : Buffer.alloc(0));
  try {
    return { ...(await send(file)), file };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    throw new Refused({ ...error.refusal, detail: locate(error.refusal.detail) });
  }
}

/** Publishing, for every title, and the routes that only some declare. Each is passed on to the title's service. */
export function titleRoutes({ ask, titles }: Context, route: PublicRouter): void {
  function passOn(gateway: Route, service: Route, titleOf: (game: string | undefined) => LoadedTitle): void {
    const handle = async ({ params, query, body, who, requestId, request }: AnyCall): Promise<unknown> => {
      const title = titleOf(params?.game);
      const { operator, currency, actor, playerId } = who;
      const own = gateway.caller === 'player' ? { ...params, playerId } : params;
      const call = { params: own, query, requestId, operator, currency, actor };
      const send = (sent: unknown): Promise<object | undefined> =>
        ask(title.id, service, { ...call, body: sent } as object);
      return gateway.uploadTypes ? withUpload(title, request, send) : send(body);
    };
    (route as (declared: Route, handler: unknown) => void)(gateway, handle);
  }

  function owner(title: LoadedTitle, { otherwise = 'NOT_FOUND' }: TitleRoute, game = title.id): LoadedTitle {
    if (knownTitle(titles, game) === title) return title;
    throw new Refused(refuse(otherwise, `${game} does not offer this`));
  }

  passOn(OPERATOR_ROUTES.publishMaths, TITLE_ROUTES.publishMaths, (game = '') => knownTitle(titles, game));
  for (const title of titles)
    for (const declared of Object.values(title.api.routes ?? {}))
      if (declared.gateway)
        passOn(declared.gateway, declared.service, (game) => owner(title, declared, game));
}
