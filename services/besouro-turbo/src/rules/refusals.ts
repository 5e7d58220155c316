import { refuserOf } from 'banca/sdk';

export const REFUSALS = {
  INVALID_SELECTION: { status: 422, meaning: 'The number cannot be chosen for the Z-Ball', on: ['action'] },
} as const;

export const refuse = refuserOf(REFUSALS);
