import type { Round } from '@banca/contracts/round';
import { z } from 'zod';
import { tabShelf } from '../session/storage.ts';

/**
 * What was on screen when a move was sent, kept until its result is shown. The move itself is not kept,
 * so nothing can place it later without a tap.
 */
const mark = z.object({ shownRoundId: z.string().nullable(), actionCount: z.int() });
export type Mark = z.infer<typeof mark>;

export function markOf(round: Round | null): Mark {
  return { shownRoundId: round?.roundId ?? null, actionCount: round?.actions.length ?? 0 };
}

export function isPast(round: Round, { shownRoundId, actionCount }: Mark): boolean {
  return round.roundId !== shownRoundId || round.actions.length > actionCount;
}

export interface Journal {
  read(): Mark | null;
  write(entry: Mark | null): void;
}

export function journalOf(playerId: string, game: string): Journal {
  const key = `move.${game}.${playerId}`;
  return { read: () => tabShelf.read(key, mark), write: (entry) => tabShelf.write(key, entry) };
}
