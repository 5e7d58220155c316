import { below, describeIssues, MathsError, refuse, type Title, type Words } from 'banca/sdk';
import { type Bet, bet, FACES, type Maths, mathsFile, type Result } from './schemas.ts';

export interface State {
  readonly stakeCents: number;
  /** One die for each step, all drawn when the round opens. Only the first `rolled` may be shown. */
  readonly dice: readonly number[];
  readonly rolled: number;
  readonly cashedOut: boolean;
}

export interface GameTypes {
  Maths: Maths;
  Bet: Bet;
  State: State;
  Memory: never;
  Draw: never;
}

export const ROLL = { type: 'roll' };
export const CASH_OUT = { type: 'cash-out' };
const OFFERS = [ROLL, CASH_OUT].map((action) => ({ action, costCents: 0 }));

export function rollDie(words: Words): number {
  return 1 + below(words, FACES);
}

export function prizeAt(stakeCents: number, percent: number): number {
  return (stakeCents * percent) / 100;
}

function endingOf(maths: Maths, { dice, rolled, cashedOut }: State): Result['ending'] {
  if ((dice[rolled - 1] ?? 0) <= maths.losingFaces) return 'lost';
  if (rolled === dice.length) return 'top';
  return cashedOut ? 'cashed-out' : null;
}

function prizeOf(maths: Maths, state: State): number {
  if (endingOf(maths, state) === 'lost') return 0;
  return prizeAt(state.stakeCents, maths.ladderPercents[state.rolled - 1] ?? 0);
}

export const rules = {
  id: 'my-title',
  name: 'My Title',
  betSchema: bet,
  streams: [],

  readMaths(file) {
    const parsed = mathsFile.safeParse(file);
    if (!parsed.success) throw new MathsError(describeIssues(parsed.error, 'maths'));
    return parsed.data;
  },

  price({ stakesCents }, { stakeCents }) {
    if (stakesCents.includes(stakeCents)) return stakeCents;
    return refuse('INVALID_STAKE', `stakeCents: must be one of ${stakesCents.join(', ')}`);
  },

  maxWinCents: (maths, { stakeCents }) => prizeAt(stakeCents, Math.max(...maths.ladderPercents)),

  open: (maths, { bet }, [words]): State => ({
    stakeCents: bet.stakeCents,
    dice: maths.ladderPercents.map(() => rollDie(words)),
    rolled: 1,
    cashedOut: false,
  }),

  choices: {
    offers: (maths, state) => (endingOf(maths, state) === null ? OFFERS : []),
    act: (_maths, state, { type }): State =>
      type === ROLL.type ? { ...state, rolled: state.rolled + 1 } : { ...state, cashedOut: true },
    onExpiry: () => CASH_OUT,
    whyNot: () => refuse('ACTION_NOT_OFFERED', 'The actions are {"type": "roll"} and {"type": "cash-out"}'),
  },

  payout: prizeOf,

  view(maths, state): Result {
    const ending = endingOf(maths, state);
    return {
      dice: state.dice.slice(0, state.rolled),
      step: ending === 'lost' ? state.rolled - 1 : state.rolled,
      prizeCents: prizeOf(maths, state),
      ending,
      ladderCents: maths.ladderPercents.map((percent) => prizeAt(state.stakeCents, percent)),
    };
  },
} satisfies Title<GameTypes>;
