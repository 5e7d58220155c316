import { mathVersionOf, ONLY_VARIANT, type ParSheet, type PayOdds } from 'banca/sdk';
import type { Maths } from './maths.ts';
import { publishedFigures } from './publishable.ts';
import { cyberSampa } from './title.ts';

const OUT_OF_REACH = 1e-13;

/** The cap, unless it is so far out of reach that the paytable's best pay says more. */
function topPrize(maths: Maths, capProbability: number, pays: readonly PayOdds[]): PayOdds {
  const cap = { label: 'The cap', multiple: maths.file.maxWinMultiple, probability: capProbability };
  if (capProbability > OUT_OF_REACH) return cap;
  return pays.filter((pay) => pay.probability > 0).sort((a, b) => b.multiple - a.multiple)[0] ?? cap;
}

export function parSheetOf(maths: Maths): ParSheet {
  const { best, worst, pays, ...figures } = publishedFigures(maths);
  return {
    game: cyberSampa.id,
    variant: maths.file.name,
    mathVersion: mathVersionOf(ONLY_VARIANT, maths.file),
    stakesCents: maths.file.stakesCents,
    maxWinMultiple: maths.file.maxWinMultiple,
    rtp: best.rtp,
    lowestRtp: worst.rtp,
    parts: best.parts,
    hitRate: best.hitRate,
    standardDeviation: best.standardDeviation,
    topPrize: topPrize(maths, best.capProbability, pays),
    pays,
    figures: {
      rtpWithWorstNudge: worst.rtp,
      baseRtpWithWorstNudge: worst.parts.base,
      nudgeRtpWithWorstNudge: worst.parts.nudge,
      bonusRtpWithWorstNudge: worst.parts.bonus,
      standardDeviationWithWorstNudge: worst.standardDeviation,
      nudgeProbability: figures.nudgeProbability,
      bonusProbability: figures.bonusProbability,
      meanBonusMultiple: figures.meanBonusWin,
      rtpLostToCap: figures.capCost,
    },
  };
}
