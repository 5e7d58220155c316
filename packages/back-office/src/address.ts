import { Store, useStore } from '@banca/sdk/ui/store';

export type Query = Readonly<Record<string, string | undefined>>;

/** `#/player/ana?currency=USD`. Filters and the page of a list are kept here, so Back and a reload keep them. */
export interface Address {
  page: string;
  id: string;
  query: Query;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function read(): Address {
  const [path = '', search] = location.hash.split('?');
  const [, page = '', id = ''] = path.split('/');
  return { page, id: decoded(id), query: Object.fromEntries(new URLSearchParams(search)) };
}

const address = new Store(read());
addEventListener('hashchange', () => {
  address.set(read());
  scrollTo(0, 0);
});

export function useAddress(): Address {
  return useStore(address);
}

export function pathTo(page: string, id = '', query: Query = {}): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value) search.set(name, value);
  return `#/${page}${id && `/${encodeURIComponent(id)}`}${search.size > 0 ? `?${search}` : ''}`;
}

function replaceQuery(query: Query): void {
  const { page, id } = address.get();
  history.replaceState(null, '', pathTo(page, id, query));
  address.set(read());
}

/** Another filter is another list, so it starts from its first page. Back still leaves the screen in one step. */
export function changeQuery(change: Query): void {
  const kept = Object.entries(address.get().query).filter(([name]) => !name.endsWith('-pages'));
  replaceQuery({ ...Object.fromEntries(kept), ...change });
}

/** The cursors that led to the page of a list that is on screen, and a way to change them. */
export function useTrail(list: string): [cursors: string[], turnTo: (cursors: string[]) => void] {
  const { query } = useAddress();
  const name = `${list}-pages`;
  return [query[name]?.split(' ') ?? [], (cursors) => replaceQuery({ ...query, [name]: cursors.join(' ') })];
}
