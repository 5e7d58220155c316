import { dryRunQuery, MAX_AMOUNT_CENTS, MAX_FILE_BYTES, queryInt, slug, type TitleRoute, z } from 'banca/sdk';
import { prizeTableFile, SALES_PER_PAGE, saleLog, series, tablePublication } from './schemas.ts';

const ofService = { caller: 'service', params: z.object({ seriesId: slug }) } as const;
const ofGateway = { caller: 'anyone', params: z.object({ game: slug, seriesId: slug }) } as const;

const readingSeries = {
  method: 'GET',
  summary: "A series' prize table and, once it has closed, its reconciliation",
  reply: series,
} as const;

const readingSales = {
  method: 'GET',
  summary: "A closed series' sale log, in the order of sale",
  query: z.strictObject({
    limit: queryInt(1, SALES_PER_PAGE).default(SALES_PER_PAGE),
    cursor: queryInt(0, Number.MAX_SAFE_INTEGER)
      .default(0)
      .describe("The first position wanted, or an earlier page's nextCursor"),
  }),
  reply: saleLog,
} as const;

const publishing = {
  method: 'POST',
  query: dryRunQuery.extend({
    stakeCents: queryInt(1, MAX_AMOUNT_CENTS).optional().describe('Every stake, if left out'),
  }),
  documentedBody: prizeTableFile,
  bodyLimitBytes: MAX_FILE_BYTES,
} as const;

export const ROUTES = {
  series: {
    service: {
      ...readingSeries,
      ...ofService,
      path: '/v1/series/{seriesId}',
      refusals: ['SERIES_NOT_FOUND'],
    },
    gateway: {
      ...readingSeries,
      ...ofGateway,
      path: '/v1/games/{game}/series/{seriesId}',
      refusals: ['UNKNOWN_GAME', 'SERIES_NOT_FOUND'],
    },
    otherwise: 'SERIES_NOT_FOUND',
  },
  sales: {
    service: {
      ...readingSales,
      ...ofService,
      path: '/v1/series/{seriesId}/sales',
      refusals: ['SERIES_NOT_FOUND', 'SERIES_OPEN'],
    },
    gateway: {
      ...readingSales,
      ...ofGateway,
      path: '/v1/games/{game}/series/{seriesId}/sales',
      refusals: ['UNKNOWN_GAME', 'SERIES_NOT_FOUND', 'SERIES_OPEN'],
    },
    otherwise: 'SERIES_NOT_FOUND',
  },
  publishTable: {
    service: {
      ...publishing,
      path: '/v1/prize-tables',
      caller: 'service',
      summary: 'Publish the prize table that the next series of a stake, or of every stake, will open from',
      refusals: ['INVALID_MATHS', 'INVALID_STAKE'],
      body: z.looseObject({}),
      reply: tablePublication,
    },
    gateway: {
      ...publishing,
      path: '/v1/games/besouro-turbo/prize-tables',
      caller: 'operator',
      permission: 'maths',
      summary:
        "Publish the next series' prize table from a JSON or CSV file; a dry run only shows its exact RTP",
      refusals: ['INVALID_FILE', 'INVALID_MATHS', 'INVALID_STAKE'],
      uploadTypes: ['application/json', 'text/csv'],
      reply: tablePublication.extend({ file: prizeTableFile.describe('The table as it was read') }),
    },
    gatewayOperationId: 'publishPrizeTable',
  },
} as const satisfies Record<string, TitleRoute>;
