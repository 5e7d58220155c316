import { type Loaded, useLoad } from '@banca/sdk/ui/api/use-load';
import { useCallback } from 'react';
import { changeQuery, useAddress } from './address.ts';

export interface Pages<Page> extends Loaded<Page> {
  newer: (() => void) | null;
  older: (() => void) | null;
}

/** One page of a screen's list at a time. The cursors that led to it are in the address. */
export function usePages<Page extends { nextCursor: string | null }>(
  load: (cursor: string | undefined) => Promise<Page>,
): Pages<Page> {
  const cursors = useAddress().query.pages?.split(' ') ?? [];
  const cursor = cursors.at(-1);
  const loaded = useLoad(useCallback(() => load(cursor), [load, cursor]));
  const next = loaded.value?.nextCursor;
  const turnTo = (trail: string[]) => (): void => changeQuery({ pages: trail.join(' ') });
  return {
    ...loaded,
    newer: cursor === undefined ? null : turnTo(cursors.slice(0, -1)),
    older: next ? turnTo([...cursors, next]) : null,
  };
}
