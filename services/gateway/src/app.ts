import { codesOf } from '@banca/contracts/title-api';
import { watchOperators } from '@banca/runtime/operators';
import { Keys } from './keys.ts';
import { adminRoutes } from './operator/admin-routes.ts';
import type { ServiceDefinition } from '@banca/runtime/context';
import { createServer } from '@banca/runtime/http/server';
import { RECOVERY_ROUTES } from '@banca/runtime/recovery';
import { createShell, SHELL_MIGRATIONS } from '@banca/runtime/shell';
import { accountRoutes } from './account-routes.ts';
import { limitWaitingRequests } from './admission.ts';
import { createExchange } from './answers.ts';
import { gameServerOf } from './casinos/game-server.ts';
import { launchRoutes } from './casinos/launch-routes.ts';
import { purgeEndedDemos } from './demo-purge.ts';
import { serveDocuments } from './documents.ts';
import { feedRoutes } from './feed-routes.ts';
import { grantRoutes } from './grant-routes.ts';
import { createPublicRouter } from './guards.ts';
import { operatorRoutes } from './operator/routes.ts';
import { servePages } from './pages.ts';
import { playRoutes } from './play-routes.ts';
import { readRoutes } from './read-routes.ts';
import { readinessRoutes } from './readiness.ts';
import { replayRoutes } from './replay-links.ts';
import { createLauncher, sessionRoutes } from './session-routes.ts';
import { Sessions } from './sessions.ts';
import { titleRoutes } from './title-routes.ts';

const HOUR_MS = 60 * 60 * 1000;

export const definition: ServiceDefinition = {
  migrations: [SHELL_MIGRATIONS, 'services/gateway/migrations'],
  async create(context) {
    const shell = createShell(context);
    const sessions = new Sessions(context);
    const operators = watchOperators(context, shell);
    const callers = { sessions, keys: new Keys(context), operators };
    shell.every('clearing of expired sessions', HOUR_MS, () => sessions.forgetExpired());
    shell.every('purge of demos', HOUR_MS, () => purgeEndedDemos(context));

    if (context.isRecovering)
      shell.route(RECOVERY_ROUTES.endSessions, async ({ who }) => ({ count: await sessions.endAll(who) }));

    const publicHttp = createServer(
      context.log,
      context.env.BANCA_TRUSTED_PROXIES || undefined,
      context.env,
      codesOf(context.titles),
    );
    const stopCounting = limitWaitingRequests(publicHttp, context.env);
    const route = await createPublicRouter(context, publicHttp, callers);
    readinessRoutes(context, route, shell);
    const launcher = createLauncher(context, callers);
    sessionRoutes(context, route, callers, launcher);
    accountRoutes(context, route, operators);
    grantRoutes(context, route, operators);
    playRoutes(context, route, createExchange(context, shell));
    readRoutes(context, route);
    titleRoutes(context, route);
    operatorRoutes(context, route, operators);
    feedRoutes(context, publicHttp, route, callers, stopCounting);
    replayRoutes(context, shell, route, launcher);
    adminRoutes(context, route, callers);
    await launchRoutes(context, publicHttp, operators, (...call) =>
      gameServerOf(context, { operators, launcher }, ...call),
    );
    serveDocuments(publicHttp, context.titles);
    await servePages(publicHttp, context.titles, operators);

    return {
      ...shell,
      publicHttp,
      async stop() {
        // Requests in hand still need the bus for their answers.
        await publicHttp.close();
        await shell.stop();
      },
    };
  },
};
