import { useEffect, useEffectEvent } from 'react';

/** Page-wide shortcuts, by `KeyboardEvent.key`. A held key acts once, and Space is left to a focused control. */
export function useKeys(handlers: Readonly<Record<string, () => void>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const handler = Object.hasOwn(handlers, event.key) ? handlers[event.key] : undefined;
    if (!handler || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector('dialog[open]')) return;
    const onControl =
      event.target instanceof Element && event.target.closest('button, summary, input, select');
    if (event.key === ' ' && onControl) return;
    event.preventDefault();
    if (!event.repeat) handler();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
