import { MAX_AMOUNT_CENTS, accountId, queryInt, slug, type TitleRoute, z } from 'banca/sdk';
import { quotes } from './schemas.ts';

const quoting = {
  method: 'GET',
  summary: 'The price of each hold on the last grid',
  query: z.strictObject({ stakeCents: queryInt(1, MAX_AMOUNT_CENTS) }),
  reply: quotes,
} as const;

export const ROUTES = {
  quotes: {
    service: {
      ...quoting,
      path: '/v1/players/{playerId}/quotes',
      caller: 'service',
      refusals: ['INVALID_STAKE'],
      params: z.object({ playerId: accountId }),
    },
    gateway: {
      ...quoting,
      path: '/v1/games/{game}/quotes',
      caller: 'player',
      refusals: ['UNKNOWN_GAME', 'NOT_FOUND', 'INVALID_STAKE'],
      params: z.object({ game: slug }),
    },
  },
} as const satisfies Record<string, TitleRoute>;
