import type { Controls, LimitName, LimitsChange, LimitUsage } from '@banca/contracts/controls';
import { Dialog } from '@banca/sdk/ui';
import { useFormats, useText } from '@banca/sdk/ui/i18n/locale';
import type { ReactNode } from 'react';
import { LIMITS_TEXT } from './text.ts';

/** What each part of the page is given. `change` tells whether the server took it. */
export interface LimitsProps extends LimitUsage {
  controls: Controls;
  change: (body: LimitsChange) => Promise<boolean>;
}

export function isTime(name: LimitName): boolean {
  return name.endsWith('Minutes');
}

/** Writes a limit's value in its own unit. */
export function useAmounts(): (name: LimitName, value: number) => string {
  const { money, duration } = useFormats();
  return (name, value) => (isTime(name) ? duration(60 * value) : money(value));
}

/** The loosening that waits for this limit, if there is one. */
export function Waiting({ name, controls, change }: LimitsProps & { name: LimitName }): ReactNode {
  const text = useText(LIMITS_TEXT);
  const { dateTime } = useFormats();
  const amount = useAmounts();
  const waiting = controls.pending.find((each) => name in each.change);
  if (!waiting) return null;
  const value = waiting.change[name];
  const when = dateTime(waiting.from);
  let sentence = text.ends(when);
  if (typeof value === 'number') sentence = text.rises(amount(name, value), when);
  else if (value && value > waiting.from) sentence = text.shortens(dateTime(value), when);
  return (
    <div className="row waiting">
      <p>{sentence}</p>
      <button type="button" className="pill-button" onClick={() => void change({ cancel: [name] })}>
        {text.keep}
      </button>
    </div>
  );
}

interface ConfirmationProps {
  question: string;
  onConfirm: () => void;
  onClose: () => void;
  children?: ReactNode;
}

export function Confirmation({ question, onConfirm, onClose, children }: ConfirmationProps): ReactNode {
  const text = useText(LIMITS_TEXT);
  function confirm(): void {
    onClose();
    onConfirm();
  }
  return (
    <Dialog title={question} onClose={onClose}>
      {children}
      <p>{text.final}</p>
      <div className="row">
        <button type="button" className="pill-button primary" onClick={confirm}>
          {text.confirm}
        </button>
        <button type="button" className="pill-button" onClick={onClose}>
          {text.back}
        </button>
      </div>
    </Dialog>
  );
}
