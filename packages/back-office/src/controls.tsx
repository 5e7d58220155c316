import type { Controls, Limits, LimitsChange } from '@banca/contracts/controls';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { texts, useLocale, useText } from '@banca/sdk/ui/i18n/locale';
import { type ReactNode, useState } from 'react';
import { ask, serverTime } from './api.ts';
import { centsTyped } from './figures.ts';
import { Choice, Confirmed, Field, Form, Switch } from './forms.tsx';
import { Card, Fault, Note } from './parts.tsx';
import { Table } from './table.tsx';
import { TERMS, useFigures } from './text.ts';
import { useAction } from './use-action.ts';

const AMOUNTS = [
  'stakeCents',
  'dayStakeCents',
  'weekStakeCents',
  'monthStakeCents',
  'dayLossCents',
  'weekLossCents',
  'monthLossCents',
] as const;
const EXCLUSION_DAYS = [1, 7, 30, 90, 180, 365, 1825];
const DAY_MS = 86_400_000;

const TEXT = texts({
  en: {
    limits: 'Limits',
    rule: 'In reais. A tighter limit applies at once, and a looser one after 24 hours.',
    names: {
      stakeCents: 'Most for one debit',
      dayStakeCents: 'Stakes a day',
      weekStakeCents: 'Stakes a week',
      monthStakeCents: 'Stakes a month',
      dayLossCents: 'Loss a day',
      weekLossCents: 'Loss a week',
      monthLossCents: 'Loss a month',
      excludedUntil: 'Self-exclusion',
    },
    none: 'None',
    save: 'Save limits',
    saved: 'Saved. The fields show the limits now in force.',
    badAmount: (name: string) =>
      `${name}: write an amount such as 1500.00, with no thousands mark. Nothing was saved.`,
    access: 'Access',
    play: 'Play',
    excluded: (time: string) => `Self-excluded until ${time}.`,
    excludeFor: 'Self-exclusion for',
    days: (count: number) => (count === 1 ? '1 day' : `${count} days`),
    exclude: 'Exclude',
    excludeEffect: (days: string) =>
      `The player cannot bet for ${days} from now. Shortening or ending an exclusion takes 24 hours.`,
    end: 'End exclusion',
    endEffect: 'The exclusion ends 24 hours from now, unless it runs out sooner.',
    waiting: 'Waiting to apply',
    limit: 'Limit',
    becomes: 'Becomes',
    keep: 'Cancel change',
  },
  'pt-BR': {
    limits: 'Limites',
    rule: 'Em reais. Um limite mais rígido vale na hora; um mais brando, após 24 horas.',
    names: {
      stakeCents: 'Máximo por débito',
      dayStakeCents: 'Apostas por dia',
      weekStakeCents: 'Apostas por semana',
      monthStakeCents: 'Apostas por mês',
      dayLossCents: 'Perda por dia',
      weekLossCents: 'Perda por semana',
      monthLossCents: 'Perda por mês',
      excludedUntil: 'Autoexclusão',
    },
    none: 'Não há',
    save: 'Salvar limites',
    saved: 'Salvo. Os campos mostram os limites em vigor.',
    badAmount: (name: string) =>
      `${name}: escreva um valor como 1500,00, sem separador de milhar. Nada foi salvo.`,
    access: 'Acesso',
    play: 'Apostas',
    excluded: (time: string) => `Autoexcluído até ${time}.`,
    excludeFor: 'Autoexclusão por',
    days: (count: number) => (count === 1 ? '1 dia' : `${count} dias`),
    exclude: 'Autoexcluir',
    excludeEffect: (days: string) =>
      `O jogador não poderá apostar por ${days} a partir de agora. Encurtar ou encerrar leva 24 horas.`,
    end: 'Encerrar autoexclusão',
    endEffect: 'A autoexclusão termina daqui a 24 horas, se não vencer antes.',
    waiting: 'Aguardando o prazo',
    limit: 'Limite',
    becomes: 'Passa a',
    keep: 'Desistir',
  },
});

interface Props {
  playerId: string;
  controls: Controls;
  onChange: (controls: Controls) => void;
}

function setLimits(playerId: string, body: LimitsChange): Promise<Controls> {
  return ask(OPERATOR_ROUTES.setPlayerLimits, { params: { playerId }, body });
}

