import { refuse } from '@banca/contracts/codes';
import type { Theory } from '@banca/contracts/report';
import { TITLE_ROUTES } from '@banca/contracts/routes/services';
import type { Operators } from '../operators.ts';
import { inCurrency, poolOf } from './pools.ts';
import type { TitleDefinition } from '@banca/sdk/definition';
import type { TitleServer } from '@banca/sdk/server';
import type { Study } from '@banca/sdk/study';
import type { Types } from '@banca/sdk/title';
import type { Context } from '../context.ts';
import { Refused } from '../http/refused.ts';
import type { ServiceRouter } from '../http/service-router.ts';
import type { Catalogue } from './catalogue.ts';
import { scopeOf } from './scope.ts';

export interface Served<T extends Types> {
  title: TitleDefinition<T>;
  server: TitleServer<T>;
  catalogue: Catalogue<T>;
  operators: Operators;
  offerTtlMs: number;
}

/** From the worst of the study's strategies to the best. */
function theoryOf(study: Study, file: unknown): Theory {
  const bounds = Object.keys(study.strategies).flatMap((name) => study.player(file, name).expectedRtp);
  return {
    rtp: { low: Math.min(...bounds), high: Math.max(...bounds) },
    standardDeviation: study.parSheet(file).standardDeviation,
  };
}

/** What every title says of its maths, and the way to publish more. */
export function mathsRoutes<T extends Types>(
  context: Context,
  route: ServiceRouter,
  served: Served<T>,
): void {
  const { title, server, catalogue, operators, offerTtlMs } = served;
  const describe = server.describe ?? title.describe?.bind(title);
  if (!describe) throw new Error(`${title.id} has no describe, in its declaration or its server`);

  route(TITLE_ROUTES.game, async ({ who }) => {
    const terms = await operators.terms(who);
    const scope = scopeOf(context, title, catalogue, who, poolOf(terms));
    return {
      game: title.id,
      name: title.name,
      currency: terms.currency,
      offerTtlSeconds: offerTtlMs / 1000,
      ...inCurrency(await describe(await scope.mathsInPlay(), scope.pool), terms),
    };
  });

  route(TITLE_ROUTES.publishMaths, async ({ body, query, who }) => {
    const scope = scopeOf(context, title, catalogue, who, poolOf(await operators.terms(who)));
    const dryRun = query.dryRun === 'true';
    return server.publish?.(body, dryRun, scope) ?? scope.publishMaths(body, dryRun);
  });

  route(TITLE_ROUTES.theory, async ({ who, query: { mathVersion, ...period } }) => {
    await context.db.read((reader) => catalogue.fetch(reader, [mathVersion]));
    if (!catalogue.has(mathVersion))
      throw new Refused(refuse('NOT_FOUND', `there is no maths version ${mathVersion}`));
    const version = catalogue.get(mathVersion);
    return (
      server.theory?.(version, period, poolOf(await operators.terms(who))) ??
      theoryOf(title.study, version.file)
    );
  });
}
