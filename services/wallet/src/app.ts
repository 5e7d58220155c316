import { keepOperators } from './operators.ts';
import type { ServiceDefinition } from '@banca/runtime/context';
import { createShell, SHELL_MIGRATIONS } from '@banca/runtime/shell';
import { controlRoutes } from './control-routes.ts';
import { dayTotalsRoute } from './day-totals.ts';
import { feedRoutes } from './feed/routes.ts';
import { demoRoutes } from './demos.ts';
import { grantRoutes } from './grant-routes.ts';
import { handleRounds } from './handlers.ts';
import { Secrets } from './outside/keys.ts';
import { Links } from './outside/links.ts';
import { countCalls, watchWallets } from './outside/metrics.ts';
import { holdOwedRoute } from './outside/recovery.ts';
import { markKeyInUse } from './outside/reseal.ts';
import { sessionRoutes } from './outside/session-routes.ts';
import { staffRoutes } from './outside/staff-routes.ts';
import { refundRoute } from './refunds.ts';
import { moneyRoutes } from './routes.ts';
import { searchRoutes } from './search.ts';
import { statementRoutes } from './statements.ts';
import { switchHistoryRoute } from './switch-history.ts';

export const definition: ServiceDefinition = {
  migrations: [SHELL_MIGRATIONS, 'services/wallet/migrations'],
  async create(context) {
    const shell = createShell(context);
    const secrets = new Secrets(context.env);
    const operators = keepOperators(context, shell, secrets);
    const links = new Links(context, operators, secrets, countCalls(shell.metrics));
    const caller = handleRounds(context, shell, { operators, links, secrets });
    sessionRoutes(context, shell.route, { operators, links, secrets });
    staffRoutes(context, shell.route, operators, links);
    if (context.isRecovering) holdOwedRoute(context, shell.route);
    markKeyInUse(context, shell, secrets);
    watchWallets(context, shell.metrics, links);
    moneyRoutes(context, shell.route, operators);
    controlRoutes(context, shell.route, operators);
    grantRoutes(context, shell.route, operators);
    demoRoutes(context, shell.route, operators);
    statementRoutes(context, shell.route, operators);
    searchRoutes(context, shell.route, operators);
    dayTotalsRoute(context, shell.route, operators);
    feedRoutes(context, shell.route, operators);
    refundRoute(context, shell.route, links);
    switchHistoryRoute(context, shell.route);
    shell.metrics.gauge('banca_open_rounds', 'Rounds with a reserved stake', async () => {
      const [row] = await context.db.read((reader) =>
        reader.query<{ open: number }>('select count(*)::int as open from holds where id = round_id'),
      );
      return row?.open ?? 0;
    });
    return { ...shell, stop: () => shell.stop().then(() => caller.stop()) };
  },
};
