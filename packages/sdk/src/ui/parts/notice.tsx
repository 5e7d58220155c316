import { type ReactNode, useContext } from 'react';
import { Refused } from '../api/client.ts';
import { type Translated, useLocale, useText } from '../i18n/locale.ts';
import { refusalSentence } from '../i18n/refusals.ts';
import { Icon } from './icon.tsx';
import { PARTS_TEXT } from './text.ts';
import { WayOn } from './way-on.ts';

export function Notice({
  children,
  action,
  onDismiss,
}: {
  children: string;
  action?: ReactNode;
  onDismiss?: (() => void) | undefined;
}): ReactNode {
  const text = useText(PARTS_TEXT);
  return (
    <div className="notice" role="alert">
      <div className="notice-content">
        <p>{children}</p>
        {action}
      </div>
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
  const wayOn = useContext(WayOn);
  const refusal = error instanceof Refused ? error.refusal : null;
  return error ? (
    <Notice onDismiss={onDismiss} action={refusal && wayOn(refusal.code, onDismiss)}>
      {refusalSentence(refusal, locale, sentences)}
    </Notice>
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
