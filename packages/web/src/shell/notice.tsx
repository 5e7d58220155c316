import type { ReactNode } from 'react';
import { codeOf, stalledRequests } from '../api/client.ts';
import { useLocale, useText } from '../i18n/locale.ts';
import { refusalSentence } from '../i18n/refusals.ts';
import { useStore } from '../store.ts';
import { Icon } from './icon.tsx';
import { SHELL_TEXT } from './text.ts';

export function Notice({
  children,
  onDismiss,
}: {
  children: string;
  onDismiss?: (() => void) | undefined;
}): ReactNode {
  const text = useText(SHELL_TEXT);
  return (
    <div className="notice" role="alert">
      <p>{children}</p>
      {onDismiss && (
        <button type="button" className="round-button" aria-label={text.close} onClick={onDismiss}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

export function ErrorNotice({ error, onDismiss }: { error: unknown; onDismiss?: () => void }): ReactNode {
  const locale = useLocale();
  return error ? <Notice onDismiss={onDismiss}>{refusalSentence(codeOf(error), locale)}</Notice> : null;
}

/** Stands in for something that is loading, or says why it did not load. */
export function Pending({ error }: { error: unknown }): ReactNode {
  const text = useText(SHELL_TEXT);
  return (
    <div className="centred">
      {error ? (
        <ErrorNotice error={error} />
      ) : (
        <div className="spinner" role="progressbar" aria-label={text.loading} />
      )}
    </div>
  );
}

export function ConnectionNotice(): ReactNode {
  const text = useText(SHELL_TEXT);
  if (useStore(stalledRequests) === 0) return null;
  return (
    <div className="notice connection" role="alert">
      <div className="spinner" />
      <p>{text.reconnecting}</p>
    </div>
  );
}
