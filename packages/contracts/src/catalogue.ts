import { z } from 'zod';
import type { Round } from './round.ts';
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

/** The query of `GET /v1/games/{game}` that shows a title as this round played it. */
export function playedMaths({ mathVersion, result }: Round): { mathVersion?: string; seriesId?: string } {
  const seriesId = result?.seriesId;
  return {
    mathVersion: mathVersion ?? undefined,
    seriesId: typeof seriesId === 'string' ? seriesId : undefined,
  };
}
