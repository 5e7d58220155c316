import { refuserOf } from 'banca/sdk';

export const REFUSALS = {
  STALE_QUOTE: { status: 409, meaning: 'The bet does not match the current quote', on: ['bet'] },
  NO_PREVIOUS_GRID: { status: 409, meaning: 'There is no grid to hold reels from', on: ['bet'] },
  TOO_MANY_HOLDS: { status: 422, meaning: 'At most five reels can be held', on: ['bet'] },
  UNKNOWN_REEL: { status: 422, meaning: 'There is no such reel', on: ['bet', 'action'] },
  HOLD_NOT_OFFERED: { status: 422, meaning: 'This hold cannot be priced fairly at this stake', on: ['bet'] },
  NUDGE_NOT_OFFERED: { status: 422, meaning: 'No nudge is offered on this reel', on: ['action'] },
} as const;

export const refuse = refuserOf(REFUSALS);
