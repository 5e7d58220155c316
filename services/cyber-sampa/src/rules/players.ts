import { type CyberSampaBet, REEL_COUNT, ROW_COUNT } from './schemas.ts';
import { type Basis, below, offersOf, type Outcome, type SimulatedPlayer, type Words } from 'banca/sdk';
import { countOf, PAYING_COUNT, SCATTER } from './counts.ts';
import { figuresOf } from './exact/figures.ts';
import { holdPrice, RTP_MARGIN } from './hold.ts';
import type { Maths } from './maths.ts';
import { chooseNudge } from './nudge.ts';
import { payOf } from './pay-anywhere.ts';
import { ALL_REELS, countsAt, type ReelMask, reelsIn, type Stops } from './reels.ts';
import type { LastGrid } from './round.ts';
import { cyberSampa, nudgeAction, nudges } from './title.ts';

export interface Strategy {
  description: string;
  nudge: 'best' | 'worst';
  /** The reels to hold of the last grid; none for a plain spin. */
  hold?(maths: Maths, stops: Stops, words: Words): ReelMask;
}

const PREFERRED_STAKE_CENTS = 100;
const HOLDS = Array.from({ length: ALL_REELS }, (_, held) => reelsIn(held));
const ANY_ROUND = '00000000-0000-0000-0000-000000000000';

/** The reels that show a symbol, less the one that shows fewest when all six do. */
function reelsShowing(maths: Maths, stops: Stops, symbol: number): ReelMask {
  let showing = 0;
  let weakest = 0;
  let fewest = ROW_COUNT;
  for (let reel = 0; reel < REEL_COUNT; reel++) {
    const shown = countOf(maths.reels[reel]?.windows[stops[reel] ?? 0] ?? 0, symbol);
    if (shown > 0) showing |= 1 << reel;
    if (shown > fewest) continue;
    weakest = reel;
    fewest = shown;
  }
  return showing & ~(showing === ALL_REELS ? 1 << weakest : 0);
}

function winningReels(maths: Maths, stops: Stops): ReelMask {
  const counts = countsAt(maths.reels, stops);
  const pay = (symbol: number): number => payOf(maths.pays, symbol, countOf(counts, symbol));
  let best = 0;
  for (let symbol = 1; symbol < PAYING_COUNT; symbol++) if (pay(symbol) > pay(best)) best = symbol;
  return pay(best) > 0 ? reelsShowing(maths, stops, best) : 0;
}

function scatterReels(maths: Maths, stops: Stops): ReelMask {
  const missing = maths.file.bonusTriggerCount - countOf(countsAt(maths.reels, stops), SCATTER);
  return missing === 1 || missing === 2 ? reelsShowing(maths, stops, SCATTER) : 0;
}

export const STRATEGIES: Readonly<Record<string, Strategy>> = {
  'best-nudge': { description: 'Never holds, and takes the nudge that pays most', nudge: 'best' },
  'worst-nudge': { description: 'Never holds, and takes the nudge that pays least', nudge: 'worst' },
  'random-holds': {
    description: 'Holds any set of up to five reels, each as likely',
    nudge: 'best',
    hold: (_maths, _stops, words) => below(words, ALL_REELS),
  },
  'hold-winners': {
    description: 'After every win, holds the reels that show the best-paying symbol',
    nudge: 'best',
    hold: winningReels,
  },
  'hold-scatters': {
    description: 'One or two scatters short of the bonus, holds the reels that show them',
    nudge: 'best',
    hold: scatterReels,
  },
};

/** Bets, nudges and is paid through the title's own functions, as the service would have it. */
export class Player implements SimulatedPlayer {
  readonly stakeCents: number;
  private readonly plainBet: CyberSampaBet;
  private last: Basis<LastGrid> | null = null;

  constructor(
    private readonly maths: Maths,
    private readonly strategy: Strategy,
  ) {
    const stakes = maths.file.stakesCents;
    this.stakeCents = stakes.includes(PREFERRED_STAKE_CENTS) ? PREFERRED_STAKE_CENTS : Math.min(...stakes);
    this.plainBet = { stakeCents: this.stakeCents };
  }

  /** Worked out on demand, so that a thread that only plays does not pay for it. */
  get expectedRtp(): readonly [number, number] {
    const stated = this.maths.file.rtp;
    if (this.strategy.hold)
      return [Number((stated - RTP_MARGIN).toFixed(6)), Number((stated + RTP_MARGIN).toFixed(6))];
    const { rtp } = figuresOf(this.maths)[this.strategy.nudge];
    return [rtp, rtp];
  }

  play(words: Words): Outcome {
    const { maths, last } = this;
    const bet = (last && this.heldBet(last, words)) ?? this.plainBet;
    const basis = bet === this.plainBet ? null : last;
    const wageredCents = cyberSampa.price(maths, bet, basis);
    if (typeof wageredCents !== 'number')
      throw new Error(`a simulated bet was refused: ${wageredCents.detail}`);

    let state = cyberSampa.open(maths, { bet, basis, draw: null }, [words]);
    if (offersOf(cyberSampa, maths, state).length > 0) {
      const reel = chooseNudge(maths, state.landed, state.nudgeable, this.strategy.nudge);
      state = nudges.act(maths, state, nudgeAction(reel));
    }
    if (this.strategy.hold && cyberSampa.memory) {
      this.last = { roundId: ANY_ROUND, memory: cyberSampa.memory.of(maths, state) };
    }
    return { wageredCents, winCents: cyberSampa.payout(maths, state) };
  }

  private heldBet({ roundId, memory }: Basis<LastGrid>, words: Words): CyberSampaBet | null {
    const { maths, stakeCents } = this;
    const held = this.strategy.hold?.(maths, memory.stops, words) ?? 0;
    const costCents = held === 0 ? null : holdPrice(maths, memory.stops, held, stakeCents);
    return costCents === null ? null : { stakeCents, holds: HOLDS[held], basisRoundId: roundId, costCents };
  }
}
