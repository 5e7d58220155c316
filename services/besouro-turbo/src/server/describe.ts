import { CURRENCY, type MathsVersion } from 'banca/sdk';
import type { SeriesOnSale } from 'banca/sdk/server';
import { describeTable } from '../rules/prize-table.ts';
import type { BesouroInfo, PrizeTableFile } from '../rules/schemas.ts';
import type { BesouroTypes } from '../rules/title.ts';

const RULES = [
  'A stake buys one ticket from a finite series: four cards of 15 numbers, and 30 balls out of 90.',
  'Each card pays its best pattern, and the cards add up.',
  'Up to three beetles mark a number each, free, after balls 8, 16 and 24.',
  'Some tickets offer a Z-Ball: one more number, for 80% of the prize that it is sure to win on top of the cards. An offer that expires is declined.',
  'The ticket decides the prize. Neither the beetles nor the choice of number change it.',
  'A series closes only by selling out. What is left of it is secret until then; after that its sale log is public.',
  'The RTP is wins over all money wagered in a whole series, if every Z-Ball is bought.',
];

type OwnInfo = Pick<BesouroInfo, 'rules' | 'stakesCents' | 'rtp' | 'mathVersion' | 'patterns' | 'series'>;

export function describe(
  { maths, version }: MathsVersion<BesouroTypes>,
  onSale: readonly SeriesOnSale<PrizeTableFile>[],
): OwnInfo {
  const { stakesCents, patterns } = maths;
  const series = onSale
    .map(({ table, ...label }) => ({
      ...label,
      currency: CURRENCY,
      ...describeTable(maths, table, label.stakeCents),
    }))
    .sort((a, b) => a.stakeCents - b.stakeCents);
  // Each series has an RTP of its own; the title's is the lowest, so that it overstates none.
  const rtp = Math.min(...series.map((each) => each.rtp));
  return {
    rules: RULES,
    stakesCents: [...stakesCents],
    rtp,
    mathVersion: version,
    patterns: [...patterns],
    series,
  };
}
