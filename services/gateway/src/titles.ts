import { refuse } from '@banca/contracts/codes';
import type { Context } from '@banca/runtime/context';
import { Refused } from '@banca/runtime/http/refused';
import type { LoadedTitle } from '@banca/sdk/definition';

type Titles = Context['titles'];

export function gamesOf(titles: Titles): string[] {
  return titles.map(({ id }) => id);
}

export function knownTitle(titles: Titles, game: string): LoadedTitle {
  const title = titles.find(({ id }) => id === game);
  if (title) return title;
  throw new Refused(refuse('UNKNOWN_GAME', `game: must be one of ${gamesOf(titles).join(', ')}`));
}

export function knownGame(titles: Titles, game: string): string {
  return knownTitle(titles, game).id;
}

/** Asks every title about a round. One that is down matters only if no other has the round. */
export async function fromOwningTitle<T>(titles: Titles, ask: (game: string) => Promise<T>): Promise<T> {
  try {
    return await Promise.any(gamesOf(titles).map(ask));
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
