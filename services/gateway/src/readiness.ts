import { PUBLIC_ROUTES, type Readiness } from '@banca/contracts/routes/public';
import { SERVICE_ROUTES } from '@banca/contracts/routes/services';
import { servicesOf } from '@banca/contracts/services';
import type { Context } from '@banca/runtime/context';
import type { Shell } from '@banca/runtime/shell';
import type { PublicRouter } from './guards.ts';

/** Ready means that a round can be played now, so every service is asked. Callers at one moment share one asking. */
export function readinessRoutes({ ask, titles }: Context, route: PublicRouter, shell: Shell): void {
  let asking: Promise<Readiness> | undefined;

  async function askAll(): Promise<Readiness> {
    const others = servicesOf(titles).filter((service) => service !== 'gateway');
    const [own, ...down] = await Promise.all([
      shell.readiness(),
      ...others.map((service) =>
        ask(service, SERVICE_ROUTES.ready).then(
          () => [],
          () => [service],
        ),
      ),
    ]);
    const failing = [...own.failing, ...down.flat()];
    return { ready: failing.length === 0, failing };
  }

  route(PUBLIC_ROUTES.health, async () => ({ alive: true }));
  // For load balancers. On `/readyz`, one title down would take every gateway out, and the other titles with them.
  route(PUBLIC_ROUTES.gatewayReady, async ({ reply }) => {
    const state = await shell.readiness();
    return reply.status(state.ready ? 200 : 503).send(state);
  });
  route(PUBLIC_ROUTES.ready, async ({ reply }) => {
    asking ??= askAll().finally(() => {
      asking = undefined;
    });
    const state = await asking;
    return reply.status(state.ready ? 200 : 503).send(state);
  });
}
