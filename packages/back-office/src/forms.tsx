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
        const data = new FormData(event.currentTarget, event.nativeEvent.submitter);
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

/** A button for what players will feel at once, which asks before it acts. */
export function Confirmed({
  label,
  subject,
  effect,
  disabled,
  onConfirm,
  children,
}: {
  label: string;
  subject: string;
  effect: string;
  disabled: boolean;
  onConfirm: (field: (name: string) => string) => void;
  /** Fields that it asks for. */
  children?: ReactNode;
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
          {label}: <bdi translate="no">{subject}</bdi>
        </h2>
        <p>{effect}</p>
        <Form
          onSubmit={(field) => {
            dialog.current?.close();
            onConfirm(field);
          }}
        >
          {children}
          <button type="button" onClick={() => dialog.current?.close()}>
            {terms.cancel}
          </button>
          <button type="submit" className="danger solid">
            {label}
          </button>
        </Form>
      </dialog>
    </>
  );
}

export function Switch({
  name,
  enabled,
  blocked,
  busy,
  onChange,
}: {
  name: string;
  enabled: boolean;
  /** What stops play although the switch is on. */
  blocked?: string;
  busy: boolean;
  /** Left out for a key that may only look. */
  onChange?: (enabled: boolean) => void;
}): ReactNode {
  const terms = useText(TERMS);
  return (
    <div className="switch" role="group" aria-label={name}>
      <strong>
        <bdi>{name}</bdi>
      </strong>
      <Badge tone={enabled && !blocked ? 'good' : 'bad'}>{enabled ? (blocked ?? terms.on) : terms.off}</Badge>
      {!onChange ? null : enabled ? (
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
