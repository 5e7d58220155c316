import { defineTitle } from 'banca/sdk';
import { describe } from './rules/describe.ts';
import { REFUSALS } from './rules/refusals.ts';
import { ROUTES } from './rules/routes.ts';
import { caseFile, flipInfo, flipItem, flipResult } from './rules/schemas.ts';
import { flipStudy } from './rules/study.ts';
import { flip } from './rules/title.ts';

export default defineTitle({
  banca: '^1.1.0',
  port: 8093,
  rules: flip,
  study: flipStudy,
  maths: Object.values(flipStudy.shipped),
  describe,
  api: {
    exampleBet: { caseId: 'boteco', stakeCents: 100 },
    betsOnSale: (info) =>
      flipInfo.parse(info).cases.map(({ id, priceCents }) => ({ caseId: id, stakeCents: priceCents })),
    result: flipResult,
    info: flipInfo,
    schemas: { caseFile, flipItem },
    refusals: REFUSALS,
    routes: ROUTES,
  },
  importer: () => import('./server/importer.ts'),
  tools: () => import('./server/tools.ts'),
  server: () => import('./server/app.ts'),
});
