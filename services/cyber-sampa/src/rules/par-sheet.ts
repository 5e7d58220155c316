import { MathsError, mathVersionOf, ONLY_VARIANT, type ParSheet, type PayOdds } from 'banca/sdk';
import { type Figures, figuresOf } from './exact/figures.ts';
import { CAP_ALLOWANCE, RTP_MARGIN } from './hold.ts';
import type { Maths } from './maths.ts';
import { cyberSampa } from './title.ts';

export const RTP_TOLERANCE = 0.0005;
const OUT_OF_REACH = 1e-13;

function percent(share: number): string {
  return `${(share * 100).toFixed(4)}%`;
}

/** The figures of a reel set that may be played. Throws MathsError for any other. */
export function publishedFigures(maths: Maths): Figures {
  const figures = figuresOf(maths);
  const { best, worst } = figures;
  const stated = maths.file.rtp;
  if (Math.abs(best.rtp - stated) > RTP_TOLERANCE) {
    throw new MathsError(
      `the reel set states an RTP of ${percent(stated)}, but returns ${percent(best.rtp)}`,
    );
  }
  if (worst.rtp < stated - RTP_MARGIN) {
    throw new MathsError(
      `the worst nudges return ${percent(worst.rtp)}, under ${percent(stated - RTP_MARGIN)}`,
    );
  }
  if (stated + RTP_MARGIN > 1) {
    throw new MathsError(`at an RTP of ${percent(stated)}, a hold's rounded price could return over 100%`);
  }
  if (figures.largestGridCoins > maths.capCoins || figures.capShareOfBonus > CAP_ALLOWANCE) {
    throw new MathsError(
      'maxWinMultiple is too low for these pays: holds would return less than they are priced at',
    );
  }
  return figures;
}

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
    rtp: best.rtp,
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
