import { z } from 'zod';
import { tabShelf } from '../session/storage.ts';

/** A bet, or with `roundId` an action: written down before it is sent, and kept until its result is shown. */
const move = z.object({ idempotencyKey: z.string(), roundId: z.string().nullable(), body: z.unknown() });
export type Move = z.infer<typeof move>;

export interface Journal {
  read(): Move | null;
  write(entry: Move | null): void;
}

export function journalOf(playerId: string, game: string): Journal {
  const key = `move.${game}.${playerId}`;
  return { read: () => tabShelf.read(key, move), write: (entry) => tabShelf.write(key, entry) };
}
