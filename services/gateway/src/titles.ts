import { refuse } from '@banca/contracts/codes';
import { GAMES, type Game, isGame } from '@banca/contracts/services';
import { Refused } from '@banca/runtime/http/refused';

export function knownGame(name: string): Game {
  if (isGame(name)) return name;
  throw new Refused(refuse('UNKNOWN_GAME', `game: must be one of ${GAMES.join(', ')}`));
}

/** Asks every title about a round. One that is down matters only if no other has the round. */
export async function fromOwningTitle<T>(ask: (game: Game) => Promise<T>): Promise<T> {
  try {
    return await Promise.any(GAMES.map(ask));
  } catch (error) {
    const errors: unknown[] = error instanceof AggregateError ? error.errors : [error];
    const refusals = errors.filter((each) => each instanceof Refused);
    throw (
      refusals.find((each) => each.refusal.code !== 'ROUND_NOT_FOUND') ??
      errors.find((each) => !(each instanceof Refused)) ??
      errors[0]
    );
  }
}
