import type { Route } from '../route.ts';
import { OPERATOR_ROUTES } from '../routes/operator.ts';
import { PUBLIC_ROUTES } from '../routes/public.ts';
import { SERIES_ROUTES } from '../routes/series.ts';
import { SEED_ROUTES, SERVICE_ROUTES, TITLE_ROUTES, WALLET_ROUTES } from '../routes/services.ts';
import { isGame, type ServiceName } from '../services.ts';
import { TITLE_CONTRACTS } from './titles.ts';

/** Routes under the headings that a document shows them by. A route's key is its operationId. */
export type RouteList = Record<string, Record<string, Route>>;

function calledBy(caller: Route['caller'], routes: Record<string, Route>): Record<string, Route> {
  return Object.fromEntries(Object.entries(routes).filter(([, route]) => route.caller === caller));
}

export const GATEWAY_LIST: RouteList = {
  'Sessions and money': calledBy('operator', PUBLIC_ROUTES),
  Play: { ...calledBy('player', PUBLIC_ROUTES), ...calledBy('player', OPERATOR_ROUTES) },
  'Open to anyone': { ...calledBy('anyone', PUBLIC_ROUTES), ...SERIES_ROUTES },
  'Support and finance': calledBy('operator', OPERATOR_ROUTES),
};

/** What a service answers on its own port. */
export function serviceList(service: ServiceName): RouteList {
  const shared = { 'Every service': SERVICE_ROUTES };
  if (!isGame(service))
    return {
      ...{ gateway: {}, seed: { Seeds: SEED_ROUTES }, wallet: { Wallet: WALLET_ROUTES } }[service],
      ...shared,
    };
  const { quotes: _notOfEveryTitle, ...ofEveryTitle } = TITLE_ROUTES;
  const { name, routes } = TITLE_CONTRACTS[service];
  return { ...(routes && { [name]: routes }), 'Every title': ofEveryTitle, ...shared };
}
