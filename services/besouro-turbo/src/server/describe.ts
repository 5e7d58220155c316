import { CURRENCY, type MathsVersion } from 'banca/sdk';
import type { SeriesOnSale } from 'banca/sdk/server';
import { describeTable } from '../rules/prize-table.ts';
import { rulesOf } from '../rules/details.ts';
import type { BesouroInfo, PrizeTableFile } from '../rules/schemas.ts';
import type { BesouroTypes } from '../rules/title.ts';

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
    rules: rulesOf(rtp, Math.min(...series.map((each) => each.rtpWithoutZBall))),
    stakesCents: [...stakesCents],
    rtp,
    mathVersion: version,
    patterns: [...patterns],
    series,
  };
}