function LimitsForm({ playerId, controls, onChange }: Props): ReactNode {
  const text = useText(TEXT);
  const mark = useLocale() === 'en' ? '.' : ',';
  const { busy, error, run } = useAction();
  const [outcome, setOutcome] = useState<'saved' | (typeof AMOUNTS)[number] | null>(null);
  const { limits } = controls;

  function submit(field: (name: string) => string): void {
    const unreadable = AMOUNTS.find((name) => centsTyped(field(name)) === undefined);
    setOutcome(unreadable ?? null);
    if (unreadable) return;
    // Only what was edited is sent: naming a limit in force would withdraw its waiting change.
    const edited = AMOUNTS.filter((name) => centsTyped(field(name)) !== limits[name]);
    if (edited.length === 0) return;
    run(async () => {
      onChange(
        await setLimits(playerId, Object.fromEntries(edited.map((name) => [name, centsTyped(field(name))]))),
      );
      setOutcome('saved');
    });
  }

  return (
    <Card title={text.limits} note={text.rule}>
      <Form key={JSON.stringify(controls)} className="limits" onSubmit={submit}>
        {AMOUNTS.map((name) => (
          <Field
            key={name}
            name={name}
            label={text.names[name]}
            inputMode="decimal"
            placeholder={text.none}
            aria-invalid={outcome === name}
            defaultValue={limits[name] === null ? '' : (limits[name] / 100).toFixed(2).replace('.', mark)}
          />
        ))}
        <button type="submit" className="primary" disabled={busy}>
          {text.save}
        </button>
      </Form>
      {outcome === 'saved' && <Note tone="good">{text.saved}</Note>}
      {outcome && outcome !== 'saved' && <Note tone="bad">{text.badAmount(text.names[outcome])}</Note>}
      <Fault error={error} />
    </Card>
  );
}

function Access({ playerId, controls, onChange }: Props): ReactNode {
  const text = useText(TEXT);
  const { time } = useFigures();
  const { busy, error, run } = useAction();
  const [days, setDays] = useState(30);
  const until = controls.limits.excludedUntil;
  const exclude = (excludedUntil: string | null): void =>
    run(async () => onChange(await setLimits(playerId, { excludedUntil })));
  return (
    <Card title={text.access}>
      <Switch
        name={text.play}
        enabled={controls.enabled}
        busy={busy}
        onChange={(enabled) =>
          run(async () =>
            onChange(await ask(OPERATOR_ROUTES.switchPlayer, { params: { playerId }, body: { enabled } })),
          )
        }
      />
      {until && Date.parse(until) > serverTime() && (
        <Note tone="warn">
          <p>{text.excluded(time(until))}</p>
          <Confirmed
            label={text.end}
            subject={playerId}
            effect={text.endEffect}
            disabled={busy}
            onConfirm={() => exclude(null)}
          />
        </Note>
      )}
      <div className="form">
        <Choice
          label={text.excludeFor}
          value={days}
          options={EXCLUSION_DAYS.map((count) => [count, text.days(count)])}
          onChange={({ target }) => setDays(Number(target.value))}
        />
        <Confirmed
          label={text.exclude}
          subject={playerId}
          effect={text.excludeEffect(text.days(days))}
          disabled={busy}
          onConfirm={() => exclude(new Date(serverTime() + days * DAY_MS).toISOString())}
        />
      </div>
      <Fault error={error} />
    </Card>
  );
}

function Waiting({ playerId, controls, onChange }: Props): ReactNode {
  const text = useText(TEXT);
  const terms = useText(TERMS);
  const { money, time } = useFigures();
  const { busy, error, run } = useAction();
  const rows = controls.pending.flatMap(({ change, from }) =>
    Object.entries(change).map(([name, value]) => ({ name: name as keyof Limits, value, from })),
  );
  if (rows.length === 0) return null;
  const shown = (value: number | string): string => (typeof value === 'number' ? money(value) : time(value));
  return (
    <Card title={text.waiting}>
      <Table
        rows={rows}
        columns={[
          [text.limit, ({ name }) => text.names[name]],
          [text.becomes, ({ value }) => (value === null ? text.none : shown(value))],
          [terms.when, ({ from }) => time(from)],
          [
            '',
            ({ name }) => (
              <button
                type="button"
                disabled={busy}
                onClick={() =>
                  run(async () => onChange(await setLimits(playerId, { [name]: controls.limits[name] })))
                }
              >
                {text.keep}
              </button>
            ),
            'number',
          ],
        ]}
      />
      <Fault error={error} />
    </Card>
  );
}

export function PlayerControls({ playerId, loaded }: { playerId: string; loaded: Controls }): ReactNode {
  const [controls, onChange] = useState(loaded);
  const props = { playerId, controls, onChange };
  return (
    <>
      <div className="columns">
        <LimitsForm {...props} />
        <Access {...props} />
      </div>
      <Waiting {...props} />
    </>
  );
}
