import { tabShelf } from '@banca/sdk/ui/session/storage';
import { z } from 'zod';

const filter = z.object({ game: z.string(), from: z.string(), to: z.string() }).partial();
export type Filter = z.infer<typeof filter>;

/** Where the player left history for a round's replay or report: the filter, how many pages deep, and the round. */
const place = z.object({ playerId: z.string(), filter, depth: z.int(), roundId: z.string() });
export type Place = z.infer<typeof place>;

export function keepPlace(left: Place | null): void {
  tabShelf.write('history-place', left);
}

export function keptPlace(playerId: string): Place | null {
  const kept = tabShelf.read('history-place', place);
  return kept?.playerId === playerId ? kept : null;
}

// One who has gone on to play wants the newest rounds.
addEventListener('hashchange', () => {
  if (!/^#\/(history|replay|fairness)/.test(location.hash)) keepPlace(null);
});
