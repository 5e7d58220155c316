import { defineTitle, z } from 'banca/sdk';
import { describe } from './rules/describe.ts';
import { REFUSALS } from './rules/refusals.ts';
import { ROUTES } from './rules/routes.ts';
import { cyberSampaInfo, cyberSampaResult, quotes } from './rules/schemas.ts';
import { SHIPPED_REEL_SET } from './rules/shipped.ts';
import { cyberSampaStudy } from './rules/study.ts';
import { cyberSampa } from './rules/title.ts';

export default defineTitle({
  banca: '^1.1.0',
  category: 'Video Slots',
  port: 8094,
  rules: cyberSampa,
  study: cyberSampaStudy,
  maths: [SHIPPED_REEL_SET],
  describe: ([{ maths, version }]) => describe(maths, version),
  api: {
    exampleBet: { stakeCents: 100 },
    result: cyberSampaResult,
    info: cyberSampaInfo,
    actions: {
      nudge: z
        .object({ type: z.literal('nudge'), reel: z.int() })
        .describe('Moves a reel on by one stop, for free; expiry takes the best'),
    },
    schemas: { quotes },
    refusals: REFUSALS,
    routes: ROUTES,
  },
  tools: () => import('./server/tools.ts'),
  server: () => import('./server/app.ts'),
});
