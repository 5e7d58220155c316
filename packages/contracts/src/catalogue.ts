import { z } from 'zod';
import { cents, currency, slug } from './values.ts';

/** What every title publishes. Each adds its own fields. */
export const gameInfo = z.looseObject({
  game: slug,
  name: z.string(),
  currency,
  rules: z.array(z.string()),
  stakesCents: z.array(cents),
  rtp: z.number(),
  offerTtlSeconds: z.number(),
});
export type GameInfo = z.infer<typeof gameInfo>;
