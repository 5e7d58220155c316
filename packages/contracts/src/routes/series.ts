import { z } from 'zod';
import type { Route } from '../route.ts';
import { SALES_PER_PAGE, saleLog, series, tablePublication } from '../titles/besouro-turbo.ts';
import { MAX_AMOUNT_CENTS, queryInt, slug } from '../values.ts';
import { gameParams } from './public.ts';
import { dryRunQuery } from './services.ts';

const seriesParams = z.object({ seriesId: slug });

const salesQuery = z.strictObject({
  limit: queryInt(1, SALES_PER_PAGE).default(SALES_PER_PAGE),
  cursor: queryInt(0, Number.MAX_SAFE_INTEGER)
    .default(0)
    .describe("The first position wanted, or an earlier page's nextCursor"),
});

export const publishTableQuery = dryRunQuery.extend({
  stakeCents: queryInt(1, MAX_AMOUNT_CENTS).optional().describe('Every stake, if left out'),
});

/** The gateway's routes for titles that sell from finite series. */
export const SERIES_ROUTES = {
  series: {
    method: 'GET',
    path: '/v1/games/{game}/series/{seriesId}',
    caller: 'anyone',
    summary: "A series' prize table and, once it has closed, its reconciliation",
    refusals: ['UNKNOWN_GAME', 'SERIES_NOT_FOUND'],
    params: gameParams.extend(seriesParams.shape),
    reply: series,
  },
  sales: {
    method: 'GET',
    path: '/v1/games/{game}/series/{seriesId}/sales',
    caller: 'anyone',
    summary: "A closed series' sale log, in the order of sale",
    refusals: ['UNKNOWN_GAME', 'SERIES_NOT_FOUND', 'SERIES_OPEN'],
    params: gameParams.extend(seriesParams.shape),
    query: salesQuery,
    reply: saleLog,
  },
} as const satisfies Record<string, Route>;

/** On Besouro Turbo's service. */
export const BESOURO_ROUTES = {
  series: {
    ...SERIES_ROUTES.series,
    caller: 'service',
    path: '/v1/series/{seriesId}',
    refusals: ['SERIES_NOT_FOUND'],
    params: seriesParams,
  },
  sales: {
    ...SERIES_ROUTES.sales,
    caller: 'service',
    path: '/v1/series/{seriesId}/sales',
    refusals: ['SERIES_NOT_FOUND', 'SERIES_OPEN'],
    params: seriesParams,
  },
  publishTable: {
    method: 'POST',
    path: '/v1/prize-tables',
    caller: 'service',
    summary: 'Publish the prize table that the next series of a stake, or of every stake, will open from',
    refusals: ['INVALID_MATHS', 'INVALID_STAKE'],
    query: publishTableQuery,
    body: z.looseObject({}).describe('A prize table file'),
    reply: tablePublication,
    bodyLimitBytes: 1_048_576,
  },
} as const satisfies Record<string, Route>;
