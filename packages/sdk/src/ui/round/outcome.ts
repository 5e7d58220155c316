import type { Round } from '@banca/contracts/round';

export type Outcome = 'win' | 'return' | 'nothing';

/** Only more than all that was wagered is a win. A smaller return is stated, never celebrated. */
export function outcomeOf({ winCents, wageredCents }: Pick<Round, 'winCents' | 'wageredCents'>): Outcome {
  if (winCents > wageredCents) return 'win';
  return winCents > 0 ? 'return' : 'nothing';
}
