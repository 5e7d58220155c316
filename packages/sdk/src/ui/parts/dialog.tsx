import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useText } from '../i18n/locale.ts';
import { Icon } from './icon.tsx';
import { PARTS_TEXT } from './text.ts';

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  const text = useText(PARTS_TEXT);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className="dialog" aria-labelledby={titleId} onClose={onClose} closedby="any">
      <header>
        <h2 id={titleId}>{title}</h2>
        <button
          type="button"
          className="round-button"
          aria-label={text.close}
          onClick={() => dialog.current?.close()}
        >
          <Icon name="close" />
        </button>
      </header>
      <div className="dialog-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
