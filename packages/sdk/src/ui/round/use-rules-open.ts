import { useEffect, useState } from 'react';

const isOpen = (): boolean => history.state === 'rules';

/** Open rules are an entry in the browser's history, so that Back closes them and stays in the game. */
export function useRulesOpen(): { open: boolean; show: () => void; hide: () => void } {
  const [open, setOpen] = useState(isOpen);
  useEffect(() => {
    const follow = (): void => setOpen(isOpen());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);
  return {
    open,
    show() {
      history.pushState('rules', '');
      setOpen(true);
    },
    hide() {
      if (isOpen()) history.back();
      setOpen(false);
    },
  };
}
