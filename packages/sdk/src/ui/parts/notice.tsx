import type { ReactNode } from 'react';
import { codeOf } from '../api/client.ts';
import { type Translated, useLocale, useText } from '../i18n/locale.ts';
import { refusalSentence } from '../i18n/refusals.ts';
import { Icon } from './icon.tsx';
import { PARTS_TEXT } from './text.ts';

export function Notice({
  children,
  onDismiss,
}: {
  children: string;
  onDismiss?: (() => void) | undefined;
}): ReactNode {
  const text = useText(PARTS_TEXT);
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

export function ErrorNotice({
  error,
  sentences,
  onDismiss,
}: {
  error: unknown;
  /** A title's own, by refusal code. */
  sentences?: Readonly<Record<string, Translated>>;
  onDismiss?: () => void;
}): ReactNode {
  const locale = useLocale();
  return error ? (
    <Notice onDismiss={onDismiss}>{refusalSentence(codeOf(error), locale, sentences)}</Notice>
  ) : null;
}

/** Stands in for something that is loading, or says why it did not load. */
export function Pending({ error }: { error: unknown }): ReactNode {
  const text = useText(PARTS_TEXT);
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
