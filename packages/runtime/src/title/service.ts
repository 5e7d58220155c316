import { watchOperators } from '../operators.ts';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { LoadedTitle } from '@banca/sdk/definition';
import { isTicketFile, ticketsOf } from '@banca/sdk/series/tickets';
import type { TitleServer } from '@banca/sdk/server';
import type { Types } from '@banca/sdk/title';
import { wholeNumber } from '../config.ts';
import type { Context, Service, ServiceDefinition } from '../context.ts';
import { createShell, SHELL_MIGRATIONS } from '../shell.ts';
import type { Rules } from './batch.ts';
import { Catalogue } from './catalogue.ts';
import { freeBetRoute } from './free-bets.ts';
import { titleHandler } from './handler.ts';
import { hooksOf } from './hooks.ts';
import { createHost } from './host.ts';
import { createLifecycle } from './lifecycle.ts';
import { mathsRoutes } from './maths-routes.ts';
import type { Served } from './maths-store.ts';
import { readingRoutes } from './reading.ts';
import { recoveryRoutes } from './recovery.ts';
import { batchRunner } from './run-batch.ts';
import { scopeOf } from './scope.ts';
import { PlannedSeries } from './series/planned-series.ts';
import { SERIES_MIGRATIONS } from './series/serving.ts';
import { supportRoutes } from './support.ts';
import { sweep } from './sweep.ts';

async function createTitleService(context: Context, title: LoadedTitle): Promise<Service> {
  const { db, env } = context;
  const shell = createShell(context);
  const operators = watchOperators(context, shell);
  const host = createHost(context, shell, operators, (who, pool) => scopeOf(served, who, pool));
  const server: TitleServer<Types> = (await (await title.server?.())?.default(host)) ?? {};

  const catalogue: Catalogue<Types> = new Catalogue(
    context,
    {
      ...title.rules,
      readMaths: (file) =>
        isTicketFile(file)
          ? title.rules.readMaths(file)
          : (server.readMaths?.(file) ?? title.rules.readMaths(file)),
    },
    (operator) => operators.settingsOf(operator)?.rtp,
  );
  const served: Served<Types> = { context, title, server, catalogue, operators };
  const tickets = ticketsOf(title.rules);
  const planned = tickets && new PlannedSeries(served, host, tickets);
  served.planned = planned;
  const hooks = {
    ...hooksOf(title.id, { ...server, ...planned?.hooks }),
    ...(planned && { draw: planned.draw, tableOnSale: planned.tableOnSale, series: planned }),
  };
  // The study throws for a file that could not be published.
  if (!server.maths) for (const file of title.maths) title.study.parSheet(file);
  await catalogue.start(server.maths ?? title.maths, server.tables ? {} : title.study.profiles);

  const rules: Rules<Types> = {
    title: title.rules,
    offerTtlMs: 1000 * wholeNumber(env, 'BANCA_OFFER_TTL_SECONDS', 300, 1, 86_400),
    betTtlMs: 1000 * wholeNumber(env, 'BANCA_BET_TTL_SECONDS', 60, 1, 86_400),
    stallMs: 1000 * wholeNumber(env, 'BANCA_STALL_SECONDS', 10, 1, 3600),
    mathsVersion: (version) => catalogue.get(version),
    debited: hooks.debited,
  };
  const runBatch = batchRunner(context, shell.metrics, rules, catalogue, hooks);
  const lifecycle = createLifecycle(context, rules, runBatch);
  shell.consume(titleHandler(served, hooks, runBatch, lifecycle));
  sweep(context, shell, lifecycle, rules);
  readingRoutes(context, shell.route, catalogue, operators, hooks.evidence);
  freeBetRoute(shell.route, served);
  supportRoutes(context, shell.route, lifecycle);
  if (context.isRecovering)
    recoveryRoutes(context, shell.route, lifecycle, planned?.hooks.interrupt ?? server.interrupt);
  mathsRoutes(shell, served, rules.offerTtlMs);

  shell.metrics.gauge('banca_open_rounds', 'Rounds that have not ended', async () => {
    const [row] = await db.read((reader) =>
      reader.query<{ open: number }>('select count(*)::int as open from rounds where due_at is not null'),
    );
    return row?.open ?? 0;
  });
  return shell;
}

/** The service that hosts a title. */
export function titleService(title: LoadedTitle): ServiceDefinition {
  // Keyed by the id, so that a title that moves, or is installed elsewhere, does not migrate again.
  const own = { key: `services/${title.id}/migrations`, folder: join(title.folder, 'migrations') };
  return {
    migrations: [
      SHELL_MIGRATIONS,
      'packages/runtime/migrations/title',
      ...(existsSync(own.folder) ? [own] : []),
      // Last, since a title of 1.0 made these tables in its own migrations.
      ...(title.isAlwaysSeries || ticketsOf(title.rules) ? [SERIES_MIGRATIONS] : []),
    ],
    create: (context) => createTitleService(context, title),
  };
}
