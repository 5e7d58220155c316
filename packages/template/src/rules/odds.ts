import type { StrategyFigures } from 'banca/sdk';
import { FACES, type Maths } from './schemas.ts';

/** The exact figures of a player who always stops at one step. Every other way to play is a mix of these. */
export interface Stop extends StrategyFigures {
  step: number;
  percent: number;
}

export function stopsOf({ losingFaces, ladderPercents }: Maths): Stop[] {
  return ladderPercents.map((percent, at) => {
    const step = at + 1;
    const [ways, outcomes] = [(FACES - losingFaces) ** step, FACES ** step];
    const hitRate = ways / outcomes;
    return {
      step,
      percent,
      hitRate,
      rtp: (ways * percent) / (outcomes * 100),
      standardDeviation: (percent / 100) * Math.sqrt(hitRate * (1 - hitRate)),
    };
  });
}

export function bestStop(maths: Maths): Stop {
  return stopsOf(maths).reduce((best, stop) => (stop.rtp > best.rtp ? stop : best));
}

export function worstStop(maths: Maths): Stop {
  return stopsOf(maths).reduce((worst, stop) => (stop.rtp < worst.rtp ? stop : worst));
}
