import { z } from 'zod';
import { accountOf } from '../account-id.ts';
import type { Route } from '../route.ts';
import { accountId, playerId } from '../values.ts';

/** However busy, a demo's session ends this long after it was opened. */
export const DEMO_LIFETIME_MS = 24 * 60 * 60 * 1000;
export const DEMOS_PER_PURGE = 5000;

const caller = 'service';
const demoAccounts = z.strictObject({
  playerIds: z
    .array(accountId.refine((id) => accountOf(id).demo, "must be a demo's account"))
    .max(DEMOS_PER_PURGE),
});

export const WALLET_DEMO_ROUTES = {
  openDemo: {
    method: 'POST',
    path: '/v1/demos',
    caller,
    summary: 'A new account with play money',
    refusals: ['UNKNOWN_CURRENCY', 'SELF_EXCLUDED'],
    body: z.strictObject({ playerId: playerId.optional().describe('Who asks, if the operator knows') }),
    reply: z.object({ playerId: accountId }),
  },
  endDemos: {
    method: 'POST',
    path: '/v1/demos/end',
    caller,
    summary: 'Mark demos that are over as being purged, and list them',
    reply: demoAccounts,
  },
} as const satisfies Record<string, Route>;

/** On every service's own port. */
export const PURGE_DEMOS = {
  method: 'POST',
  path: '/v1/demos/purge',
  caller,
  summary: 'Delete all that the service keeps of these demos',
  body: demoAccounts,
  bodyLimitBytes: 1_048_576,
  timeoutMs: 120_000,
} as const satisfies Route;
