import { type TitleRoute, z } from 'banca/sdk';

const counting = {
  method: 'GET',
  summary: 'How many tosses there were',
  reply: z.object({ tosses: z.int() }),
} as const;

export const ROUTES = {
  tosses: {
    service: { ...counting, path: '/v1/tosses', caller: 'service' },
    gateway: { ...counting, path: '/v1/games/coin/tosses', caller: 'anyone', refusals: ['NOT_FOUND'] },
  },
} as const satisfies Record<string, TitleRoute>;
