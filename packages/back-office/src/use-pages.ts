import { type Loaded, useLoad } from '@banca/sdk/ui/api/use-load';
import { useCallback } from 'react';
import { useTrail } from './address.ts';

export interface Pages<Page> extends Loaded<Page> {
  newer: (() => void) | null;
  older: (() => void) | null;
}

/** One page of a screen's list at a time. A screen with two lists names the second. */
export function usePages<Page extends { nextCursor: string | null }>(
  load: (cursor: string | undefined) => Promise<Page>,
  list = 'list',
): Pages<Page> {
  const [cursors, turnTo] = useTrail(list);
  const cursor = cursors.at(-1);
  const loaded = useLoad(useCallback(() => load(cursor), [load, cursor]));
  const next = loaded.value?.nextCursor;
  return {
    ...loaded,
    newer: cursor === undefined ? null : () => turnTo(cursors.slice(0, -1)),
    older: next ? () => turnTo([...cursors, next]) : null,
  };
}
