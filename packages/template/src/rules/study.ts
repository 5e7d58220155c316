import {
  MathsError,
  mathVersionOf,
  ONLY_VARIANT,
  type ParSheet,
  type SimulatedPlayer,
  type Study,
} from 'banca/sdk';
import shipped from '../../maths/my-title.json' with { type: 'json' };
import { bestStop, stopsOf, worstStop } from './odds.ts';
import { CASH_OUT, type GameTypes, ROLL, rollDie, rules } from './title.ts';

/** Banca asks for this before it puts a file in play, so a MathsError here refuses the file. */
function parSheet(file: unknown): ParSheet {
  const maths = rules.readMaths(file);
  const [best, worst] = [bestStop(maths), worstStop(maths)];
  if (best.rtp >= 1)
    throw new MathsError(
      `stopping at step ${best.step} returns ${(best.rtp * 100).toFixed(2)}%; it must be under 100%`,
    );
  const pays = stopsOf(maths).map(({ step, percent, hitRate }) => ({
    label: `Stopping at step ${step}`,
    multiple: percent / 100,
    probability: hitRate,
  }));
  return {
    game: rules.id,
    variant: ONLY_VARIANT,
    mathVersion: mathVersionOf(ONLY_VARIANT, file),
    rtp: best.rtp,
    parts: { ladder: best.rtp },
    hitRate: best.hitRate,
    standardDeviation: best.standardDeviation,
    topPrize: pays.reduce((top, pay) => (pay.multiple > top.multiple ? pay : top)),
    pays,
    figures: { bestStep: best.step, worstStep: worst.step },
    byStrategy: { best, worst },
  };
}

/** Plays through the live rules, so that a simulation can contradict the sums in odds.ts. */
function player(file: unknown, strategy: string): SimulatedPlayer {
  const maths = rules.readMaths(file);
  const { step, rtp } = strategy === 'best' ? bestStop(maths) : worstStop(maths);
  const stakeCents = Math.min(...maths.stakesCents);
  return {
    stakeCents,
    expectedRtp: [rtp, rtp],
    play(words) {
      let state = rules.open(maths, { bet: { stakeCents }, basis: null, draw: null }, [words]);
      while (rules.choices.offers(maths, state).length > 0)
        state = rules.choices.act(maths, state, state.rolled < step ? ROLL : CASH_OUT);
      return { wageredCents: stakeCents, winCents: rules.payout(maths, state) };
    },
  };
}

export const study: Study<GameTypes> = {
  game: rules.id,
  shipped: { [ONLY_VARIANT]: shipped },
  strategies: { best: 'Stops at the step that returns most', worst: 'Stops at the step that returns least' },
  usualRounds: 4_000_000,
  parSheet,
  player,
  redraw: (_maths, state, words) => ({
    ...state,
    dice: state.dice.map((die, at) => (at < state.rolled ? die : rollDie(words))),
  }),
};
