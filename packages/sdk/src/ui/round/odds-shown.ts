import type { GameInfo } from '@banca/contracts/catalogue';
import type { AnyBet } from '@banca/contracts/round';
import { z } from 'zod';

const odds = z.object({
  mathVersion: z.string().optional(),
  series: z
    .array(z.object({ stakeCents: z.int(), mathVersion: z.string().optional(), tableVersion: z.string() }))
    .optional(),
});

/** Names the maths that the screen shows, unless the bet names its own, and the prize table of the stake's series. */
export function withOddsShown(bet: AnyBet, catalogue: Partial<GameInfo>): AnyBet {
  const shown = odds.safeParse(catalogue).data;
  const mathVersion = bet.mathVersion ?? shown?.mathVersion;
  const series = shown?.series?.find(
    (each) => each.stakeCents === bet.stakeCents && (each.mathVersion ?? mathVersion) === mathVersion,
  );
  return { ...bet, mathVersion, tableVersion: series?.tableVersion };
}
