import { defineTitle, z } from 'banca/sdk';
import { REFUSALS } from './rules/refusals.ts';
import { ROUTES } from './rules/routes.ts';
import { besouroInfo, besouroResult, prizeTableFile, saleLog, series, seriesInfo } from './rules/schemas.ts';
import { SHIPPED_MATHS } from './rules/shipped.ts';
import { besouroTurboStudy } from './rules/study.ts';
import { besouroTurbo } from './rules/title.ts';

export default defineTitle({
  banca: '^1.1.0',
  category: 'Video Bingo',
  port: 8095,
  isAlwaysSeries: true,
  rules: besouroTurbo,
  study: besouroTurboStudy,
  maths: [SHIPPED_MATHS],
  api: {
    exampleBet: { stakeCents: 100 },
    result: besouroResult,
    info: besouroInfo,
    actions: {
      zball: z
        .object({ type: z.literal('zball'), number: z.int() })
        .describe("Buys the Z-Ball for the offer's costCents"),
      decline: z.object({ type: z.literal('decline') }).describe('Declines the Z-Ball, as expiry does'),
    },
    schemas: { prizeTableFile, saleLog, series, seriesInfo },
    refusals: REFUSALS,
    routes: ROUTES,
  },
  importer: () => import('./server/importer.ts'),
  tools: () => import('./server/tools.ts'),
  server: () => import('./server/app.ts'),
});
