import { z } from 'zod';
import { gameInfo } from '../catalogue.ts';
import { round } from '../round.ts';
import type { Route } from '../route.ts';
import { instant, locale, plainText } from '../values.ts';
import { roundParams } from './public.ts';

const DAY_SECONDS = 86_400;
export const REPLAY_LINK_SECONDS = DAY_SECONDS;

/** The gateway's routes for showing one round to someone who has no key or session. */
export const REPLAY_ROUTES = {
  createReplayLink: {
    method: 'POST',
    path: '/v1/rounds/{roundId}/replay-links',
    caller: 'operator',
    permission: 'replay-links',
    summary: 'Make a link that replays one settled round, with no key or session',
    description: 'The body may be left out. Any site may show the page in a frame.',
    refusals: ['ROUND_NOT_FOUND', 'ROUND_NOT_SETTLED'],
    status: 201,
    params: roundParams,
    body: z
      .strictObject({
        expiresInSeconds: z
          .int()
          .min(1)
          .max(90 * DAY_SECONDS)
          .optional()
          .describe('A day, if left out'),
        locale: locale.optional().describe("The browser's, if left out"),
      })
      .optional(),
    reply: z.object({ url: z.string(), expiresAt: instant }),
  },
  openReplayLink: {
    method: 'POST',
    path: '/v1/replay-links/lookup',
    caller: 'anyone',
    summary: 'The round that a replay link shows',
    refusals: ['LINK_NOT_FOUND', 'LINK_EXPIRED'],
    body: z.strictObject({ token: plainText(256).describe("From the link's fragment") }),
    reply: z.object({
      round: round.describe('With `balanceCents` and `fairness` null, since they tell of the player'),
      catalogue: gameInfo,
      expiresAt: instant,
    }),
  },
} as const satisfies Record<string, Route>;
