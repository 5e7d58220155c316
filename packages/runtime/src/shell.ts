import { setTimeout as sleep } from 'node:timers/promises';
import { PURGE_DEMOS } from '@banca/contracts/routes/demos';
import type { Readiness } from '@banca/contracts/routes/public';
import { SERVICE_ROUTES } from '@banca/contracts/routes/services';
import type { Topic } from '@banca/contracts/topics';
import { codesOf } from '@banca/contracts/title-api';
import type { Subscriber, Subscription } from './bus/bus.ts';
import { type Handler, subscriberFor } from './consumer.ts';
import type { Context, Service } from './context.ts';
import { deadLetterRoutes } from './dead-letters.ts';
import { purgeDemos } from './demo-purge.ts';
import { createServer } from './http/server.ts';
import { createServiceRouter, type ServiceRouter } from './http/service-router.ts';
import { Lateness } from './lateness.ts';
import { createMetrics, type Metrics } from './metrics.ts';
import { operatorLogRoutes } from './operator-log.ts';
import { type Periodic, periodic } from './periodic.ts';

export const SHELL_MIGRATIONS = 'packages/runtime/migrations/service';

const PING_TIMEOUT_MS = 2000;

export type { ServiceRouter };

/** What every service has: routes under the service key, health, metrics, consumers and periodic work. */
export interface Shell extends Service {
  route: ServiceRouter;
  metrics: Metrics;
  consume<T extends Topic>(handler: Handler<T>): void;
  every(name: string, pauseMs: number, work: () => Promise<void>): void;
  isOnBus(): boolean;
  /** True once this service's replicas have handled all that was published before the call. See `Subscription`. */
  caughtUp(): Promise<boolean>;
  readiness(): Promise<Readiness>;
}

export function createShell(context: Context): Shell {
  const { bus, db, log } = context;
  const metrics = createMetrics(context.name);
  const subscribers: Subscriber[] = [];
  const jobs: Periodic[] = [];
  let subscriptions: Subscription[] = [];
  const lateness = new Lateness();
  const nowMs = (): number => Date.parse(context.now());

  const http = createServer(log, undefined, {}, codesOf(context.titles));
  const route = createServiceRouter(http, context);

  const isOnBus = (): boolean =>
    subscriptions.length > 0 && subscriptions.every((subscription) => subscription.ready());

  async function caughtUp(): Promise<boolean> {
    if (subscriptions.length < subscribers.length) return false;
    return (await Promise.all(subscriptions.map((each) => each.caughtUp()))).every(Boolean);
  }

  async function readiness(): Promise<Readiness> {
    const ping = db.checkWritable().then(
      () => true,
      () => false,
    );
    const hasDatabase = await Promise.race([ping, sleep(PING_TIMEOUT_MS, false, { ref: false })]);
    const hasBus = isOnBus() && !lateness.isBehind(nowMs());
    const failing = [...(hasDatabase ? [] : ['database']), ...(hasBus ? [] : ['bus'])];
    return { ready: failing.length === 0, failing };
  }

  /** A process with a group of its own reads everything, so its lag is its own fault, and another can take its requests. */
  function consume<T extends Topic>(handler: Handler<T>): void {
    const subscriber = subscriberFor(context, metrics, handler);
    subscribers.push({
      ...subscriber,
      handle(batch) {
        if (subscriber.transient) lateness.note(batch, nowMs());
        return subscriber.handle(batch);
      },
    });
  }

  route(SERVICE_ROUTES.health, async () => ({ alive: true }));
  route(SERVICE_ROUTES.ready, async ({ reply }) => {
    const state = await readiness();
    return reply.status(state.ready ? 200 : 503).send(state);
  });
  http.get('/metrics', async (_request, reply) =>
    reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );
  metrics.gauge('banca_consumer_lag', 'Messages published but not yet handled', () =>
    subscriptions.reduce((sum, each) => sum + each.lag(), 0),
  );
  metrics.gauge('banca_ready', '1 while the database takes writes and the service is on the bus', async () =>
    Number((await readiness()).ready),
  );
  operatorLogRoutes(context, route);
  deadLetterRoutes(context, route);
  route(PURGE_DEMOS, async ({ body, reply }) => {
    await purgeDemos(db, body.playerIds);
    return reply.send();
  });

  return {
    http,
    route,
    metrics,
    isOnBus,
    caughtUp,
    readiness,
    consume,
    every: (name, pauseMs, work) => void jobs.push(periodic(name, pauseMs, log, work)),
    start() {
      subscriptions = subscribers.map((subscriber) => bus.subscribe(subscriber));
      for (const job of jobs) job.start();
    },
    async tick() {
      for (const job of jobs) await job.runNow();
    },
    async stop() {
      await Promise.all([...jobs, ...subscriptions.splice(0)].map((part) => part.stop()));
      await http.close();
    },
  };
}
