import type { Operators } from '@banca/runtime/operators';
import type { Context } from '@banca/runtime/context';
import type { PublicRouter } from '../guards.ts';
import { controlRoutes } from './control-routes.ts';
import { fileRoutes } from './file-routes.ts';
import { reportRoutes } from './report-routes.ts';
import { searchRoutes } from './search-routes.ts';
import { upkeepRoutes } from './upkeep-routes.ts';
import { walletRoutes } from './wallet-routes.ts';

/** The back office. The gateway keeps none of its data: each route asks the services that own it. */
export function operatorRoutes(context: Context, route: PublicRouter, operators: Operators): void {
  for (const routes of [searchRoutes, fileRoutes, reportRoutes, controlRoutes, upkeepRoutes, walletRoutes])
    routes(context, route, operators);
}
