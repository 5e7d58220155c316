import { Store, useStore } from './store.ts';

const hash = new Store(location.hash);

addEventListener('hashchange', () => {
  // A launch link opened over a running page changes only the hash, but it is another session.
  if (location.hash.startsWith('#/launch')) return location.reload();
  hash.set(location.hash);
  scrollTo(0, 0);
});

export function replaceRoute(path: string): void {
  history.replaceState(null, '', `#${path}`);
  hash.set(location.hash);
}

/** `#/play/dice` is `{page: 'play', subject: 'dice'}`. */
export function useRoute(): { page: string; subject: string } {
  const [, page = '', subject = ''] = useStore(hash).split('/');
  return { page, subject };
}
