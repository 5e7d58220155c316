import type { Route } from '@banca/contracts/route';
import { currency, pageQuery, queryInt, slug } from '@banca/contracts/values';
import { z } from 'zod';
import { SALES_PER_PAGE, saleLog, seriesReport } from './schemas.ts';

const params = z.object({ seriesId: slug });

const readingSeries = {
  method: 'GET',
  summary: "A series' prize table and, once it has closed, its reconciliation",
  refusals: ['SERIES_NOT_FOUND'],
  params,
} as const;

const readingSales = {
  method: 'GET',
  summary: "A closed series' sale log, in the order of sale",
  refusals: ['SERIES_NOT_FOUND', 'SERIES_OPEN'],
  params,
  query: z.strictObject({
    limit: queryInt(1, SALES_PER_PAGE).default(SALES_PER_PAGE),
    cursor: queryInt(0, Number.MAX_SAFE_INTEGER)
      .default(0)
      .describe("The first position wanted, or an earlier page's nextCursor"),
  }),
  reply: saleLog,
} as const;

const reporting = {
  method: 'GET',
  summary: "The operator's series: what each closed one took and paid, and of a live one only its plan",
  query: z.strictObject({
    ...pageQuery,
    currency: currency.optional().describe("By default, the operator's first"),
    status: z.enum(['open', 'closed']).optional(),
  }),
  reply: seriesReport,
} as const;

/** On the service of every title that sells series. The shape of `series` is the title's own. */
export const SERIES_ROUTES = {
  series: { ...readingSeries, caller: 'service', path: '/v1/series/{seriesId}', reply: z.looseObject({}) },
  sales: { ...readingSales, caller: 'service', path: '/v1/series/{seriesId}/sales' },
  report: { ...reporting, caller: 'service', path: '/v1/series' },
} as const satisfies Record<string, Route>;

type Service = typeof SERIES_ROUTES;
type Declared<Own, Caller> = {
  service: Own;
  gateway: Omit<Own, 'path' | 'caller'> & { path: string } & Caller;
  gatewayOperationId: string;
};

export type SeriesRoutes<Reply extends z.ZodType> = {
  series: Declared<Omit<Service['series'], 'reply'> & { reply: Reply }, { caller: 'anyone' }>;
  sales: Declared<Service['sales'], { caller: 'anyone' }>;
  seriesReport: Declared<Service['report'], { caller: 'operator'; permission: 'reports' }>;
};

/** For a title's `api.routes`. */
export function seriesRoutes<Reply extends z.ZodType>(game: string, reply: Reply): SeriesRoutes<Reply> {
  const path = `/v1/games/${game}/series`;
  const { series, sales, report } = SERIES_ROUTES;
  return {
    series: {
      service: { ...series, reply },
      gateway: { ...series, reply, caller: 'anyone', path: `${path}/{seriesId}` },
      gatewayOperationId: `${game}-series`,
    },
    sales: {
      service: sales,
      gateway: { ...sales, caller: 'anyone', path: `${path}/{seriesId}/sales` },
      gatewayOperationId: `${game}-sales`,
    },
    seriesReport: {
      service: report,
      gateway: { ...report, caller: 'operator', permission: 'reports', path },
      gatewayOperationId: `${game}-seriesReport`,
    },
  };
}
