import type { Route } from '../route.ts';
import { MATHS_ROUTES, TITLE_MATHS_ROUTES } from '../routes/maths.ts';
import { PURGE_DEMOS, WALLET_DEMO_ROUTES } from '../routes/demos.ts';
import { CHECK_FREE_BET, GRANT_ROUTES, WALLET_GRANT_ROUTES } from '../routes/grants.ts';
import { FEED_ROUTES, WALLET_FEED_ROUTES } from '../routes/feed.ts';
import { OPERATOR_ROUTES } from '../routes/operator.ts';
import { ADMIN_ROUTES, REREAD_OPERATORS, WALLET_OPERATOR_ROUTES } from '../routes/operators.ts';
import { OUTSIDE_WALLET_ROUTES, OUTSIDE_WALLET_SERVICE_ROUTES, onWallet } from '../routes/outside-wallet.ts';
import { PUBLIC_ROUTES } from '../routes/public.ts';
import { REPLAY_ROUTES } from '../routes/replays.ts';
import { ROUNDS_STARTING_WITH, SEARCH_ROUTES, WALLET_SEARCH_ROUTES } from '../routes/search.ts';
import { SEED_ROUTES, SERVICE_ROUTES, TITLE_ROUTES, WALLET_ROUTES } from '../routes/services.ts';
import { isPlatformService, type PlatformService, type ServiceName } from '../services.ts';
import type { TitleContract } from '../title-api.ts';

type Routes = Record<string, Route>;

/** Routes under the headings that a document shows them by. A route's key is its operationId. */
export type RouteList = Record<string, Routes>;

const PLATFORM_LISTS: Record<PlatformService, RouteList> = {
  gateway: { Operators: { rereadOperators: REREAD_OPERATORS } },
  seed: { Seeds: SEED_ROUTES },
  wallet: {
    Wallet: WALLET_ROUTES,
    Feed: WALLET_FEED_ROUTES,
    'Free rounds and demos': { ...WALLET_GRANT_ROUTES, ...WALLET_DEMO_ROUTES },
    Search: WALLET_SEARCH_ROUTES,
    "Operators' own wallets": {
      ...OUTSIDE_WALLET_SERVICE_ROUTES,
      ...Object.fromEntries(
        Object.entries(OUTSIDE_WALLET_ROUTES).map(([name, route]) => [name, onWallet(route)]),
      ),
    },
    Operators: { ...WALLET_OPERATOR_ROUTES, rereadOperators: REREAD_OPERATORS },
  },
};

function calledBy(caller: Route['caller'], routes: Routes): Routes {
  return Object.fromEntries(Object.entries(routes).filter(([, route]) => route.caller === caller));
}

/** The titles' routes on one side. An operationId that is taken gets the title's id in front. */
function ofTitles(titles: readonly TitleContract[], side: 'gateway' | 'service', others: Routes): Routes {
  const routes: Routes = {};
  for (const { id, api } of titles)
    for (const [key, declared] of Object.entries(api.routes ?? {})) {
      const name = (side === 'gateway' && declared.gatewayOperationId) || key;
      const route = declared[side];
      if (route) routes[name in others || name in routes ? `${id}-${name}` : name] = route;
    }
  return routes;
}

export function gatewayList(titles: readonly TitleContract[]): RouteList {
  const own = ofTitles(titles, 'gateway', {
    ...PUBLIC_ROUTES,
    ...OPERATOR_ROUTES,
    ...ADMIN_ROUTES,
    ...FEED_ROUTES,
    ...REPLAY_ROUTES,
    ...GRANT_ROUTES,
    ...MATHS_ROUTES,
    ...SEARCH_ROUTES,
    ...OUTSIDE_WALLET_ROUTES,
  });
  return {
    'Sessions and money': calledBy('operator', PUBLIC_ROUTES),
    Play: calledBy('player', { ...PUBLIC_ROUTES, ...OPERATOR_ROUTES, ...own }),
    'Free rounds': GRANT_ROUTES,
    'Open to anyone': calledBy('anyone', { ...PUBLIC_ROUTES, ...own }),
    'Support and finance': calledBy('operator', { ...OPERATOR_ROUTES, ...OUTSIDE_WALLET_ROUTES, ...own }),
    Search: SEARCH_ROUTES,
    Maths: MATHS_ROUTES,
    'The feed': FEED_ROUTES,
    'Replay links': REPLAY_ROUTES,
    'Operators and keys': ADMIN_ROUTES,
  };
}

/** What a service answers on its own port. */
export function serviceList(service: ServiceName, titles: readonly TitleContract[]): RouteList {
  const shared = { 'Every service': { ...SERVICE_ROUTES, purgeDemos: PURGE_DEMOS } };
  if (isPlatformService(service)) return { ...PLATFORM_LISTS[service], ...shared };
  const title = titles.find(({ id }) => id === service);
  if (!title) throw new Error(`there is no service ${service}`);
  const own = ofTitles([title], 'service', { ...TITLE_ROUTES, ...TITLE_MATHS_ROUTES, ...SERVICE_ROUTES });
  return {
    ...(title.api.routes && { [title.name]: own }),
    'Every title': {
      ...TITLE_ROUTES,
      checkFreeBet: CHECK_FREE_BET,
      ...TITLE_MATHS_ROUTES,
      roundsStartingWith: ROUNDS_STARTING_WITH,
      rereadOperators: REREAD_OPERATORS,
    },
    ...shared,
  };
}
