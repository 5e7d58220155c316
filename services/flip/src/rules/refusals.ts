import { refuserOf } from 'banca/sdk';

export const REFUSALS = {
  UNKNOWN_CASE: { status: 422, meaning: 'There is no such case', on: ['bet'] },
} as const;

export const refuse = refuserOf(REFUSALS);
