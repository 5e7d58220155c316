import { type LimitName, MAX_PLAY_MINUTES } from '@banca/contracts/controls';
import { Refused } from '@banca/sdk/ui/api/client';
import { Currency, texts, useText } from '@banca/sdk/ui/i18n/locale';
import { centsTyped } from '@banca/sdk/ui/i18n/typed-amount';
import { type ReactNode, useContext, useState } from 'react';
import type { ControlsProps } from './controls.tsx';
import { Field, Form } from './forms.tsx';
import { LIMIT_NAMES } from './limits-text.ts';
import { Card, Fault, Note } from './parts.tsx';
import { useFigures } from './text.ts';
import { useAction } from './use-action.ts';

const TEXT = texts({
  en: {
    limits: 'Limits',
    rule: (symbol: string) =>
      `Amounts in ${symbol}. A tighter limit applies at once, and a looser one after 24 hours.`,
    none: 'None',
    save: 'Save limits',
    saved: 'Saved. The fields show the limits now in force.',
    cancelled: (names: string) => `The waiting change was cancelled: ${names}.`,
    badAmount: (name: string, example: string) =>
      `${name}: write an amount such as ${example}, with no thousands mark. Nothing was saved.`,
    badMinutes: (name: string) =>
      `${name}: write a whole number of minutes, up to ${MAX_PLAY_MINUTES}. Nothing was saved.`,
  },
  'pt-BR': {
    limits: 'Limites',
    rule: (symbol: string) =>
      `Valores em ${symbol}. Um limite mais rígido vale na hora; um mais brando, após 24 horas.`,
    none: 'Não há',
    save: 'Salvar limites',
    saved: 'Salvo. Os campos mostram os limites em vigor.',
    cancelled: (names: string) => `A mudança que aguardava foi cancelada: ${names}.`,
    badAmount: (name: string, example: string) =>
      `${name}: escreva um valor como ${example}, sem separador de milhar. Nada foi salvo.`,
    badMinutes: (name: string) =>
      `${name}: escreva um número inteiro de minutos, até ${MAX_PLAY_MINUTES}. Nada foi salvo.`,
  },
});

type Name = Exclude<LimitName, 'excludedUntil'>;
const NAMES = Object.keys(LIMIT_NAMES.en).filter((name): name is Name => name !== 'excludedUntil');
const isTime = (name: Name): boolean => name.endsWith('Minutes');

function minutesTyped(text: string): number | null | undefined {
  if (text.trim() === '') return null;
  return /^\s*\d+\s*$/.test(text) && Number(text) <= MAX_PLAY_MINUTES ? Number(text) : undefined;
}

export function LimitsForm({ controls, mayChange, setLimits }: ControlsProps): ReactNode {
  const text = useText(TEXT);
  const names = useText(LIMIT_NAMES);
  const currency = useContext(Currency);
  const { symbol, typedMoney } = useFigures();
  const { busy, error, run } = useAction();
  const [drafts, setDrafts] = useState<Partial<Record<Name, string>>>({});
  const [unreadable, setUnreadable] = useState<Name>();
  const [saved, setSaved] = useState<{ controls: unknown; cancelled: Name[] }>();

  const inForce = (name: Name): number | null => controls.limits[name] ?? null;
  function shown(name: Name): string {
    const value = inForce(name);
    return drafts[name] ?? (value === null ? '' : (isTime(name) ? String : typedMoney)(value));
  }
  const typed = (name: Name): number | null | undefined =>
    isTime(name) ? minutesTyped(shown(name)) : centsTyped(shown(name), currency, symbol);

  /** Drops what was typed for a limit that a colleague changed first, so that its field shows their value. */
  function showTheirs(failure: unknown): never {
    const changed = failure instanceof Refused && failure.refusal.values?.limit;
    setDrafts(Object.fromEntries(Object.entries(drafts).filter(([name]) => name !== changed)));
    throw failure;
  }

  function submit(): void {
    const bad = NAMES.find((name) => typed(name) === undefined);
    setUnreadable(bad);
    if (bad) return;
    const edited = NAMES.filter((name) => typed(name) !== inForce(name));
    // Saving a limit in force cancels its waiting change, but saving another limit leaves that change alone.
    const cancel = NAMES.filter(
      (name) =>
        controls.pending.some(({ change }) => name in change) &&
        (edited.length === 0 || (name in drafts && !edited.includes(name))),
    );
    const valuesOf = (read: typeof typed): object =>
      Object.fromEntries(edited.map((name) => [name, read(name)]));
    run(async () => {
      const change = { ...valuesOf(typed), cancel, expected: valuesOf(inForce) };
      const isEmpty = edited.length + cancel.length === 0;
      setSaved({
        controls: isEmpty ? controls : await setLimits(change).catch(showTheirs),
        cancelled: cancel,
      });
      setDrafts({});
    });
  }

  return (
    <Card title={text.limits} note={text.rule(symbol)}>
      <Form className="limits" onSubmit={submit}>
        {NAMES.map((name) => (
          <Field
            key={name}
            label={names[name]}
            inputMode={isTime(name) ? 'numeric' : 'decimal'}
            placeholder={text.none}
            aria-invalid={unreadable === name}
            readOnly={!mayChange || busy}
            value={shown(name)}
            onChange={({ target }) => {
              setDrafts({ ...drafts, [name]: target.value });
              setSaved(undefined);
            }}
          />
        ))}
        {mayChange && (
          <button type="submit" className="primary" disabled={busy}>
            {text.save}
          </button>
        )}
      </Form>
      {saved?.controls === controls && (
        <Note tone="good">
          {text.saved}{' '}
          {saved.cancelled.length > 0 &&
            text.cancelled(saved.cancelled.map((name) => names[name]).join(', '))}
        </Note>
      )}
      {unreadable && (
        <Note tone="bad">
          {isTime(unreadable)
            ? text.badMinutes(names[unreadable])
            : text.badAmount(names[unreadable], typedMoney(150_000))}
        </Note>
      )}
      <Fault error={error} />
    </Card>
  );
}
