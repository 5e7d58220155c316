import { Store } from '../store.ts';

/** The other sites that the page's Content-Security-Policy takes pictures from. */
export const pictureOrigins = new Store<readonly string[]>([]);

export function canShowPicture(url: string): boolean {
  return url.startsWith('/') || pictureOrigins.get().some((origin) => url.startsWith(`${origin}/`));
}
