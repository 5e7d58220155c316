import { refuse } from '@banca/contracts/codes';
import type { Fitting } from '@banca/contracts/maths';
import type { Route } from '@banca/contracts/route';
import { MATHS_ROUTES, TITLE_MATHS_ROUTES } from '@banca/contracts/routes/maths';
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
): Promise<Reply & { file: unknown; fitting?: Fitting }> {
  const { importJson, located } = await import('@banca/sdk/sheets/imported');
  const importer = title.importer ? (await title.importer()).default : importJson;
  const imported = await importer(Buffer.isBuffer(body) ? body : Buffer.alloc(0));
  const { file, fitting } = imported;
  try {
    return { ...(await send(file)), file, fitting };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    throw new Refused(located(imported, error.refusal));
  }
}

/** The maths, for every title, and the routes that only some declare. Each is passed on to the title's service. */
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

  for (const name of ['listMaths', 'publishMaths', 'withdrawMaths'] as const)
    passOn(MATHS_ROUTES[name], TITLE_MATHS_ROUTES[name], (game = '') => knownTitle(titles, game));
  for (const title of titles)
    for (const declared of Object.values(title.api.routes ?? {}))
      if (declared.gateway)
        passOn(declared.gateway, declared.service, (game) => owner(title, declared, game));
}
