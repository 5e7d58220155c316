import { useText } from '@banca/sdk/ui/i18n/locale';
import { type ComponentProps, type ReactNode, useId, useRef } from 'react';
import { Badge } from './parts.tsx';
import { TERMS } from './text.ts';

export function Form({
  className = 'form',
  onSubmit,
  children,
}: {
  className?: string;
  onSubmit: (field: (name: string) => string) => void;
  children: ReactNode;
}): ReactNode {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => {
          const value = data.get(name);
          return typeof value === 'string' ? value : '';
        });
      }}
    >
      {children}
    </form>
  );
}

export function Field({ label, ...input }: { label: string } & ComponentProps<'input'>): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <input autoComplete="off" autoCapitalize="none" spellCheck={false} {...input} />
    </label>
  );
}

export function Choice({
  label,
  options,
  ...select
}: {
  label: string;
  options: readonly (readonly [value: string | number, text: string])[];
} & ComponentProps<'select'>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} {...select}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export interface Period {
  from?: string;
  to?: string;
}

export function PeriodForm({
  period,
  onChange,
}: {
  period: Period;
  onChange: (period: Period) => void;
}): ReactNode {
  const terms = useText(TERMS);
  return (
    <Form onSubmit={(field) => onChange({ from: field('from'), to: field('to') })}>
      <Field label={terms.from} name="from" type="date" defaultValue={period.from} />
      <Field label={terms.to} name="to" type="date" defaultValue={period.to} />
      <button type="submit">{terms.show}</button>
    </Form>
  );
}

/** A button for what players will feel at once, which asks before it acts. */
export function Confirmed({
  label,
  subject,
  effect,
  disabled,
  onConfirm,
}: {
  label: string;
  subject: string;
  effect: string;
  disabled: boolean;
  onConfirm: () => void;
}): ReactNode {
  const terms = useText(TERMS);
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button
        type="button"
        className="danger"
        disabled={disabled}
        onClick={() => dialog.current?.showModal()}
      >
        {label}
      </button>
      <dialog ref={dialog} aria-label={label} closedby="any">
        <h2>
          {label}: <bdi>{subject}</bdi>
        </h2>
        <p>{effect}</p>
        <form method="dialog">
          <button type="submit">{terms.cancel}</button>
          <button type="submit" className="danger solid" onClick={onConfirm}>
            {label}
          </button>
        </form>
      </dialog>
    </>
  );
}

export function Switch({
  name,
  enabled,
  busy,
  onChange,
}: {
  name: string;
  enabled: boolean;
  busy: boolean;
  onChange: (enabled: boolean) => void;
}): ReactNode {
  const terms = useText(TERMS);
  return (
    <div className="switch" role="group" aria-label={name}>
      <strong>
        <bdi>{name}</bdi>
      </strong>
      <Badge tone={enabled ? 'good' : 'bad'}>{enabled ? terms.on : terms.off}</Badge>
      {enabled ? (
        <Confirmed
          label={terms.switchOff}
          subject={name}
          effect={terms.offEffect}
          disabled={busy}
          onConfirm={() => onChange(false)}
        />
      ) : (
        <button type="button" className="primary" disabled={busy} onClick={() => onChange(true)}>
          {terms.switchOn}
        </button>
      )}
    </div>
  );
}
