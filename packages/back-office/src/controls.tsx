import { type Controls, FOR_EVER, type Limits, type LimitsChange } from '@banca/contracts/controls';
import { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { Currency, useText } from '@banca/sdk/ui/i18n/locale';
import { centsTyped } from '@banca/sdk/ui/i18n/typed-amount';
import { type ReactNode, useContext, useState } from 'react';
import { ask, serverTime } from './api.ts';
import { CONTROLS_TEXT } from './controls-text.ts';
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
const EXCLUSION_DAYS = [1, 7, 30, 90, 180, 365, 1825, Infinity];
const DAY_MS = 86_400_000;

interface Props {
  playerId: string;
  controls: Controls;
  onChange: (controls: Controls) => void;
}

function setLimits(playerId: string, body: LimitsChange): Promise<Controls> {
  return ask(OPERATOR_ROUTES.setPlayerLimits, { params: { playerId }, body });
}

function LimitsForm({ playerId, controls, onChange }: Props): ReactNode {
  const text = useText(CONTROLS_TEXT);
  const currency = useContext(Currency);
  const { symbol, typedMoney } = useFigures();
  const { busy, error, run } = useAction();
  const [outcome, setOutcome] = useState<'saved' | (typeof AMOUNTS)[number] | null>(null);
  const { limits } = controls;

  function submit(field: (name: string) => string): void {
    const typed = (name: string): number | null | undefined => centsTyped(field(name), currency, symbol);
    const unreadable = AMOUNTS.find((name) => typed(name) === undefined);
    setOutcome(unreadable ?? null);
    if (unreadable) return;
    // Only what was edited is sent: naming a limit in force would withdraw its waiting change.
    const edited = AMOUNTS.filter((name) => typed(name) !== limits[name]);
    if (edited.length === 0) return;
    run(async () => {
      onChange(await setLimits(playerId, Object.fromEntries(edited.map((name) => [name, typed(name)]))));
      setOutcome('saved');
    });
  }

  return (
    <Card title={text.limits} note={text.rule(symbol)}>
      <Form key={JSON.stringify(controls)} className="limits" onSubmit={submit}>
        {AMOUNTS.map((name) => (
          <Field
            key={name}
            name={name}
            label={text.names[name]}
            inputMode="decimal"
            placeholder={text.none}
            aria-invalid={outcome === name}
            defaultValue={limits[name] === null ? '' : typedMoney(limits[name])}
          />
        ))}
        <button type="submit" className="primary" disabled={busy}>
          {text.save}
        </button>
      </Form>
      {outcome === 'saved' && <Note tone="good">{text.saved}</Note>}
      {outcome && outcome !== 'saved' && (
        <Note tone="bad">{text.badAmount(text.names[outcome], typedMoney(150_000))}</Note>
      )}
      <Fault error={error} />
    </Card>
  );
}

function Access({ playerId, controls, onChange }: Props): ReactNode {
  const text = useText(CONTROLS_TEXT);
  const { time } = useFigures();
  const { busy, error, run } = useAction();
  const [days, setDays] = useState(30);
  const permanent = days === Infinity;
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
          <p>{until === FOR_EVER ? text.excludedForEver : text.excluded(time(until))}</p>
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
          options={EXCLUSION_DAYS.map((count) => [
            count,
            count === Infinity ? text.permanent : text.days(count),
          ])}
          onChange={({ target }) => setDays(Number(target.value))}
        />
        <Confirmed
          label={text.exclude}
          subject={playerId}
          effect={permanent ? text.permanentEffect : text.excludeEffect(text.days(days))}
          disabled={busy}
          onConfirm={() =>
            exclude(permanent ? FOR_EVER : new Date(serverTime() + days * DAY_MS).toISOString())
          }
        />
      </div>
      <Fault error={error} />
    </Card>
  );
}

function Waiting({ playerId, controls, onChange }: Props): ReactNode {
  const text = useText(CONTROLS_TEXT);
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
