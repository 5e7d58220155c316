import { keepOperators } from './operators.ts';
import type { ServiceDefinition } from '@banca/runtime/context';
import { createShell, SHELL_MIGRATIONS } from '@banca/runtime/shell';
import { controlRoutes } from './control-routes.ts';
import { dayTotalsRoute } from './day-totals.ts';
import { walletHandler } from './handlers.ts';
import { refundRoute } from './refunds.ts';
import { moneyRoutes } from './routes.ts';
import { statementRoutes } from './statements.ts';
import { switchHistoryRoute } from './switch-history.ts';

export const definition: ServiceDefinition = {
  migrations: [SHELL_MIGRATIONS, 'services/wallet/migrations'],
  async create(context) {
    const shell = createShell(context);
    const operators = keepOperators(context, shell);
    shell.consume(walletHandler(context, shell.metrics, operators));
    moneyRoutes(context, shell.route, operators);
    controlRoutes(context, shell.route, operators);
    statementRoutes(context, shell.route, operators);
    dayTotalsRoute(context, shell.route, operators);
    refundRoute(context, shell.route);
    switchHistoryRoute(context, shell.route);
    shell.metrics.gauge('banca_open_rounds', 'Rounds with a reserved stake', async () => {
      const [row] = await context.db.read((reader) =>
        reader.query<{ open: number }>('select count(*)::int as open from holds where id = round_id'),
      );
      return row?.open ?? 0;
    });
    return shell;
  },
};
