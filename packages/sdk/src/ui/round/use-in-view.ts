import { type RefObject, useEffect, useRef } from 'react';
import type { Play } from './use-play.ts';

/** Brings the part of the page where a round is shown into view as its showing begins. */
export function useInView({ phase }: Play): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (phase === 'showing') element.current?.scrollIntoView({ block: 'nearest' });
  }, [phase]);
  return element;
}
