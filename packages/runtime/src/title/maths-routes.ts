import { refuse } from '@banca/contracts/codes';
import { TITLE_MATHS_ROUTES } from '@banca/contracts/routes/maths';
import { TITLE_ROUTES } from '@banca/contracts/routes/services';
import type { MathsVersion } from '@banca/sdk/definition';
import type { Types } from '@banca/sdk/title';
import { Refused } from '../http/refused.ts';
import type { Shell } from '../shell.ts';
import { studied, theoryOf } from './figures.ts';
import { listMaths, settingsLogger } from './maths-list.ts';
import type { Served } from './maths-store.ts';
import { inCurrency, poolOf } from './pools.ts';
import { scopeOf } from './scope.ts';

/** What every title says of its maths, and the ways to change it. */
export function mathsRoutes<T extends Types>({ route }: Shell, served: Served<T>, offerTtlMs: number): void {
  const { context, title, server, catalogue, operators } = served;
  const describe = server.describe ?? title.describe?.bind(title);
  if (!describe) throw new Error(`${title.id} has no describe, in its declaration or its server`);
  const logSettings = settingsLogger(served);
  operators.afterReading.push(logSettings);

  async function stored(mathVersion: string): Promise<MathsVersion<T>> {
    await context.db.read((reader) => catalogue.fetch(reader, [mathVersion]));
    if (catalogue.has(mathVersion)) return catalogue.get(mathVersion);
    throw new Refused(refuse('NOT_FOUND', `there is no maths version ${mathVersion}`));
  }

  route(TITLE_ROUTES.game, async ({ who, query: { mathVersion, seriesId } }) => {
    const terms = await operators.terms(who);
    const scope = scopeOf(served, who, poolOf(terms));
    const shown =
      mathVersion === undefined ? await scope.mathsInPlay() : ([await stored(mathVersion)] as const);
    if (!server.tables) for (const { file } of shown) await studied(title.study, file);
    return {
      game: title.id,
      name: title.name,
      currency: terms.currency,
      offerTtlSeconds: offerTtlMs / 1000,
      ...inCurrency(await describe(shown, scope.pool, seriesId), terms),
    };
  });

  route(TITLE_MATHS_ROUTES.listMaths, async ({ who: { operator } }) => {
    const terms = await operators.terms({ operator });
    await logSettings();
    return listMaths(served, terms);
  });

  route(TITLE_MATHS_ROUTES.publishMaths, async ({ body, query, who }) => {
    const terms = await operators.terms({ operator: who.operator });
    const scope = scopeOf(served, who, poolOf(terms));
    const dryRun = query.dryRun === 'true';
    return inCurrency(
      await (server.publish?.(body, dryRun, scope) ?? scope.publishMaths(body, dryRun)),
      terms,
    );
  });

  route(TITLE_MATHS_ROUTES.withdrawMaths, async ({ params, who }) =>
    scopeOf(served, who, poolOf(await operators.terms(who))).withdrawMaths(params.variant),
  );

  route(TITLE_ROUTES.theory, async ({ who, query: { mathVersion, ...period } }) => {
    const version = await stored(mathVersion);
    if (!server.tables) await studied(title.study, version.file);
    return (
      server.theory?.(version, period, poolOf(await operators.terms(who))) ??
      theoryOf(title.study, version.file)
    );
  });
}
