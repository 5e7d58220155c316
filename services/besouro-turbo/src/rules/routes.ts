import {
  dryRunQuery,
  MAX_AMOUNT_CENTS,
  MAX_FILE_BYTES,
  queryInt,
  SHEET_TYPES,
  seriesRoutes,
  slug,
  type TitleRoute,
  z,
} from 'banca/sdk';
import { prizeTableFile, saleLog, series, tablePublication } from './schemas.ts';

const ofSeries = seriesRoutes('besouro-turbo', series);
/** As 1.0 has them, these two paths take any title's id, and answer for those that sell no series. */
const anyGame = { params: z.object({ game: slug, seriesId: slug }) };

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
    service: ofSeries.series.service,
    gateway: {
      ...ofSeries.series.gateway,
      ...anyGame,
      path: '/v1/games/{game}/series/{seriesId}',
      refusals: ['UNKNOWN_GAME', 'SERIES_NOT_FOUND'],
    },
    otherwise: 'SERIES_NOT_FOUND',
  },
  sales: {
    service: { ...ofSeries.sales.service, reply: saleLog },
    gateway: {
      ...ofSeries.sales.gateway,
      ...anyGame,
      path: '/v1/games/{game}/series/{seriesId}/sales',
      refusals: ['UNKNOWN_GAME', 'SERIES_NOT_FOUND', 'SERIES_OPEN'],
      reply: saleLog,
    },
    otherwise: 'SERIES_NOT_FOUND',
  },
  seriesReport: ofSeries.seriesReport,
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
        "Publish the next series' prize table from JSON, CSV or .xlsx; a dry run only says what would happen",
      refusals: ['INVALID_FILE', 'INVALID_MATHS', 'INVALID_STAKE'],
      uploadTypes: SHEET_TYPES,
      reply: tablePublication.extend({ file: prizeTableFile.describe('The table as it was read') }),
    },
    gatewayOperationId: 'publishPrizeTable',
  },
} as const satisfies Record<string, TitleRoute>;
