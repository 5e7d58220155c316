import { z } from 'zod';
import { MAX_AMOUNT_CENTS, cents, currency, queryInt, slug, uuid } from './values.ts';

/** What every title publishes. Each adds its own fields; see `titles/`. */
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

export const quotesQuery = z.strictObject({ stakeCents: queryInt(1, MAX_AMOUNT_CENTS) });
export const quotes = z.object({
  basisRoundId: uuid.nullable(),
  currency,
  quotes: z.array(z.object({ holds: z.array(z.int()), costCents: cents })),
});
export type Quotes = z.infer<typeof quotes>;
