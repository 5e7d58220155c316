import { type LimitName, MAX_PLAY_MINUTES, PERIODS } from '@banca/contracts/controls';
import { LIMIT_TEXT } from '@banca/sdk/ui/i18n/limit-sentences';
import { useFormats, useText } from '@banca/sdk/ui/i18n/locale';
import { centsTyped } from '@banca/sdk/ui/i18n/typed-amount';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useSession } from '../session/session.ts';
import { Confirmation, isTime, type LimitsProps, useAmounts, Waiting } from './parts.tsx';
import { LIMITS_TEXT } from './text.ts';

type Name = Exclude<LimitName, 'excludedUntil'>;

const GROUPS = [
  ['stake', [['stakeCents', 'bet'], ...PERIODS.map((period) => [`${period}StakeCents`, period] as const)]],
  ['loss', PERIODS.map((period) => [`${period}LossCents`, period] as const)],
  ['time', PERIODS.map((period) => [`${period}PlayMinutes`, period] as const)],
] as const;
const NAMES: Name[] = GROUPS.flatMap(([, fields]) => fields.map(([name]) => name));

/** Null for an empty field, undefined for no number of minutes. */
function minutesTyped(text: string): number | null | undefined {
  if (text.trim() === '') return null;
  return /^\d+$/.test(text.trim()) && Number(text) <= MAX_PLAY_MINUTES ? Number(text) : undefined;
}

function Used({ name, controls, usage }: LimitsProps & { name: Name }): ReactNode {
  const text = useText(LIMITS_TEXT);
  const { dateTime } = useFormats();
  const amount = useAmounts();
  const most = controls.limits[name];
  const found = usage.find(({ limit }) => limit === name);
  if (!found || typeof most !== 'number') return null;
  const used = Math.max(0, found.used);
  return (
    <>
      <progress value={used} max={most} aria-hidden="true" />
      <p className="fine-print">
        {text.used(amount(name, used), amount(name, most), dateTime(found.resetsAt))}
      </p>
    </>
  );
}

export function LimitsForm(props: LimitsProps): ReactNode {
  const text = useText(LIMITS_TEXT);
  const { names } = useText(LIMIT_TEXT);
  const { currency } = useSession();
  const { symbol, typedMoney, count } = useFormats();
  const amount = useAmounts();
  const [typed, setTyped] = useState<Partial<Record<Name, string>>>({});
  const [step, setStep] = useState<'typing' | 'tried' | 'confirming' | 'saved'>('typing');

  const inForce = (name: Name): number | null => props.controls.limits[name] ?? null;
  function entry(name: Name): string {
    const value = inForce(name);
    return typed[name] ?? (value === null ? '' : isTime(name) ? String(value) : typedMoney(value));
  }
  const wanted = (name: Name): number | null | undefined =>
    isTime(name) ? minutesTyped(entry(name)) : centsTyped(entry(name), currency, symbol);
  function faultOf(name: Name): string | undefined {
    const value = wanted(name);
    if (value === undefined)
      return isTime(name) ? text.badMinutes(count(MAX_PLAY_MINUTES)) : text.badAmount(typedMoney(150_000));
    return (value ?? Infinity) > (inForce(name) ?? Infinity) ? text.looser : undefined;
  }
  const edited = NAMES.filter((name) => wanted(name) !== inForce(name));

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const faulty = edited.find(faultOf);
    setStep(faulty || edited.length === 0 ? 'tried' : 'confirming');
    if (faulty) event.currentTarget.querySelector<HTMLElement>(`[name=${faulty}]`)?.focus();
  }
  async function save(): Promise<void> {
    if (!(await props.change(Object.fromEntries(edited.map((name) => [name, wanted(name)]))))) return;
    setTyped({});
    setStep('saved');
  }

  function field([name, period]: (typeof GROUPS)[number][1][number]): ReactNode {
    const fault = step === 'tried' ? faultOf(name) : undefined;
    return (
      <div key={name} className="limit" data-limit={name}>
        <label>
          <span>
            {text.periods[period]} ({isTime(name) ? text.minutes : symbol})
          </span>
          <input
            name={name}
            inputMode={isTime(name) ? 'numeric' : 'decimal'}
            autoComplete="off"
            placeholder={text.none}
            aria-invalid={fault !== undefined}
            value={entry(name)}
            onChange={({ target }) => {
              setTyped({ ...typed, [name]: target.value });
              setStep('typing');
            }}
          />
        </label>
        {fault && <p role="alert">{fault}</p>}
        <Used {...props} name={name} />
        <Waiting {...props} name={name} />
      </div>
    );
  }

  return (
    <form className="limits-form" onSubmit={submit}>
      <div className="limit-groups">
        {GROUPS.map(([group, fields]) => (
          <fieldset key={group} className="panel" aria-labelledby={`limits-${group}`}>
            <h2 id={`limits-${group}`}>{text[group]}</h2>
            <p className="fine-print">{text[`${group}Note`]}</p>
            {fields.map(field)}
          </fieldset>
        ))}
      </div>
      <div className="row">
        <button type="submit" className="pill-button primary">
          {text.save}
        </button>
        <p role="status">
          {step === 'saved' && text.saved}
          {step === 'tried' && edited.length === 0 && text.unchanged}
        </p>
      </div>
      {step === 'confirming' && (
        <Confirmation
          question={text.confirmLimits}
          onConfirm={() => void save()}
          onClose={() => setStep('typing')}
        >
          <ul className="new-limits">
            {edited.map((name) => (
              <li key={name}>
                {names[name]}: <b>{amount(name, wanted(name) ?? 0)}</b>
              </li>
            ))}
          </ul>
        </Confirmation>
      )}
    </form>
  );
}
