import type { MathsVersion } from 'banca/sdk';
import { bestStop, stopsOf } from './odds.ts';
import type { Info } from './schemas.ts';
import type { GameTypes } from './title.ts';

type Own = Pick<Info, 'rules' | 'stakesCents' | 'rtp' | 'mathVersion' | 'losingFaces' | 'steps'>;

/** The title's part of `GET /v1/games/my-title`. The screen and its help take every figure from here. */
export function describe([{ maths, version }]: readonly [MathsVersion<GameTypes>, ...unknown[]]): Own {
  return {
    rules: [
      `A bet rolls a die. A ${maths.losingFaces} or less loses the stake; any other face climbs one step of the ladder.`,
      "On each step the player cashes out that step's prize, or risks it on another die. The top step pays at once.",
      'An offer that expires is cashed out.',
      'The RTP is that of the best step to stop at. Each step lists its own.',
    ],
    stakesCents: maths.stakesCents,
    rtp: bestStop(maths).rtp,
    mathVersion: version,
    losingFaces: maths.losingFaces,
    steps: stopsOf(maths).map(({ percent, hitRate, rtp }) => ({ percent, probability: hitRate, rtp })),
  };
}
