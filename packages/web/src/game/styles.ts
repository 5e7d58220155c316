import { loadTitles, TITLES } from '@banca/sdk/ui/titles';
import { useLayoutEffect } from 'react';

const links = new Map<string, HTMLLinkElement>();

function addStyles(game: string, href: string): Promise<unknown> {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  links.set(game, link);
  document.head.append(link);
  return new Promise((resolve) => {
    link.addEventListener('load', resolve);
    link.addEventListener('error', resolve);
  });
}

/** The lobby needs every title's styles, for its tile. */
export async function loadTitlesWithStyles(): Promise<void> {
  await loadTitles();
  await Promise.all(
    [...TITLES.values()].flatMap(({ id, files }) => (files.styles ? [addStyles(id, files.styles)] : [])),
  );
}

/** Turns the other titles' styles off while one is played, since studios do not agree on class names. */
export function useOwnStyles(game: string): void {
  useLayoutEffect(() => {
    for (const [id, link] of links) link.media = id === game ? 'all' : 'not all';
    return () => {
      for (const link of links.values()) link.media = 'all';
    };
  }, [game]);
}
