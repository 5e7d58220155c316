import { MathsError, mathVersionOf, ONLY_VARIANT, RTP_TOLERANCE } from 'banca/sdk';
import { type Figures, figuresOf } from './exact/figures.ts';
import { CAP_ALLOWANCE, RTP_MARGIN } from './hold.ts';
import type { Maths } from './maths.ts';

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
      {
        fault: 'RTP_NOT_AS_STATED',
        stated,
        rtp: best.rtp,
      },
    );
  }
  const least = stated - RTP_MARGIN;
  if (worst.rtp < least) {
    throw new MathsError(`the worst nudges return ${percent(worst.rtp)}, under ${percent(least)}`, {
      fault: 'WORST_NUDGES',
      rtp: worst.rtp,
      least,
    });
  }
  if (stated + RTP_MARGIN > 1) {
    throw new MathsError(`at an RTP of ${percent(stated)}, a hold's rounded price could return over 100%`, {
      fault: 'HOLDS_OVERPAY',
      stated,
    });
  }
  if (figures.largestGridCoins > maths.capCoins || figures.capShareOfBonus > CAP_ALLOWANCE) {
    throw new MathsError(
      'maxWinMultiple is too low for these pays: holds would return less than they are priced at',
      {
        fault: 'CAP_TOO_LOW',
      },
    );
  }
  return figures;
}

/** Each record brings its own copy of the file, and a reel set takes a second to work out. */
const rtpByVersion = new Map<string, number>();

export function exactRtp(maths: Maths): number {
  const version = mathVersionOf(ONLY_VARIANT, maths.file);
  const rtp = rtpByVersion.get(version) ?? publishedFigures(maths).best.rtp;
  rtpByVersion.set(version, rtp);
  return rtp;
}
