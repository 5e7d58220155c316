import { PUBLIC_ROUTES } from '@banca/contracts/routes/public';
import type { Shell } from '@banca/runtime/shell';
import type { PublicRouter } from './guards.ts';

/** For load balancers. On `/readyz`, one title down would take every gateway out, and the other titles with them. */
export function gatewayProbe(route: PublicRouter, shell: Shell): void {
  route(PUBLIC_ROUTES.gatewayReady, async ({ reply }) => {
    const state = await shell.readiness();
    return reply.status(state.ready ? 200 : 503).send(state);
  });
}
