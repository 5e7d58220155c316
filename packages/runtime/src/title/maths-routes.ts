import { refuse } from '@banca/contracts/codes';
import { TITLE_MATHS_ROUTES } from '@banca/contracts/routes/maths';
import { TITLE_ROUTES } from '@banca/contracts/routes/services';
import type { Description, MathsVersion } from '@banca/sdk/definition';
import { isTicketFile, TicketMaths } from '@banca/sdk/series/tickets';
import type { Types } from '@banca/sdk/title';
import { Refused } from '../http/refused.ts';
import type { Shell } from '../shell.ts';
import { studied, theoryOf } from './figures.ts';
import { listMaths, settingsLogger } from './maths-list.ts';
import type { Served } from './maths-store.ts';
import { inCurrency, poolOf } from './pools.ts';
import { scopeOf } from './scope.ts';

/** What every title says of its maths, and the ways to change it. */
export function mathsRoutes({ route }: Shell, served: Served<Types>, offerTtlMs: number): void {
  const { context, title, server, catalogue, operators, planned } = served;
  const describe = server.describe ?? title.describe?.bind(title);
  if (!describe) throw new Error(`${title.id} has no describe, in its declaration or its server`);
  const logSettings = settingsLogger(served);
  operators.afterReading.push(logSettings);

  async function stored(mathVersion: string): Promise<MathsVersion<Types>> {
    await context.db.read((reader) => catalogue.fetch(reader, [mathVersion]));
    if (catalogue.has(mathVersion)) return catalogue.get(mathVersion);
    throw new Refused(refuse('NOT_FOUND', `there is no maths version ${mathVersion}`));
  }

  route(TITLE_ROUTES.game, async ({ who, query: { mathVersion, seriesId } }) => {
    const terms = await operators.terms(who);
    const scope = scopeOf(served, who, poolOf({ ...terms, demo: who.demo }));
    const shown =
      mathVersion === undefined ? await scope.mathsInPlay() : ([await stored(mathVersion)] as const);
    const ordinary = async (versions: typeof shown): Promise<Description> => {
      if (!server.tables) for (const { file } of versions) await studied(title.study, file);
      return describe(versions, scope.pool, seriesId);
    };
    let description: Promise<Description> | undefined;
    if (isTicketFile(shown[0].file))
      description = planned?.describePast(ordinary, scope.pool, shown[0].version, seriesId);
    else if (mathVersion === undefined && terms.settings.draw === 'series')
      description = planned?.describe(ordinary, scope.pool);
    return {
      game: title.id,
      name: title.name,
      currency: terms.currency,
      offerTtlSeconds: offerTtlMs / 1000,
      ...inCurrency(await (description ?? ordinary(shown)), terms),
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
    let version = await stored(mathVersion);
    if (version.maths instanceof TicketMaths) {
      const ofTables = await planned?.theory(mathVersion, period, poolOf(await operators.terms(who)));
      if (ofTables) return ofTables;
      version = await stored(version.maths.ordinaryVersion);
    }
    if (!server.tables) await studied(title.study, version.file);
    return (
      server.theory?.(version, period, poolOf(await operators.terms(who))) ??
      theoryOf(title.study, version.file)
    );
  });
}
