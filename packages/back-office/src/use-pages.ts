import { type Loaded, useLoad } from '@banca/sdk/ui/api/use-load';
import { useCallback, useState } from 'react';

export interface Pages<Page> extends Loaded<Page> {
  newer: (() => void) | null;
  older: (() => void) | null;
}

/** One page of a list at a time. Another `load` is another list, which starts from its first page. */
export function usePages<Page extends { nextCursor: string | null }>(
  load: (cursor: string | undefined) => Promise<Page>,
): Pages<Page> {
  const [trail, setTrail] = useState({ load, cursors: [] as string[] });
  const cursors = trail.load === load ? trail.cursors : [];
  const cursor = cursors.at(-1);
  const loaded = useLoad(useCallback(() => load(cursor), [load, cursor]));
  const next = loaded.value?.nextCursor;
  return {
    ...loaded,
    newer: cursor === undefined ? null : () => setTrail({ load, cursors: cursors.slice(0, -1) }),
    older: next ? () => setTrail({ load, cursors: [...cursors, next] }) : null,
  };
}
