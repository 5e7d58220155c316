import { useStore } from '@banca/sdk/ui/store';
import type { ReactNode } from 'react';
import { delegated, tell } from './host.ts';

interface Props {
  /** Where to go, unless the operator's page does the leaving itself. A route of this page stays in the frame. */
  url: string | null;
  className: string;
  label?: string;
  onLeave?: () => void;
  children: ReactNode;
}

export function Exit({ url, className, label, onLeave, children }: Props): ReactNode {
  const onClick = (): void => {
    tell('exit');
    onLeave?.();
  };
  const props = { className, onClick, 'aria-label': label };
  if (useStore(delegated).exit)
    return (
      <button type="button" {...props}>
        {children}
      </button>
    );
  return (
    url && (
      <a href={url} target={url.startsWith('#') ? undefined : '_top'} {...props}>
        {children}
      </a>
    )
  );
}
