import { type Action, type Choices, type Offer, type Title, withTickets } from 'banca/sdk';
import { COINS_PER_STAKE, cyberSampaBet } from './schemas.ts';
import { readMaths } from './maths.ts';
import { chooseNudge } from './nudge.ts';
import { isReel, price, unknownReel } from './price.ts';
import { exactRtp } from './publishable.ts';
import { ALL_REELS, hasReel, reelsIn } from './reels.ts';
import { coinsWon, type CyberSampaTypes, openNudges, openSpin, takeNudge } from './round.ts';
import { cyberSampaTickets } from './tickets/tickets.ts';
import { verifySpin } from './verify.ts';
import { view } from './view.ts';
import { refuse } from './refusals.ts';

export function nudgeAction(reel: number): Action {
  return { type: 'nudge', reel };
}

/** By the set of reels on offer, so that listing offers allocates nothing. */
const OFFERS: readonly (readonly Offer[])[] = Array.from({ length: ALL_REELS + 1 }, (_, mask) =>
  reelsIn(mask).map((reel) => ({ action: nudgeAction(reel), costCents: 0 })),
);

export const nudges: Choices<CyberSampaTypes> = {
  offers: (_maths, state) => OFFERS[openNudges(state)] ?? [],
  act: (maths, state, action) => takeNudge(maths, state, Number(action.reel)),
  onExpiry: (maths, state) => nudgeAction(chooseNudge(maths, state.landed, openNudges(state), 'best')),
  whyNot(_maths, state, { type, reel }) {
    if (state.nudged !== null) return refuse('ACTION_ALREADY_TAKEN', 'A spin has only one nudge');
    if (type === 'nudge' && reel !== undefined) {
      if (!isReel(reel)) return unknownReel(reel);
      if (!hasReel(state.nudgeable, reel)) {
        const offered = reelsIn(state.nudgeable).join(', ') || 'none';
        return refuse('NUDGE_NOT_OFFERED', `Reel ${reel} cannot be nudged; the reels on offer: ${offered}`);
      }
    }
    return refuse(
      'ACTION_NOT_OFFERED',
      'The only action is {"type": "nudge", "reel": N}; it cannot be declined',
    );
  },
};

const ordinary: Title<CyberSampaTypes> = {
  id: 'cyber-sampa',
  name: 'Cyber Sampa',
  betSchema: cyberSampaBet,
  streams: [],
  readMaths,
  memory: {
    neededBy: (bet) => Boolean(bet.holds?.length),
    of: (_maths, state) => ({ stops: state.stops }),
  },
  price,
  open: (maths, input, words) => openSpin(maths, input.bet, input.basis, words[0]),
  choices: nudges,
  payout: (maths, state) => coinsWon(maths, state) * (state.stakeCents / COINS_PER_STAKE),
  maxWinCents: (maths, bet) => maths.file.maxWinMultiple * bet.stakeCents,
  view,
  exactRtp,
  verify: verifySpin,
};

export const cyberSampa = withTickets(ordinary, cyberSampaTickets);
